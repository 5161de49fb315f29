/** Seats have no ids, so an open sheet finds its seat again by who sits in it. */
import type { SeatInfo } from "../../generated/protocol";

export interface Followed {
  seat: SeatInfo;
  number: number;
  /** The character that was just chosen for it. */
  chosen: string | undefined;
}

/** Its number now. -1 if its player has left, or if a person has taken it from its bot. */
export function findAgain({ seat, number, chosen }: Followed, seats: readonly SeatInfo[]): number {
  const find = (matches: (other: SeatInfo, at: number) => boolean) =>
    seats.findIndex((other, at) => other.person === seat.person && matches(other, at));
  const guesses = [
    find((other) => seat.name !== null && other.name === seat.name),
    find((other, at) => at === number && other.character === chosen),
    find((other) => other.character === seat.character),
  ];
  return guesses.find((at) => at >= 0) ?? -1;
}
