/** What an action would lead to, in words, and why a power cannot be used. */
import type { Action } from "../../../generated/munchkin";
import { useWords } from "../../../shell/words";
import { useCards, useTable } from "../context";
import type { MunchkinView } from "../types";
import { outcomeInWords, outcomeOf, type Reader } from "./outcome-words";

export function useReader(view: MunchkinView): Reader {
  return { view, words: useWords(), cardOf: useCards() };
}

/** For an action whose own button has no room for it. */
export function OutcomeText({ action }: { action: Action | null | undefined }) {
  const { view, preview } = useTable();
  const reader = useReader(view);
  const outcome = action && outcomeOf(action, preview);
  return outcome ? <span class="outcome">{outcomeInWords(outcome, reader)}</span> : null;
}

/** Stands where the buttons of this card's powers were. */
export function UsedUpPowers({ card }: { card: string }) {
  const words = useWords();
  const powers = useTable().preview?.used_up.filter(({ action }) => action.card === card) ?? [];
  return (
    <>
      {powers.map((power) => (
        <button key={JSON.stringify(power.action)} type="button" class="button previewed" disabled>
          {words.term("do", power.action)}
          <small class="outcome">{words.say("unavailable-used-up", power)}</small>
        </button>
      ))}
    </>
  );
}
