/** The next step of the turn, always under the thumb. What a card can do is on the card. */
import { useEffect, useRef } from "preact/hooks";
import type { Action, Card } from "../generated/munchkin";
import { ofType } from "../shell/game-ui";
import { Icon } from "../shell/parts/Icon";
import { WindowButtons } from "../shell/play/Notices";
import { useWords, type Words } from "../shell/words";
import { Act } from "./Act";
import { useCards, useTable } from "./context";
import type { MunchkinView } from "./types";

export function ActionBar() {
  const words = useWords();
  const { view, actions, promptId, event } = useTable();
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The button that had the keyboard's focus is gone: the next Tab should find its successor.
    if (promptId && document.activeElement === document.body)
      bar.current?.focus({ preventScroll: true });
  }, [promptId]);
  const { waiting, offers } = view.public;
  const [first, ...rest] = gearToLay(actions, useCards());
  const isOffered = offers.some(({ target }) => target === view.seat);
  const isOffering = offers.some(({ seat }) => seat === view.seat);
  const help = ofType(actions, "ask_for_help", "offer_help").filter(
    ({ type, target }) => !isOffered && !isOffering && (type === "offer_help" || target === null),
  );
  const dodges = waiting.kind === "meeting" ? ofType(actions, "use_power") : [];
  const steps = ofType(
    actions,
    "choose_sex",
    "ready",
    "kick_door",
    "loot_room",
    "end_turn",
    "stand_and_fight",
    "declare",
    "run_from",
    "draw_treasure",
    "decline",
    "choose_fate",
    "pass",
  );
  const lookOf = (step: Action) => {
    if (step.type === "declare" && step.outcome === "run") return "danger";
    const isLesser = step.type === "end_turn" && steps.length > 1;
    return isLesser || (step.type === "pass" && isOffered) ? undefined : "primary";
  };
  return (
    <div ref={bar} class="action-bar" tabIndex={-1}>
      {first && rest.length > 0 && (
        <Act action={first} next={rest} look="gear-up">
          {words.say("do-gear-up", { count: rest.length + 1 })}
        </Act>
      )}
      {dodges.map((dodge) => (
        <Act key={dodge.option} action={dodge}>
          {words.term("do", dodge)}
        </Act>
      ))}
      {help.map((action) => (
        <Act key="help" action={action} look={action.target === null ? "primary" : undefined}>
          {words.term("do", action)}
        </Act>
      ))}
      {(promptId || !event) && <WindowButtons />}
      {steps.map((step) => (
        <Act key={JSON.stringify(step)} action={step} look={lookOf(step)}>
          {step.type === "choose_sex" && (
            <Icon name={step.sex === "male" ? "gi:male" : "gi:female"} />
          )}
          {labelFor(step, view, words)}
        </Act>
      ))}
    </div>
  );
}

export function labelFor(step: Action, { seat, public: table }: MunchkinView, words: Words) {
  if (step.type !== "pass") return words.term("action", step);
  const isOffered = table.offers.some(({ target }) => target === seat);
  return words.say("do-pass", { kind: isOffered ? "offer" : table.waiting.kind });
}

/** All that can go on the table with nothing to weigh up: a lone race or class, and gear. */
function gearToLay(actions: readonly Action[], cardOf: (id: string) => Card): Action[] {
  const plain = ofType(actions, "lay_down").filter(({ replaces }) => replaces === null);
  const ofKind = (kind: string) => plain.filter(({ card }) => cardOf(card).kind === kind);
  const roles = [ofKind("race"), ofKind("class")].filter((choices) => choices.length === 1);
  const items = ofKind("item").sort(
    (one, other) => (cardOf(other.card).bonus ?? 0) - (cardOf(one.card).bonus ?? 0),
  );
  return [...roles.flat(), ...ofKind("boon"), ...items];
}
