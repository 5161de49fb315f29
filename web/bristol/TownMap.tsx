/** The parchment map: the town, the road and where each cart stands on it. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CartView, Colour, PublicView } from "../generated/bristol";
import { useWords } from "../shell/words";
import { EMBLEMS } from "./pictures";
import { layRoad, type Point, type Road } from "./road";

const WIDTH = 360;

export function TownMap({ table }: { table: PublicView }) {
  const words = useWords();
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
  const { round, last_round, carts, options } = table;
  const label = carts.map((cart) => words.say("map-cart", { ...cart, gate: options.track_length }));
  return (
    <div class="map" ref={frame}>
      <Town shape={shape} length={options.track_length} carts={carts} label={label.join(" ")} />
      <p class="round">
        {round === last_round ? words.say("map-last-round") : words.say("map-round", { round })}
      </p>
    </div>
  );
}

export function Cover() {
  const cart = (colour: Colour, space: number) => ({ colour, space, riders: [], pile: 0 });
  return (
    <div class="map cover-map" aria-hidden="true">
      <Town
        shape={0.43}
        length={12}
        label=""
        carts={[cart("white", 4), cart("red", 3), cart("purple", 1)]}
      />
    </div>
  );
}

interface TownProps {
  /** Height over width. */
  shape: number;
  length: number;
  carts: CartView[];
  label: string;
}

function Town({ shape, length, carts, label }: TownProps) {
  // A flat map is drawn wider rather than squashed.
  const height = Math.max(110, Math.round(WIDTH * shape));
  const width = Math.round(height / shape);
  const road = useMemo(() => layRoad(width, height, length), [width, height, length]);
  const scenery = useMemo(() => <Scenery road={road} width={width} />, [road, width]);
  const byColour = [...carts].sort((one, other) => one.colour.localeCompare(other.colour));
  return (
    <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      {scenery}
      {byColour.map((cart) => {
        const together = carts.filter(({ space }) => space === cart.space);
        const rank = together.indexOf(cart) - (together.length - 1) / 2;
        const place = {
          offsetPath: `path("${road.path}")`,
          offsetDistance: `${(Math.min(cart.space, length) / length) * 100}%`,
        };
        return (
          <g key={cart.colour} class={`token ${cart.colour}`} style={place}>
            <g transform={`translate(${rank * -7} ${rank * 16})`}>
              <path class="tilt" d="M-11-6C-11-21 11-21 11-6z" />
              <path class="wood" d="M-14-6h28l-2 8h-24z" />
              <circle class="wood" cx="-7" cy="3" r="4" />
              <circle class="wood" cx="7" cy="3" r="4" />
              <text y="-8">{EMBLEMS[cart.colour]}</text>
            </g>
          </g>
        );
      })}
    </svg>
  );
}

/** The same town every time: a scatter that only looks random. */
function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

function Scenery({ road, width }: { road: Road; width: number }) {
  const gate = road.spaces.at(-1) as Point;
  const gap = (road.rows[1] as number) - (road.rows[0] as number);
  const plots = road.rows.flatMap((y, row) =>
    Array.from({ length: Math.floor((width - 110) / 23) }, (_, plot) => {
      const seed = row * 31 + plot + 1;
      const size = Math.min(1.25, gap / 58, y / 40) * (0.66 + scatter(seed) * 0.36);
      return { seed, x: 62 + plot * 23 + scatter(seed + 50) * 6, y: y - 12, size };
    }),
  );
  const built = plots.filter(({ seed }) => scatter(seed + 7) > 0.16);
  return (
    <g>
      {built.map(({ seed, x, y, size }) => (
        <g key={seed} transform={`translate(${x} ${y}) scale(${size})`} class="building">
          <Building kind={scatter(seed + 99)} />
        </g>
      ))}
      <path class="road-edge" d={road.path} />
      <path class="road" d={road.path} />
      {road.spaces.slice(0, -1).map(({ x, y }, space) => (
        <g key={`${x} ${y}`} class="space">
          <circle cx={x} cy={y} r="6.5" />
          <text x={x} y={y + 2.8}>
            {space}
          </text>
        </g>
      ))}
      <g class="gate" transform={`translate(${gate.x + 4} ${gate.y + 12})`}>
        <path d="M-16 0v-30h5v4h5v-4h12v4h5v-4h5V0z" />
        <path d="M-29 0v-42h4v4h3v-4h3v4h3v-4h3V0zM13 0v-42h3v4h3v-4h3v4h3v-4h4V0z" />
        <path class="arch" d="M-9 0v-12a9 9 0 0 1 18 0V0z" />
        <path class="flag" d="M21-42v-13l12 4-12 4" />
        <path d="M-21-30v6M21-30v6" />
        <text y="-4">{road.spaces.length - 1}</text>
      </g>
    </g>
  );
}

function Building({ kind }: { kind: number }) {
  if (kind < 0.14) {
    return (
      <>
        <path d="M0 0v-9" />
        <path class="leaves" d="M-6-8a5 5 0 0 1-1-9 7 7 0 0 1 14 0 5 5 0 0 1-1 9z" />
      </>
    );
  }
  if (kind > 0.92) {
    return (
      <>
        <path d="M-11 0v-18h9v7h13V0z" />
        <path class="slate" d="M-12-18l5.5-13L-1-18zM-2-11v-4h10l4 4z" />
        <path d="M-6.5-31v-5M-8.5-34h4M-6.5-14v4M4 0v-6" />
      </>
    );
  }
  return (
    <>
      <path d="M-8 0v-7h-2v-8h20v8h-2V0z" />
      <path class={kind < 0.55 ? "tiles" : "thatch"} d="M-12-15L0-26l12 11z" />
      <path d="M-8-7H8M-4-15v8M4-15v8M-10-15l6 8M10-15l-6 8" />
      {kind > 0.4 && kind < 0.65 ? (
        <path class="cross" d="M0-6v5.5M-2.5-4h5" />
      ) : (
        <path d="M-2 0v-4h4v4" />
      )}
    </>
  );
}
