/** The dungeon, drawn. */
import type { ComponentChildren } from "preact";
import { Icon } from "../../../shell/ui/Icon";

const ARCH = "M22 150V58a48 48 0 0 1 96 0v92z";

export function Wall() {
  return (
    <div class="wall" aria-hidden="true">
      <svg viewBox="0 0 1100 280" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <pattern id="munchkin-stones" width="132" height="84" patternUnits="userSpaceOnUse">
          <rect x="2" y="2" width="58" height="24" rx="6" />
          <rect x="64" y="2" width="66" height="24" rx="7" class="pale" />
          <rect x="-30" y="30" width="62" height="24" rx="6" class="dark" />
          <rect x="36" y="30" width="62" height="24" rx="7" />
          <rect x="102" y="30" width="62" height="24" rx="6" class="dark" />
          <rect x="-50" y="58" width="62" height="24" rx="6" />
          <rect x="16" y="58" width="62" height="24" rx="6" class="pale" />
          <rect x="82" y="58" width="62" height="24" rx="6" />
          <path d="M84 2l4 8-5 5 3 5M50 54l5-7-3-4M24 66h9M108 38h6" />
        </pattern>
        <rect width="100%" height="100%" fill="url(#munchkin-stones)" class="stones" />
      </svg>
      <Torch />
      <Torch />
    </div>
  );
}

function Torch() {
  return (
    <svg class="torch" viewBox="0 0 40 90" aria-hidden="true">
      <path
        class="flame"
        d="M20 2c2 11 14 17 13 29-1 9-7 12-13 12S7 39 7 31c0-6 4-8 5-14l4 5c2-7 1-13 4-20z"
      />
      <path class="flame core" d="M21 20c1 6 6 8 6 14 0 5-4 7-7 7s-7-2-6-7c1-5 6-7 7-14z" />
      <path class="timber" d="M14 48h12l-3 39h-6z" />
      <path class="iron" d="M8 40h24l-4 11H12zM11 64h18v7H11z" />
    </svg>
  );
}

/** The children stand in the doorway, behind the door. */
export function Doorway({ open, children }: { open: boolean; children?: ComponentChildren }) {
  return (
    <span class={open ? "doorway open" : "doorway"}>
      <svg viewBox="0 0 140 150" aria-hidden="true">
        <path class="masonry" d="M6 150V58a64 56 0 0 1 128 0v92z" />
        <path d="M6 120h16M6 90h16M6 60h16M16 29l14 7M40 9l9 9M100 9l-9 9M124 29l-14 7M118 60h16M118 90h16M118 120h16" />
        <path class="gloom" d={ARCH} />
        <path class="masonry key" d="M60 1h20l-3 15H63z" />
      </svg>
      <span class="beyond">{children}</span>
      <svg class="leaf" viewBox="0 0 140 150" aria-hidden="true">
        <path class="timber" d={ARCH} />
        <path class="grain" d="M41 20v130M60 12v138M80 12v138M99 20v130" />
        <path class="iron" d="M22 48h62l8 5-8 5H22zM22 116h62l8 5-8 5H22z" />
        <path class="studs" d="M31 53h0M51 53h0M71 53h0M31 121h0M51 121h0M71 121h0" />
        <circle class="knocker" cx="103" cy="92" r="8" />
        <circle class="iron" cx="103" cy="83" r="4" />
      </svg>
    </span>
  );
}

export function Cover() {
  return (
    <div class="cover-dungeon">
      <Wall />
      <Icon name="gi:swordman" />
      <Doorway open>
        <Icon name="gi:ogre" />
      </Doorway>
      <Icon name="gi:locked-chest" />
    </div>
  );
}

const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }: { face: number }) {
  return (
    <svg class="die" viewBox="0 0 48 48" aria-hidden="true">
      <rect x="2" y="2" width="44" height="44" rx="10" />
      {PIPS[face - 1]?.map((pip) => (
        <circle key={pip} cx={13 + (pip % 3) * 11} cy={13 + Math.floor(pip / 3) * 11} r="4.2" />
      ))}
    </svg>
  );
}
