/** What lies in each place of the player's own table, and which places a small screen shows. */
import type { Card, PlayerView } from "../../../generated/munchkin";

export interface Held {
  card: string;
  bonus?: number;
  /** An item that could be worn, and is not. */
  idle?: boolean;
}

export interface Vacant {
  vacant: "race" | "class" | "head" | "armour" | "feet" | "one_hand";
}

export type OwnPlace = Held | Vacant;

/** Race and class come first, then the body from head to hands, then all the rest. */
export function placesOf(player: PlayerView, cardOf: (id: string) => Card): OwnPlace[] {
  const plain = (cards: string[]) => cards.map((card): Held => ({ card }));
  const or = (vacant: Vacant["vacant"], cards: Held[]) => (cards.length ? cards : [{ vacant }]);
  const worn = (...slots: Card["slot"][]) =>
    player.items.filter((item) => item.equipped && slots.includes(cardOf(item.card).slot));
  const held = worn("one_hand", "two_hands");
  const freeHands = Math.max(0, 2 - held.length - worn("two_hands").length);
  return [
    ...or("race", plain(player.races)),
    ...or("class", plain(player.classes)),
    ...(["head", "armour", "feet"] as const).flatMap<OwnPlace>((slot) => or(slot, worn(slot))),
    ...held,
    ...Array.from({ length: freeHands }, (): Vacant => ({ vacant: "one_hand" })),
    ...worn(null),
    ...plain([...player.boons, ...player.mixes, ...player.curses]),
    ...player.items
      .filter((item) => !item.equipped)
      .map((item) => ({ ...item, idle: cardOf(item.card).kind === "item" })),
  ];
}

/** Those that are most often used or feared in a fight are the last to be folded away. */
const KEPT_LONGEST = ["curse", "race", "class", "one_shot"];

/**
 * The places that fit in `room` cells, in their order. Vacant ones go first. After that one cell
 * counts the cards that are folded away. A card that can be used now is never among them.
 */
export function fitPlaces(
  places: readonly OwnPlace[],
  room: number,
  cardOf: (id: string) => Card,
  isPlayable: (card: string) => boolean,
): { shown: OwnPlace[]; folded: number } {
  const cards = places.filter((place): place is Held => "card" in place);
  const playable = cards.filter(({ card }) => isPlayable(card));
  const worth = (place: OwnPlace) => {
    if (!("card" in place)) return -2;
    return isPlayable(place.card) ? 9 : KEPT_LONGEST.indexOf(cardOf(place.card).kind);
  };
  const count = cards.length <= room ? room : Math.max(room - 1, playable.length);
  const kept = [...places].sort((one, other) => worth(other) - worth(one)).slice(0, count);
  return {
    shown: places.filter((place) => kept.includes(place)),
    folded: cards.filter((place) => !kept.includes(place)).length,
  };
}
