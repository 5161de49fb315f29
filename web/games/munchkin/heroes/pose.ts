/** A hero's build, and where the hands go. The origin is between the feet, and up is negative. */
import type { PlayerView } from "../../../generated/munchkin";
import type { Piece } from "./wardrobe";

export type Point = readonly [x: number, y: number];
type Shape = readonly [width: number, height: number, head: number];

const HUMAN: Shape = [1, 1, 1.25];
const SHAPES: Record<string, Shape> = {
  elf: [0.86, 1.06, 1.18],
  dwarf: [1.28, 0.84, 1.25],
  halfling: [0.84, 0.68, 1.14],
};

export interface Build {
  width: number;
  height: number;
  headScale: number;
  bodyY: number;
  headY: number;
}

/** A Half-Breed is halfway between their two races, one of which may be human. */
export function buildOf({ races, mixes }: PlayerView): Build {
  const shapes = races.map((race) => SHAPES[race] ?? HUMAN);
  if (shapes.length < (mixes.includes("half-breed") ? 2 : 1)) shapes.push(HUMAN);
  const mean = (at: 0 | 1 | 2) => shapes.reduce((sum, one) => sum + one[at], 0) / shapes.length;
  const [width, height, headScale] = [mean(0), mean(1), mean(2)];
  return { width, height, headScale, bodyY: -52 * height, headY: -74 * height - 21 * headScale };
}

export interface Grip {
  piece?: Piece;
  /** Where the piece's anchor goes, and which way it faces. */
  at: Point;
  side: number;
  hands: { at: Point; side: number }[];
}

/** Every piece gets its hands, even if that takes more than two arms. */
export function gripsOf(held: readonly Piece[], build: Build): Grip[] {
  const reach = 24 + 14 * build.width;
  const used = [0, 0];
  const grip = (piece?: Piece): Grip => {
    if (piece?.spot === "raised") {
      const y = build.headY - 33 * build.headScale;
      const hands = [-1, 1].map((side) => ({ at: [side * 33, y] as const, side }));
      return { piece, at: [0, y], side: 1, hands };
    }
    const [right = 0, left = 0] = used;
    const side = right <= left ? 1 : -1;
    const earlier = Math.min(right, left);
    used[side > 0 ? 0 : 1] = earlier + 1;
    const [x, y] = [side * (reach - 7 * earlier), build.bodyY + 18 * earlier];
    const hands: Grip["hands"] = [{ at: [x, y], side }];
    if (piece?.spot === "two_hands") hands.push({ at: [x, y + 14], side: -side });
    return { piece, at: [x, y], side, hands };
  };
  const grips = held.map(grip);
  while (grips.flatMap(({ hands }) => hands).length < 2) grips.push(grip());
  return grips;
}

/** From the shoulder on the hand's own side, with a bend at the elbow. */
export function armPath({ at: [x, y], side }: Grip["hands"][number], build: Build): string {
  const [fromX, fromY] = [side * 15 * build.width, build.bodyY - 16 * build.height];
  const elbow = y < fromY ? `${side * 56} ${fromY - 6}` : `${fromX + side * 8} ${y + 6}`;
  return `M${fromX} ${fromY}Q${elbow} ${x} ${y}`;
}
