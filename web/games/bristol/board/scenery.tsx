/** The drawn town: its houses, river and gate, and its skyline. */
import type { Point, Road } from "./road";

/** The same town every time: a scatter that only looks random. */
function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

/** On a large map, a street with this much room above it has a second row of houses behind the first. */
const DEEP_BLOCK = 72;

export function Scenery({ road, width }: { road: Road; width: number }) {
  const { rows } = road;
  const [first = 0, second = first * 2.2] = rows;
  const gap = second - first;
  const quay = rows.length > 3 ? 2 : null;
  const terraces = rows.flatMap((y, row) => {
    const room = row ? gap : y + 2;
    const front = { y: y - 11, size: Math.min(1.2, room / 52) };
    if (row === quay) return [];
    return quay && room > DEEP_BLOCK ? [{ y: y - 34, size: 0.95 }, front] : [front];
  });
  const plots = terraces.flatMap(({ y, size }, terrace) =>
    Array.from({ length: Math.floor((width - 104) / (19 * size)) }, (_, plot) => {
      const seed = terrace * 31 + plot + 1;
      const x = 56 + plot * 19 * size + scatter(seed + 50) * 6;
      return { seed, x, y, size: size * (0.72 + scatter(seed) * 0.3) };
    }),
  );
  const built = plots.filter(({ seed }) => scatter(seed + 7) > 0.12);
  return (
    <g class={quay ? "city" : "hamlet"}>
      {quay && <River y={(rows[quay] as number) - gap / 2} width={width} />}
      {built.map(({ seed, x, y, size }) => (
        <g key={seed} transform={`translate(${x} ${y}) scale(${size})`} class="building">
          <Building kind={scatter(seed + 99)} />
        </g>
      ))}
      <path class="road-edge" d={road.path} />
      <path class="road" d={road.path} />
      <path class="cobbles" d={road.path} />
      <Gate at={road.spaces.at(-1) as Point} size={Math.min(1.1, gap / 62)}>
        {road.spaces.length - 1}
      </Gate>
      {road.spaces.slice(0, -1).map(({ x, y }, space) => (
        <g key={`${x} ${y}`} class="space">
          <circle cx={x} cy={y} r="7.5" />
          <text x={x} y={y + 3.2}>
            {space}
          </text>
        </g>
      ))}
    </g>
  );
}

function River({ y, width }: { y: number; width: number }) {
  const course = `M-20 ${y}q${width / 6} -12 ${width / 3} 0t${width / 3} 0t${width / 2} 0`;
  const ripples = [0.2, 0.3, 0.62, 0.75].map(
    (share, at) => `M${width * share} ${y + (at % 2 ? 5 : -4)}q3-3 6 0t6 0`,
  );
  return (
    <g class="river">
      <path class="bank" d={course} />
      <path class="water" d={course} />
      <path d={ripples.join("")} />
      <g class="building" transform={`translate(${width * 0.48} ${y + 9})`}>
        <path class="thatch" d="M-19-12h8v4h21v-5h9L13 0h-26z" />
        <path d="M0-8v-27l7 2-7 2M-9-28H9q4 8 0 16H-9q4-8 0-16z" />
        <path class="cross" d="M2-25v10M-3-21H7" />
      </g>
    </g>
  );
}

function Gate({ at, size, children }: { at: Point; size: number; children: number }) {
  return (
    <g class="gate" transform={`translate(${at.x + 4} ${at.y + 11}) scale(${size})`}>
      <path d="M-16 0v-30h5v4h5v-4h12v4h5v-4h5V0z" />
      <path d="M-29 0v-42h4v4h3v-4h3v4h3v-4h3V0zM13 0v-42h3v4h3v-4h3v4h3v-4h4V0z" />
      <path class="arch" d="M-10 0v-12a10 10 0 0 1 20 0V0z" />
      <path class="flag" d="M21-42v-11l10 3-10 4" />
      <path d="M-21-30v6M21-30v6M-29-14h6M-19-8h6M13-16h5M22-7h7" />
      <text y="-4">{children}</text>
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
  if (kind > 0.94) {
    return (
      <>
        <path d="M-11 0v-18h9v7h13V0z" />
        <path class="slate" d="M-12-18l5.5-13L-1-18zM-2-11v-4h10l4 4z" />
        <path d="M-6.5-31v-5M-8.5-34h4M-6.5-14v4M4 0v-6" />
      </>
    );
  }
  if (kind > 0.72) {
    return (
      <>
        <path d="M-11 0v-10h22V0zM4-18v-4h3v4" />
        <path class={kind < 0.83 ? "slate" : "tiles"} d="M-13-10l4-8H9l4 8z" />
        <path d="M-7 0v-6h4v6M3-7h4v3H3z" />
      </>
    );
  }
  return (
    <>
      <path d="M-8 0v-7h-2v-8h20v8h-2V0z" />
      <path class={kind < 0.48 ? "tiles" : "thatch"} d="M-12-15L0-26l12 11z" />
      <path d="M-8-7H8M-4-15v8M4-15v8M-10-15l6 8M10-15l-6 8" />
      {kind > 0.4 && kind < 0.58 ? (
        <path class="cross" d="M0-6v5.5M-2.5-4h5" />
      ) : (
        <path d="M-2 0v-4h4v4" />
      )}
    </>
  );
}

/** Gables and spires, 360 wide, standing on y = 60. */
export function skyline(town: number): string {
  const roofs = Array.from({ length: 18 }, (_, house) => {
    const kind = scatter(town * 40 + house + 3);
    const eaves = `V${Math.round(44 - scatter(town * 40 + house + 20) * 18)}`;
    if (kind > 0.88) return "V24h4l6-22 6 22h4";
    return kind > 0.35 ? `${eaves}l10-11 10 11` : `${eaves}l4-7h7v-4h3v4h2l4 7`;
  });
  return `M0 60${roofs.join("")}V60z`;
}
