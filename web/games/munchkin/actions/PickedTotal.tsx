import type { Action, PickingView } from "../../../generated/munchkin";
import { useWords } from "../../../shell/words";
import { useCards, useTable } from "../context";
import { OutcomeText } from "./OutcomeText";

interface Props {
  picking: PickingView;
  picked: number;
  /** The action that would go ahead with the picks. */
  finish: Action | undefined;
}

/** The running total of what has been picked, and what it would lead to or why it cannot. */
export function PickedTotal({ picking, picked, finish }: Props) {
  const { view, preview } = useTable();
  const overloaded = preview?.overloaded ?? [];
  const words = useWords();
  const cardOf = useCards();
  const { purpose, picks, gold, gold_needed, most, least } = picking;
  const worth = (mine: boolean) =>
    picks
      .filter(({ target }) => (target === null) === mine)
      .reduce((sum, { card }) => sum + (cardOf(card).gold ?? 0), 0);
  const text = () => {
    if (purpose === "trade" && picking.partner === null) return "";
    if (purpose === "trade")
      return words.say("total-trade", { gives: worth(true), gets: worth(false) });
    if (gold_needed)
      return words.say("total-gold", { ...picking, levels: preview ? 0 : picking.levels });
    if (most === null) return gold ? words.say("worth-gold", picking) : "";
    return words.say(least < most ? "total-up-to" : "total-count", { picked, most });
  };
  const filled = gold_needed ? gold / gold_needed : most ? picked / most : null;
  return (
    <p class="running-total" role="status">
      {text()}
      <OutcomeText action={finish} />
      {overloaded.length > 0 && (
        <span class="outcome">
          {words.say("unavailable-overloaded", {
            seats: overloaded,
            you: overloaded[0] === view.seat && overloaded.length === 1,
          })}
        </span>
      )}
      {filled !== null && <span class="gauge" style={{ "--filled": Math.min(1, filled) }} />}
    </p>
  );
}
