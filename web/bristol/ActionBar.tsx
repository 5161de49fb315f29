/** What to tap next and the button that confirms it; at other times, what has just happened. */
import type { Action } from "../generated/bristol";
import { ofType } from "../shell/game-ui";
import { CloseButton } from "../shell/parts/Icon";
import { useLatestNews } from "../shell/play/Log";
import { WindowButtons } from "../shell/play/Notices";
import { useWords, type Words } from "../shell/words";
import { moveFor, type Plan } from "./plan";
import type { Props } from "./types";

export function ActionBar(props: Props & { plan: Plan }) {
  const { view, actions, act, log, plan } = props;
  const words = useWords();
  const news = useLatestNews(log);
  const label = (action: Action) => labelFor(action, view.seat, words);
  const whips = ofType(actions, "use_whip").slice(0, 1);
  const finishes = plan.isBegun ? [] : ofType(actions, "end_turn", "stop_throwing", "allow");
  const others = plan.riderActions.filter((action) => action !== plan.ready);
  const ready = plan.ready;
  return (
    <div class="action-bar">
      <p>{actions.length ? instruction(props, words) : news}</p>
      {!plan.using && plan.rider !== null && <CloseButton onClick={plan.clear} />}
      {others.map((action) => (
        <button
          key={label(action)}
          type="button"
          class="button"
          onClick={() => plan.choose(plan.riderActions.indexOf(action))}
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

function labelFor(action: Action, seat: number | null, words: Words): string {
  if (action.type === "push" && action.rider === seat) return words.say("do-jump");
  return words.term("do", action);
}

function instruction({ view, plan }: Props & { plan: Plan }, words: Words): string {
  const table = view.public;
  const move = moveFor(table, plan.ready);
  if (move) return words.term("preview", move);
  if (table.announced) return words.term("announcement", table.announced);
  if (plan.rider !== null) return words.say("ask-ghost", { ghost: plan.rider });
  if (plan.using) return words.term("aim", plan.using.remedy);
  if (table.phase === "main" && plan.dice.length)
    return words.say("ask-dice", { picked: plan.dice.length });
  return words.say(`ask-${table.phase}`, table);
}
