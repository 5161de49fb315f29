import type { Card, PlayerView } from "../../../generated/munchkin";
import { costumeOf, type Piece, part, signOf, wornAs } from "./wardrobe";

/** All that shows on a player's figure. */
export function outfitOf(
  player: PlayerView,
  character: string,
  cardOf: (id: string) => Card,
): Piece[] {
  const isFemale = player.sex === "female";
  const show = (cards: string[], as: (card: Card) => Piece | Piece[]) =>
    cards.flatMap((card) => [as(cardOf(card))].flat().map((piece) => ({ ...piece, card })));
  const equipped = player.items.filter((item) => item.equipped).map((item) => item.card);
  const pieces: Piece[] = [
    ...(isFemale ? [part("female", "face")] : []),
    ...show([...player.races, ...player.classes], (role) => costumeOf(role, character, isFemale)),
    ...show([...equipped, ...player.boons], wornAs),
    ...show(player.curses, signOf),
    part("shoe", "feet", true),
  ];
  const firstChoice = ({ spot }: Piece) => {
    const rivals = pieces.filter((piece) => piece.spot === spot);
    return rivals.find((piece) => !piece.givesWay) ?? rivals[0];
  };
  return pieces.filter((piece) => !piece.givesWay || piece === firstChoice(piece));
}
