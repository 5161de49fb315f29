/** What the dice say about a cart, as anyone reads them off the table. */
import type { CartView, Colour, PublicView } from "../../../generated/bristol";

const OUTBREAK_RATS = 2;

export function diceOf(table: PublicView, colour: Colour): number[] {
  return table.dice.flatMap((die, position) => (die.colour === colour ? [position] : []));
}

/** Where a cart would stand if the round ended now. */
export function destinationOf(table: PublicView, cart: CartView): number {
  return Math.min(table.options.track_length, cart.space + diceOf(table, cart.colour).length);
}

export function facesOutbreak(table: PublicView, colour: Colour): boolean {
  return table.dice.filter((die) => die.colour === colour && die.is_rat).length >= OUTBREAK_RATS;
}
