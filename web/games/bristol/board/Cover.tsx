/** The picture on the box: a cart makes for the gate at dusk. */
import { Icon } from "../../../shell/ui/Icon";
import { skyline } from "./scenery";

const RIDERS = [
  { x: 150, cloak: "#5d3391" },
  { x: 174, cloak: "#b3261e" },
  { x: 198, cloak: "#e9dfc8" },
];

export function Cover() {
  return (
    <div class="dusk" aria-hidden="true">
      <svg viewBox="0 0 360 157" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <circle cx="178" cy="62" r="50" fill="#fbe9b0" />
        <path d={skyline(1)} transform="translate(0 38)" fill="#a5702f" />
        <path d={skyline(2)} transform="translate(-20 48) scale(1.2 1.1)" fill="#5f3b1b" />
        <g fill="#24160a">
          <path d="M0 112h360v45H0z" />
          <path d="M296 113V34h5v6h5v-6h5v6h5v-6h5v20h5v5h6v-5h6v5h6V34h5v6h6v-6h5v79z" />
          <path d="M320 112V88a13 13 0 0 1 26 0v24z" fill="#ffd977" />
          {RIDERS.map(({ x, cloak }) => (
            <g key={x} transform={`translate(${x} 78)`} stroke="#24160a" stroke-width="1.5">
              <path d="M-11 2q0-14 5-17-4-12 4-16 11 2 9 16 4 3 4 17z" fill={cloak} />
              <ellipse cx="2" cy="-20" rx="3" ry="4" />
            </g>
          ))}
          <path d="M134 77h80l-3 12 30-3v3l-31 6h-72z" />
          {[152, 196].map((x) => (
            <g key={x} transform={`translate(${x} 99)`} fill="none" stroke="#24160a">
              <circle r="12" stroke-width="3" />
              <path d="M-12 0h24M0-12v24M-8-8 8 8M-8 8 8-8" stroke-width="1.5" />
            </g>
          ))}
        </g>
      </svg>
      <Icon name="gi:plague-doctor-profile" />
      <Icon name="gi:donkey" />
      <Icon name="gi:rat" />
    </div>
  );
}
