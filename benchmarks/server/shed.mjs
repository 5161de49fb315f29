/** The one rule of the peer's game: a card follows suit or rank. */
export const follows = (card, top) => card % 4 === top % 4 || card >> 2 === top >> 2;
