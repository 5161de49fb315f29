/** What to tap next and the button that confirms it; at other times, what has just happened. */
import type { Action } from "../generated/bristol";
import { ofType } from "../shell/game-ui";
import { CloseButton } from "../shell/parts/Icon";
import { WindowButtons } from "../shell/play/Notices";
import { useWords, type Words } from "../shell/words";
import { labelFor } from "./guidance";
import { News } from "./News";
import { moveFor, type Plan } from "./plan";
import type { Props } from "./types";

export function ActionBar(props: Props & { plan: Plan }) {
  const { view, actions, act, log, plan } = props;
  const words = useWords();
  const label = (action: Action) => labelFor(action, view.seat, words);
  const whips = ofType(actions, "use_whip").slice(0, 1);
  const finishes = plan.isBegun ? [] : ofType(actions, "end_turn", "stop_throwing", "allow");
  const others = plan.riderActions.filter((action) => action !== plan.ready);
  const ready = plan.ready;
  return (
    <div class="action-bar">
      {actions.length ? (
        <p>{instruction(props, words)}</p>
      ) : (
        <News log={log} players={view.public.players} />
      )}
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
      {whips.map((whip) => (
        <button key="whip" type="button" class="button danger" onClick={() => act(whip)}>
          {label(whip)}
        </button>
      ))}
      {[...finishes, ...(ready ? [ready] : [])].map((action) => (
        <button key="confirm" type="button" class="button primary" onClick={() => act(action)}>
          {label(action)}
        </button>
      ))}
    </div>
  );
}

function instruction({ view, actions, plan }: Props & { plan: Plan }, words: Words): string {
  const table = view.public;
  const move = moveFor(table, plan.ready);
  if (move) return words.term("preview", move);
  if (table.announced) {
    const threat = words.term("announcement", table.announced);
    const armed = ofType(actions, "use_whip").length > 0;
    return words.say("ask-whip", { threat, armed, costs: table.options.whip_costs_action });
  }
  if (plan.rider !== null) return words.say("ask-ghost", { ghost: plan.rider });
  if (plan.using) return words.term("aim", plan.using.remedy);
  if (table.phase === "main" && plan.dice.length)
    return words.say("ask-dice", { picked: plan.dice.length });
  const full = ofType(actions, "draw_remedy").length === 0;
  return words.say(`ask-${table.phase}`, { ...table, full });
}
