/** What to tap next and the button that confirms it; at other times, what has just happened. */
import type { Action } from "../../../generated/bristol";
import { ofType } from "../../../shell/game-ui";
import { WindowButtons } from "../../../shell/play/actions/WindowButtons";
import { Warning } from "../../../shell/ui/Confirm";
import { classes } from "../../../shell/ui/classes";
import { CloseButton } from "../../../shell/ui/Icon";
import { useWords, type Words } from "../../../shell/words";
import { LatestEvent } from "../animation/LatestEvent";
import { useShortNames } from "../players/short-names";
import type { Props } from "../types";
import { Chances } from "./Chances";
import { moveFor, type Plan } from "./pending-choice";
import { labelFor } from "./status-and-tips";
import { WhipSheet } from "./WhipSheet";
import { perilOf, perilOfMove, withPeril } from "./warnings";

export function ActionBar(props: Props & { plan: Plan }) {
  const { view, actions, act, log, event, plan } = props;
  const words = useWords();
  const shortWords = useShortNames();
  const told = event?.type === "cart_left" ? log.slice(0, -1) : log;
  const label = (action: Action) => labelFor(action, view.seat, words);
  const whips = ofType(actions, "use_whip");
  const [whip] = whips;
  const finishes = plan.isBegun ? [] : ofType(actions, "end_turn", "stop_throwing", "allow");
  const others = plan.riderActions.filter((action) => action !== plan.ready);
  const { ready, pending } = plan;
  const dropPending = () => plan.askAbout(null);
  // A player's only answer needs no second thought.
  const isPerilous = (action: Action) => actions.length > 1 && perilOf(action, view, words);
  return (
    <>
      <div class={classes("action-bar", plan.chances && "with-chances")}>
        <div class="says" aria-live={actions.length ? "polite" : "off"}>
          {actions.length ? (
            <p>{instruction(props, shortWords)}</p>
          ) : (
            <LatestEvent log={told} players={view.public.players} />
          )}
          {plan.chances && <Chances choice={plan.chances} />}
        </div>
        <div class="answers">
          {!plan.using && plan.rider !== null && <CloseButton onClick={plan.clear} />}
          {others.map((action) => (
            <button
              key={label(action)}
              type="button"
              class="button"
              onClick={() =>
                moveFor(view.public, action)
                  ? plan.choose(plan.riderActions.indexOf(action))
                  : act(action)
              }
            >
              {label(action)}
            </button>
          ))}
          {plan.using && (
            <button type="button" class="button" onClick={plan.clear}>
              {words.say("cancel")}
            </button>
          )}
          <WindowButtons />
          {whip && (
            <button
              type="button"
              class="button danger"
              onClick={() => (whips.length > 1 ? plan.askAbout(whip) : act(whip))}
            >
              {label(whip)}
            </button>
          )}
          {[...finishes, ...(ready ? [ready] : [])].map((action) => (
            <button
              key="confirm"
              type="button"
              class={classes("button primary", action === ready && isPerilous(action) && "danger")}
              onClick={() => (isPerilous(action) ? plan.askAbout(action) : act(action))}
            >
              {label(action)}
            </button>
          ))}
        </div>
      </div>
      {pending?.type === "use_whip" && <WhipSheet {...props} onClose={dropPending} />}
      {pending && pending.type !== "use_whip" && (
        <Warning
          label={words.say("confirm-anyway", { action: label(pending) })}
          warning={perilOf(pending, view, words) ?? false}
          onConfirm={() => act(pending)}
          onClose={dropPending}
        />
      )}
    </>
  );
}

function instruction({ view, actions, log, plan }: Props & { plan: Plan }, words: Words): string {
  const table = view.public;
  const { ready } = plan;
  const peril = ready ? perilOf(ready, view, words) : null;
  const move = moveFor(table, ready);
  if (move) return withPeril(words.term("preview", move), peril, words);
  if (peril) return peril;
  if (table.announced) {
    const announcement = words.term("announcement", table.announced);
    const threat = withPeril(announcement, perilOfMove(table.announced, view, words), words);
    const cards = ofType(actions, "use_whip").map(({ card }) => card);
    return words.say("ask-whip", { threat, cards, costs: table.options.whip_costs_action });
  }
  if (ready?.type === "place_symptom") {
    const riders = table.carts.find(({ colour }) => colour === ready.cart)?.riders;
    return words.say("ask-hide", { ...ready, own: riders?.includes(view.seat ?? -1) });
  }
  if (plan.keepsADie) return words.say("ask-one-of-two");
  if (plan.rider !== null) return words.say("ask-ghost", { ghost: plan.rider });
  if (plan.isLocking) return words.say("ask-lock");
  if (plan.using) return words.term("aim", plan.using.remedy);
  if (table.phase === "main" && plan.dice.length)
    return words.say("ask-dice", { picked: plan.dice.length, enough: ready !== undefined });
  const full = ofType(actions, "draw_remedy").length === 0;
  const question = words.say(`ask-${table.phase}`, { ...table, ...table.options, full });
  const start = ofType(log, "turn_began", "action_forfeited").at(-1);
  if (table.phase !== "remedies" || start?.type !== "action_forfeited") return question;
  return words.say("two-sentences", { first: words.say("ask-forfeited"), second: question });
}
