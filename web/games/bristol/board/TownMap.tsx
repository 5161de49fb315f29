/** The parchment map: where each cart stands on the road, and where the dice would take it. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CartView, PublicView } from "../../../generated/bristol";
import { useWords } from "../../../shell/words";
import { EMBLEMS } from "../cards/icons";
import { layRoad, type Point } from "./road";
import { Scenery } from "./scenery";

interface Props {
  table: PublicView;
  children: ComponentChildren;
}

export function TownMap({ table, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [shape, setShape] = useState(0.4);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const measure = () => setShape(element.clientHeight / element.clientWidth || 0.4);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="map" ref={frame}>
      <Town table={table} shape={shape} />
      {children}
    </div>
  );
}

/** `shape` is height over width. */
function Town({ table, shape }: { table: PublicView; shape: number }) {
  const words = useWords();
  const { carts } = table;
  const length = table.options.track_length;
  // A flat map is drawn wider rather than squashed, and a tall one closer up.
  const height = Math.max(118, Math.round((shape > 1 ? 290 : 360) * shape));
  const width = Math.round(height / shape);
  const road = useMemo(() => layRoad(width, height, length), [width, height, length]);
  const scenery = useMemo(() => <Scenery road={road} width={width} />, [road, width]);
  const byColour = [...carts].sort((one, other) => one.colour.localeCompare(other.colour));
  // On a flat map the ribbon would hide what stands on the first street.
  const isUnderRibbon = (space: number) =>
    shape < 0.45 && (road.spaces[space] as Point).y < (road.rows[0] as number) + 12;
  const destinationOf = ({ space, outlook }: CartView) =>
    Math.min(length, space + (outlook?.steps ?? 0));
  const label = carts.map((cart) => words.say("map-cart", { ...cart, gate: length }));
  return (
    <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label.join(" ")}>
      {scenery}
      {byColour.map((cart) => {
        const together = carts.filter(({ space }) => space === cart.space);
        const rank = together.indexOf(cart) - (together.length - 1) / 2;
        const drop = isUnderRibbon(Math.min(cart.space, length)) ? 8 + together.length * 3 : 3;
        const place = {
          offsetPath: `path("${road.path}")`,
          offsetDistance: `${(Math.min(cart.space, length) / length) * 100}%`,
        };
        return (
          <g key={cart.colour} class={`token ${cart.colour}`} style={place}>
            <g transform={`translate(${rank * 15} ${rank * 11 + drop})`}>
              <path class="tilt" d="M-11-6C-11-23 11-23 11-6z" />
              <path class="wood" d="M-14-6h28l-2 8h-24z" />
              <circle class="wood" cx="-7" cy="3" r="4" />
              <circle class="wood" cx="7" cy="3" r="4" />
              <text y="-8.5">{EMBLEMS[cart.colour]}</text>
            </g>
          </g>
        );
      })}
      {byColour.map((cart) => {
        const to = destinationOf(cart);
        if (!cart.outlook?.steps) return null;
        const sharing = byColour.filter((other) => destinationOf(other) === to);
        const lean = (sharing.indexOf(cart) - (sharing.length - 1) / 2) * 50;
        const { x, y } = road.spaces[to] as Point;
        const [angle, up] = isUnderRibbon(to) ? [180 - lean, -1] : [lean, 1];
        // Clear of a cart that stands there, whose colour it would hide.
        const lift = carts.some(({ space }) => space === to) ? 13 * up : 0;
        const place = {
          transform: `translate(${x}px, ${y - lift}px) rotate(${angle}deg) scale(1.15)`,
        };
        return (
          <g key={cart.colour} class={`pin ${cart.colour}`} style={place} data-space={to}>
            <path d="M0-6l-5.5-8a6.5 6.5 0 1 1 11 0z" />
            <text y="-14.7" transform={`rotate(${-angle} 0 -17.3)`}>
              {EMBLEMS[cart.colour]}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
