import { keyed } from "../../../shell/lists";
import { useWords } from "../../../shell/words";
import { CardButton } from "../cards/CardButton";
import { useFittedCards } from "../cards/fit-cards";

/** Cards that lie face up in the room, each saying what it does. */
export function LaidOut({ cards }: { cards: readonly string[] }) {
  const grid = useFittedCards([useWords().language, ...cards].join());
  return (
    <div class="face-up">
      <div ref={grid} class="card-grid">
        {keyed(cards).map(([key, card]) => (
          <CardButton key={key} id={card} readable />
        ))}
      </div>
    </div>
  );
}
