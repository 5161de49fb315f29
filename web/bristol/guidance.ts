/** What the game waits for, and which rule a newcomer needs next. */
import type { Action, Event } from "../generated/bristol";
import { ofType } from "../shell/game-ui";
import type { Words } from "../shell/words";
import { facesOutbreak } from "./dice-facts";
import type { BristolView } from "./types";

const NEAR_THE_GATE = 4;

export function status({ seat, waiting_for, public: table }: BristolView, words: Words): string {
  if (table.ending) return words.term("ending", table.ending);
  if (table.turn === null) return words.say("status-between", { round: table.round });
  if (table.phase === "whip") {
    if (seat !== null && waiting_for.includes(seat)) return words.say("status-you-whip");
    return words.say("status-whip", { seats: waiting_for });
  }
  if (table.turn === seat) return words.term("status-you", table.phase);
  return words.say("status-turn", { pawn: table.turn });
}

/** None depends on a secret, because a neighbour can see the screen. */
export function tips(
  view: BristolView,
  actions: readonly Action[],
  log: readonly Event[],
): string[] {
  const { seat, public: table } = view;
  if (seat === null) return [];
  const cart = table.carts.find(({ riders }) => riders.includes(seat));
  const isMain = ofType(actions, "reroll").length > 0;
  const outbreaks = ofType(log, "outbreak").filter(({ riders }) => riders.includes(seat));
  const lead = table.carts[0]?.space ?? 0;
  const due = {
    whip: table.phase === "whip" && actions.length > 0,
    goal: table.round === 1,
    health: table.round <= 2,
    turn: isMain,
    rats: cart && facesOutbreak(table, cart.colour),
    outbreak: outbreaks.length > 0,
    remedies: table.phase === "remedies" && actions.length > 0,
    moves: isMain && table.round > 1 && table.moves.length > 0,
    ghosts: table.players < table.pawns.length && table.round > 1,
    talk: table.players > 1 && table.round > 2 && cart,
    gate: table.options.track_length - lead <= NEAR_THE_GATE,
    out: table.pawns[seat]?.is_out,
  };
  return Object.entries(due).flatMap(([tip, isDue]) => (isDue ? [tip] : []));
}

/** On the screen the dice have faces rather than numbers. */
export function actionInWords(action: Action, view: BristolView, words: Words): string {
  if (!("dice" in action)) return words.term("action", action);
  const faces = action.dice.map((position) => view.public.dice[position]);
  return words.say("hint-dice", { verb: words.term("do", action), faces, kind: action.type });
}
