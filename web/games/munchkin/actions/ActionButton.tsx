import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Action, Outcome, Previews } from "../../../generated/munchkin";
import { type HintProps, isSame } from "../../../shell/game-ui";
import { usePreview } from "../../../shell/play/actions/preview";
import { classes } from "../../../shell/ui/classes";
import { Sheet } from "../../../shell/ui/Sheet";
import { BadStuff } from "../cards/CardFace";
import { type AtTable, useTable } from "../context";
import type { Munchkin } from "../types";
import { useReader } from "./OutcomeText";
import { outcomeInTwoLines, outcomeInWords, outcomeOf } from "./outcome-words";
import { harmOfPassing, needsPreview, type Question, warningsFor } from "./warnings";

interface Props {
  action: Action;
  /** Taken straight after it. */
  next?: readonly Action[];
  look?: string;
  /** Its label, or the text beside it, says all that it will do. */
  isPreviewed?: boolean;
  /** It is in the action bar, which has room for two lines. */
  isInBar?: boolean;
  onDone?: () => void;
  /** By default, the action in words. */
  children?: ComponentChildren;
}

/** The button for an action. It shows the outcome, and asks first if that is one to regret. */
export function ActionButton(props: Props) {
  return <Button {...props} table={useTable()} />;
}

/** Following a hint is the same as tapping the hinted button. */
export function HintButton({ action, act, children, ...question }: HintProps<Munchkin>) {
  const preview = usePreview<Previews>(question.promptId);
  const run = (first: Action, ...next: Action[]) => act(first, { next });
  return (
    <Button action={action} look="primary" table={{ ...question, preview, run, hint: null }} isBare>
      {children}
    </Button>
  );
}

interface ButtonProps extends Props {
  table: Question &
    Pick<AtTable, "promptId" | "hint"> & { run: (first: Action, ...next: Action[]) => boolean };
  /** It has no room for the outcome. */
  isBare?: boolean;
}

function Button({ table, children, ...props }: ButtonProps) {
  const { action, next, look, isPreviewed, isBare, isInBar, onDone } = props;
  const { view, preview, run, hint, promptId } = table;
  const reader = useReader(view);
  const { words, cardOf } = reader;
  const outcomeId = useId();
  // A tap belongs to one question: the same button may mean something else in the next.
  const [tapped, setTapped] = useState<{ promptId: string | null; again: boolean } | null>(null);
  const isTapped = tapped !== null && tapped.promptId === promptId;
  const close = () => setTapped(null);

  const outcome = isPreviewed ? undefined : outcomeOf(action, preview);
  const foreseen = outcome && isWorthSaying(outcome, table) ? outcomeInWords(outcome, reader) : "";
  const isWaiting = !isPreviewed && !preview && needsPreview(action);
  const warnings = isPreviewed ? [] : warningsFor(action, table);
  const go = () => {
    const wear = outcome?.then ? [outcome.then] : [];
    if (!run(action, ...(next ?? wear))) return;
    close();
    onDone?.();
  };
  // A tap that is quicker than the preview waits for it. A second tap stops waiting, and asks.
  const isDue = isTapped && !tapped.again && !isWaiting && warnings.length === 0;
  useEffect(() => {
    if (!isDue) return;
    close();
    go();
  });
  const tap = () =>
    isWaiting || warnings.length ? setTapped({ promptId, again: isTapped }) : go();

  const label = children ?? words.term("action", action);
  const isPass = action.type === "pass";
  const harm = isPass ? harmOfPassing(view) : null;
  const catcher = harm?.harm === "caught" && harm.card;
  const fitted = isInBar && outcome && foreseen ? outcomeInTwoLines(outcome, reader) : foreseen;
  const shown = !isBare && fitted;
  return (
    <>
      <button
        type="button"
        class={classes("button", look, shown && "previewed", isSame(action, hint) && "hinted")}
        data-action={isBare ? undefined : JSON.stringify(action)}
        aria-describedby={shown === foreseen && shown ? outcomeId : undefined}
        title={shown && shown !== foreseen ? foreseen : undefined}
        aria-busy={isTapped && isWaiting}
        onClick={tap}
      >
        {label}
        {shown && (
          <small id={outcomeId} class="outcome" aria-hidden="true">
            {shown}
          </small>
        )}
      </button>
      {isTapped && (tapped.again || (!isWaiting && warnings.length > 0)) && (
        <Sheet
          title={isPass ? words.say("warn-title") : words.term("action", action)}
          onClose={close}
        >
          {isWaiting && <p>{words.say("warn-no-preview")}</p>}
          {warnings.map(({ message, facts }) => (
            <p key={message}>{words.say(message, facts)}</p>
          ))}
          {catcher && <BadStuff card={cardOf(catcher)} />}
          {foreseen && <p class="outcome">{words.say("preview-in-all", { text: foreseen })}</p>}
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

/** Passing is the commonest tap, and is kept plain unless it costs the reader or ends the game. */
function isWorthSaying({ action, result }: Outcome, { view }: Question): boolean {
  return action.type !== "pass" || result.winners.length > 0 || harmOfPassing(view) !== null;
}
