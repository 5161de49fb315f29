/** Which of the layouts in shapes.css suits the room that the table has, and how large. */
import type { Size } from "../../shell/ui/use-size";

/** The room that each layout needs, in em. */
const ROOM = {
  phone: [22.5, 34],
  tall: [22.5, 37],
  sideways: [50, 18.3],
  tablet: [38, 47.5],
  wide: [57, 38.5],
  desktop: [60, 46],
  tv: [50, 32],
} as const;

/** Below this, dice and riders would be too small to tap. */
const SMALLEST_EM = 16;

export type Shape = keyof typeof ROOM;

export function layoutFor(size: Size, isTv: boolean): { shape: Shape; em: number } {
  const emFor = (shape: Shape) =>
    Math.min(size.width / ROOM[shape][0], size.height / ROOM[shape][1]);
  const across: Shape[] = isTv ? ["tv"] : ["wide"];
  if (!isTv && emFor("desktop") >= 18) across.unshift("desktop");
  const isLandscape = size.width > size.height * 1.15;
  const largestFirst: Shape[] = isLandscape ? across : ["tablet", "tall"];
  const shape =
    largestFirst.find((one) => emFor(one) >= SMALLEST_EM + (one === "tall" ? 0.5 : 0)) ??
    (isLandscape ? "sideways" : "phone");
  return { shape, em: Math.max(SMALLEST_EM, emFor(shape)) };
}
