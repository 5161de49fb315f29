import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../generated/munchkin";
import { isSame } from "../shell/game-ui";
import { classes } from "../shell/parts/classes";
import { Sheet } from "../shell/parts/Sheet";
import { useWords } from "../shell/words";
import { useTable } from "./context";
import { warningFor } from "./uses";

interface Props {
  action: Action;
  /** Taken straight after it. */
  next?: readonly Action[];
  look?: string;
  onDone?: () => void;
  /** By default, the action in words. */
  children?: ComponentChildren;
}

/** The button for an action. It asks first if the action is one to regret. */
export function Act({ action, next = [], look, onDone, children }: Props) {
  const words = useWords();
  const { run, hint, view } = useTable();
  const [asking, setAsking] = useState(false);
  const warning = warningFor(action, view);
  const go = () => {
    if (!run(action, ...next)) return;
    setAsking(false);
    onDone?.();
  };
  return (
    <>
      <button
        type="button"
        class={classes("button", look, isSame(action, hint) && "hinted")}
        data-action={JSON.stringify(action)}
        onClick={warning ? () => setAsking(true) : go}
      >
        {children ?? words.term("action", action)}
      </button>
      {asking && warning && (
        <Sheet title={words.term("action", action)} onClose={() => setAsking(false)}>
          <p>{words.say(warning, action)}</p>
          <div class="row">
            <button type="button" class="button" onClick={() => setAsking(false)}>
              {words.say("cancel")}
            </button>
            <button type="button" class="button danger" onClick={go}>
              {words.say("action-confirm")}
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}
