/** What is easily mis-tapped and cannot be undone, and what to say before it is done. */
import type { Action } from "../../../generated/munchkin";
import { isSame, ofType } from "../../../shell/game-ui";
import type { AtTable } from "../context";
import type { MunchkinView } from "../types";

export interface Warning {
  message: string;
  facts?: object;
}

/** If passing would let harm befall the reader: which, and the card that does it. */
export function harmOfPassing({ seat, public: table }: MunchkinView) {
  const { waiting, roll, fight } = table;
  if (waiting.kind === "curse" && waiting.seat === seat)
    return { harm: "curse", card: waiting.cards[0] };
  if (waiting.kind !== "roll" || !roll || roll.seat !== seat) return null;
  if (roll.needs === null || roll.total >= roll.needs) return null;
  const monster = fight?.foes.find(({ foe }) => foe === roll.foe);
  return monster ? { harm: "caught", card: monster.card } : { harm: "failure" };
}

export function warningsFor(action: Action, table: AtTable): Warning[] {
  const message = plainWarning(action, table.view);
  const setback = table.preview?.setbacks.find((one) => isSame(one.action, action));
  const before = table.view.public.players[table.view.seat ?? 0]?.strength;
  return [
    message && { message, facts: action },
    setback && { message: "warn-weaker", facts: { ...setback, before } },
    action.type === "pass" && unusedRescue(table),
    action.type === "end_turn" && avoidableCharity(table),
  ].filter((warning) => !!warning);
}

function plainWarning(action: Action, { seat, public: table, private: mine }: MunchkinView) {
  if (action.type === "cancel" && mine?.cancels_left === 1) return "warn-last-cancel";
  if (action.type === "begin_sale" && mine?.cancels_left === 0) return "warn-no-cancel";
  if (action.type === "declare" && action.outcome === "run" && table.offers.length)
    return "warn-run";
  if (action.type === "renounce") return "warn-renounce";
  if (action.type === "lay_down" && action.replaces) return "warn-replace";
  if (action.type === "choose_fate" && action.loses === "life") return "warn-death";
  if (action.type === "use_power" && action.effect === "remove_monster") return "warn-cost";
  if (action.type === "play" && action.effect === "curse" && action.target === seat)
    return "warn-self";
  const isFighting = seat !== null && [table.fight?.fighter, table.fight?.helper].includes(seat);
  if (action.type === "play" && action.side === "monsters" && isFighting) return "warn-own-foe";
  return action.type === "use_power" && mine?.cancels_left === 0 ? "warn-no-cancel" : null;
}

/** In these windows, whatever can be used at all can change the outcome. */
function unusedRescue({ view, actions }: AtTable): Warning | null {
  const harm = harmOfPassing(view);
  const paidFor = view.private?.picking?.paying_for;
  const uses = paidFor ? [paidFor] : ofType(actions, "play", "use_power");
  const cards = [...new Set(uses.map(({ card }) => card))];
  return harm && cards.length ? { message: "warn-rescue", facts: { ...harm, cards } } : null;
}

/** Once the turn is ended, nothing more can be laid or sold. */
function avoidableCharity({ view, actions }: AtTable): Warning | null {
  const me = view.public.players[view.seat ?? 0];
  const excess = me ? me.hand - me.hand_limit : 0;
  const canLay = ofType(actions, "lay_down").some(({ replaces }) => replaces === null);
  return excess > 0 && canLay ? { message: "warn-charity", facts: { excess } } : null;
}
