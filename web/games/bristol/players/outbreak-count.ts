import type { Event } from "../../../generated/bristol";
import { ofType } from "../../../shell/game-ui";

/** How many outbreaks a pawn has been in. */
export function outbreaksOf(log: readonly Event[], pawn: number): number {
  return ofType(log, "outbreak").filter(({ riders }) => riders.includes(pawn)).length;
}
