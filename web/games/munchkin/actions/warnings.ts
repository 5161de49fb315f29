/** What is easily mis-tapped and cannot be undone, and what to say before it is done. */
import type { Action, Outcome } from "../../../generated/munchkin";
import { ofType } from "../../../shell/game-ui";
import type { AtTable } from "../context";
import type { MunchkinView } from "../types";
import { outcomeOf } from "./outcome-words";

export interface Warning {
  message: string;
  facts?: object;
}

export type Question = Pick<AtTable, "view" | "actions" | "preview">;

/** Whether these do harm is known only from their preview. */
const JUDGED_BY_PREVIEW: Action["type"][] = [
  "lay_down",
  "renounce",
  "play",
  "use_power",
  "join_fight",
  "choose_fate",
  "end_turn",
];

export function needsPreview(action: Action): boolean {
  return JUDGED_BY_PREVIEW.includes(action.type);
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

export function warningsFor(action: Action, question: Question): Warning[] {
  const outcome = needsPreview(action) && outcomeOf(action, question.preview);
  const message = plainWarning(action, question.view);
  return [
    message && { message },
    ...(outcome ? harmsOf(outcome, question) : []),
    action.type === "pass" && unusedRescue(question),
  ].filter((warning) => !!warning);
}

function plainWarning(action: Action, { seat, public: table, private: mine }: MunchkinView) {
  if (action.type === "cancel" && mine?.cancels_left === 1) return "warn-last-cancel";
  if (ofType([action], "begin_sale", "use_power").length && mine?.cancels_left === 0)
    return "warn-no-cancel";
  if (action.type === "declare" && action.outcome === "run" && table.offers.length)
    return "warn-run";
  return action.type === "play" && action.effect === "curse" && action.target === seat
    ? "warn-self"
    : null;
}

function harmsOf({ action, result }: Outcome, { view, actions }: Question) {
  const { seat, public: table } = view;
  const mine = result.changes.find((change) => change.seat === seat);
  // Bad Stuff is chosen from among harms, each of which is on its button.
  if (action.type === "choose_fate") return [mine?.dies && { message: "warn-death" }];
  const { races = [], classes = [] } = table.players[seat ?? 0] ?? {};
  const roles = mine?.lost.filter((card) => [...races, ...classes].includes(card)) ?? [];
  const isWeaker = mine && mine.strength < mine.strength_before;
  const { choice, winners } = result;
  // Once the turn is ended, nothing more can be laid.
  const canLay = ofType(actions, "lay_down").some(({ replaces }) => replaces === null);
  return [
    roles.length > 0 && { message: "warn-renounce", facts: { card: roles } },
    mine?.dies && { message: "warn-death" },
    isWeaker && { message: "warn-weaker", facts: { ...mine, before: mine.strength_before } },
    mine && mine.hand < 0 && { message: "warn-hand", facts: { count: -mine.hand } },
    helpsOwnMonster(result, view) && { message: "warn-own-foe" },
    winners.length > 0 &&
      !winners.includes(seat ?? -1) && { message: "warn-rival-wins", facts: { winners } },
    choice?.kind === "charity" && canLay && { message: "warn-charity", facts: choice },
  ];
}

/** Making a beaten monster stronger for more treasure is a plan, not a slip. */
function helpsOwnMonster({ fight: then }: Outcome["result"], view: MunchkinView): boolean {
  const now = view.public.fight;
  if (!now || !then || view.seat === null || !then.fighters.includes(view.seat)) return false;
  const isWorse = then.players - then.monsters < now.players - now.monsters;
  return isWorse && !(then.winning && then.treasures > now.treasures);
}

/** In these windows, whatever can be used at all can change the outcome. */
function unusedRescue({ view, actions }: Question): Warning | null {
  const harm = harmOfPassing(view);
  const paidFor = view.private?.picking?.paying_for;
  const uses = paidFor ? [paidFor] : ofType(actions, "play", "use_power");
  const cards = [...new Set(uses.map(({ card }) => card))];
  return harm && cards.length ? { message: "warn-rescue", facts: { ...harm, cards } } : null;
}
