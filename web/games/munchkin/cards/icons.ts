import type { Card } from "../../../generated/munchkin";
import type { IconName } from "../../../shell/ui/Icon";

export const FACES: Record<string, IconName> = {
  barbarian: "gi:brutal-helm",
  witch: "gi:witch-face",
  rogue: "gi:hooded-assassin",
  monk: "gi:monk-face",
  ranger: "gi:archer",
  bard: "gi:lyre",
  viking: "gi:viking-head",
  alchemist: "gi:bubbling-flask",
};

export const SLOTS = {
  head: "gi:barbute",
  armour: "gi:breastplate",
  feet: "gi:leather-boot",
  one_hand: "gi:hand",
  two_hands: "gi:hand",
} satisfies Record<NonNullable<Card["slot"]>, IconName>;

/** In the order of a sorted hand. A card with no picture of its own has its kind's. */
export const KINDS: Record<string, IconName> = {
  race: "gi:person",
  class: "gi:graduate-cap",
  mix: "gi:dna1",
  item: "gi:broadsword",
  boon: "gi:present",
  one_shot: "gi:bubbling-flask",
  level: "gi:upgrade",
  monster: "gi:ogre",
  enhancer: "gi:biceps",
  curse: "gi:cursed-star",
  special: "gi:card-random",
};

export function pictureOf(card: Card): IconName {
  return card.icon ? `gi:${card.icon}` : (KINDS[card.kind] ?? "gi:card-random");
}

export function deckPicture(deck: string): IconName {
  return deck === "door" ? "gi:wooden-door" : "gi:locked-chest";
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
