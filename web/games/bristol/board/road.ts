/** The winding road to the gate, laid out to fit a map of any shape. */
export interface Point {
  x: number;
  y: number;
}

const MARGIN = 22;
const GATE_ROOM = 44;

export interface Road {
  /** For an SVG path. */
  path: string;
  /** Evenly spaced, from the start to the gate. */
  spaces: Point[];
  /** The height of each straight. */
  rows: number[];
}

export function layRoad(width: number, height: number, length: number): Road {
  const count = height < 90 ? 1 : Math.max(2, Math.min(6, Math.round(height / 68)));
  const bottom = height - Math.max(13, height * 0.05);
  const top = count > 1 ? Math.max(34, Math.min(56, height * 0.22)) : bottom;
  const gap = (bottom - top) / Math.max(1, count - 1);
  const rows = Array.from({ length: count }, (_, row) => top + gap * row);
  const bend = gap / 2;
  const reach = Math.min(bend, 34);
  const [left, right] = [MARGIN + reach, width - MARGIN - reach];
  const points: Point[] = [];
  rows.forEach((y, row) => {
    const isLast = row === count - 1;
    const heading = (count - 1 - row) % 2 ? -1 : 1;
    const from = (heading > 0 ? left : right) - (row ? 0 : heading * reach);
    const to = isLast ? width - GATE_ROOM : heading > 0 ? right : left;
    for (let step = 0; step <= 30; step++) {
      const sway =
        Math.sin((step / 30) * Math.PI * 3) * Math.sin((step / 30) * Math.PI) * Math.min(4, bend);
      points.push({ x: from + ((to - from) * step) / 30, y: y + sway });
    }
    for (let step = 1; step < 16 && !isLast; step++) {
      const angle = (step / 16) * Math.PI;
      points.push({
        x: to + heading * reach * Math.sin(angle),
        y: y + bend * (1 - Math.cos(angle)),
      });
    }
  });
  const path = `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
  return { path, spaces: spread(points, length), rows };
}

function spread(points: Point[], gaps: number): Point[] {
  const legs = points.slice(1).map((to, index) => {
    const from = points[index] as Point;
    return { from, to, length: Math.hypot(to.x - from.x, to.y - from.y) };
  });
  const total = legs.reduce((sum, leg) => sum + leg.length, 0);
  return Array.from({ length: gaps + 1 }, (_, space) => {
    let ahead = (total * space) / gaps;
    for (const { from, to, length } of legs) {
      const share = ahead / length;
      if (share <= 1)
        return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      ahead -= length;
    }
    return points.at(-1) as Point;
  });
}
