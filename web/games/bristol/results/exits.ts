/** Why each pawn that is out went out, as the events tell it. */
import type { Event } from "../../../generated/bristol";

export interface Exit {
  how: "gate" | "jumped" | "pushed" | "expelled" | "shut_in";
  /** The pusher of a rider who fell, or the rider whom an expelled pawn pushed. */
  other: number | null;
}

export function exitsIn(events: readonly Event[]): Map<number, Exit> {
  const exits = new Map<number, Exit>();
  const note = (pawns: number[], how: Exit["how"], other: number | null = null) => {
    for (const pawn of pawns) exits.set(pawn, { how, other });
  };
  let [mover, moved] = [-1, -1];
  for (const event of events) {
    if (event.type === "moved") [mover, moved] = [event.move.pawn, event.move.rider];
    if (event.type === "rider_fell")
      note([event.pawn], mover === moved ? "jumped" : "pushed", mover);
    if (event.type === "pusher_expelled") note([event.pawn], "expelled", moved);
    if (event.type === "cart_left" && event.plagued.length) note(event.riders, "gate");
    if (event.type === "gates_closed") note(event.pawns, "shut_in");
  }
  return exits;
}
