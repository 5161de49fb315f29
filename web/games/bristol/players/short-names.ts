import { useMemo } from "preact/hooks";
import { useGame } from "../../../shell/games";
import { usePlayers } from "../../../shell/play/players";
import { useWords, Words } from "../../../shell/words";

/** In Latin letters. Any character from U+1100 on counts as two. */
const WIDEST = 12;

function shortened(name: string): string {
  const letters = [...name];
  const widthOf = (count: number) =>
    letters.slice(0, count).reduce((sum, letter) => sum + (letter < "\u1100" ? 1 : 2), 0);
  if (widthOf(letters.length) <= WIDEST) return name;
  const kept = letters.filter((_, at) => widthOf(at + 1) <= WIDEST - 2);
  return `${kept.join("").trimEnd()}…`;
}

/** Words for where room is short. Names stay whole if cutting them would make two alike. */
export function useShortNames(): Words {
  const words = useWords();
  const seats = usePlayers().length;
  const { cards } = useGame();
  return useMemo(() => {
    const names = Array.from({ length: seats }, (_, seat) => words.name(seat));
    const cut = names.map(shortened);
    const told = cut.map((name, seat) =>
      cut.indexOf(name) === cut.lastIndexOf(name) ? name : (names[seat] as string),
    );
    if (told.every((name, seat) => name === names[seat])) return words;
    const cardNames = new Map([...cards.keys()].map((id) => [id, words.card(id)]));
    return new Words(words.language, words.resources, told, cardNames);
  }, [words, seats, cards]);
}
