import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../../../generated/munchkin";
import { isSame } from "../../../shell/game-ui";
import { classes } from "../../../shell/ui/classes";
import { Sheet } from "../../../shell/ui/Sheet";
import { useWords } from "../../../shell/words";
import { BadStuff } from "../cards/CardFace";
import { useCards, useTable } from "../context";
import { harmOfPassing, warningsFor } from "./warnings";

interface Props {
  action: Action;
  /** Taken straight after it. */
  next?: readonly Action[];
  look?: string;
  /** Its label says all that it will do, so it needs no warning. */
  isPreviewed?: boolean;
  onDone?: () => void;
  /** By default, the action in words. */
  children?: ComponentChildren;
}

/** The button for an action. It asks first if the action is one to regret. */
export function ActionButton({ action, next = [], look, isPreviewed, onDone, children }: Props) {
  const words = useWords();
  const cardOf = useCards();
  const table = useTable();
  const { run, hint, promptId } = table;
  // A warning belongs to one question: the same button may mean something else in the next.
  const [askedAt, setAskedAt] = useState<string | null>(null);
  const close = () => setAskedAt(null);
  const warnings = isPreviewed ? [] : warningsFor(action, table);
  const label = children ?? words.term("action", action);
  const isPass = action.type === "pass";
  const harm = isPass ? harmOfPassing(table.view) : null;
  const catcher = harm?.harm === "caught" && harm.card;
  const ask = () => setAskedAt(promptId);
  const go = () => {
    if (!run(action, ...next)) return;
    close();
    onDone?.();
  };
  return (
    <>
      <button
        type="button"
        class={classes("button", look, isSame(action, hint) && "hinted")}
        data-action={JSON.stringify(action)}
        onClick={warnings.length ? ask : go}
      >
        {label}
      </button>
      {askedAt !== null && askedAt === promptId && warnings.length > 0 && (
        <Sheet
          title={isPass ? words.say("warn-title") : words.term("action", action)}
          onClose={close}
        >
          {warnings.map(({ message, facts }) => (
            <p key={message}>{words.say(message, facts)}</p>
          ))}
          {catcher && <BadStuff card={cardOf(catcher)} />}
          <div class="row">
            <button type="button" class="button" onClick={close}>
              {words.say("cancel")}
            </button>
            <button type="button" class="button danger" onClick={go}>
              {isPass ? label : words.say("action-confirm")}
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}
