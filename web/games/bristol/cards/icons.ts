import type { Colour, Remedy } from "../../../generated/bristol";
import type { IconName } from "../../../shell/ui/Icon";

export const FACES: Record<string, IconName> = {
  baker: "gi:bread",
  friar: "gi:monk-face",
  herbalist: "gi:herbs-bundle",
  knight: "gi:visored-helm",
  jester: "gi:jester-hat",
  smith: "gi:anvil",
  countess: "gi:queen-crown",
  sailor: "gi:anchor",
  doctor: "gi:plague-doctor-profile",
};

export const REMEDIES: Record<Remedy, IconName> = {
  arsenic: "gi:poison-bottle",
  chicken: "gi:chicken",
  emerald: "gi:emerald",
  leeches: "gi:leeching-worm",
  pomander: "gi:incense",
  whip: "gi:whip",
};

export const SYMPTOMS: Record<number, IconName> = {
  1: "gi:knockout",
  2: "gi:thermometer-cold",
  3: "gi:lungs",
  4: "gi:boiling-bubbles",
};

/** So that no cart or die is told by its colour alone. */
export const EMBLEMS: Record<Colour, string> = { white: "●", red: "▲", purple: "◆" };

export function remediesOn(card: string): Remedy[] {
  return card.split("-") as Remedy[];
}
