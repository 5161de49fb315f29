/** Chooses the table's layout from the room that it has. The styles are sized in em. */
import type { Size } from "../../../shell/ui/use-size";
import type { Props } from "../types";

export interface Layout {
  shape: "phone" | "phone-sideways" | "tablet" | "wide" | "tv";
  /** There is room for named gear, the sums of strength and the monsters' jokes. */
  isLarge: boolean;
  /** A small phone, where a fight leaves one row for the player's own table. */
  isShort: boolean;
  /** In pixels. */
  font: number;
}

const LEAST_FONT = 16;
const LARGE = { width: 620, height: 520 };
const SHORT_BELOW = 640;
const THREE_COLUMNS_FROM = 600;

export function layoutFor({ width, height }: Size, mode: Props["mode"]): Layout {
  // The window's height, so that the type keeps its size when a tip comes or goes.
  const fitting = (across: number, down: number) =>
    Math.max(LEAST_FONT, Math.floor(Math.min(width / across, innerHeight / down)));
  if (width < LARGE.width || height < LARGE.height) {
    const isSideways = width >= THREE_COLUMNS_FROM;
    return {
      shape: isSideways ? "phone-sideways" : "phone",
      isLarge: false,
      isShort: height < SHORT_BELOW,
      font: isSideways ? LEAST_FONT : fitting(23, 46),
    };
  }
  const large = { isLarge: true, isShort: false };
  if (width < height * 1.15) return { ...large, shape: "tablet", font: fitting(46, 60) };
  if (mode === "tv") return { ...large, shape: "tv", font: fitting(56, 40) };
  return { ...large, shape: "wide", font: fitting(62, 49) };
}
