/** Sentences that say more, or say it more briefly, than the catalogue's `event-TYPE` can. */
import type { Advance, Die, Event } from "../../../generated/bristol";
import { isSame } from "../../../shell/game-ui";
import type { Words } from "../../../shell/words";

export function retell(event: Event, words: Words): string | null {
  if (event.type === "rerolled") {
    const [before, after] = [event.before, event.after].map((dice) => diceInWords(dice, words));
    return words.say("log-rerolled", { pawn: event.pawn, before, after });
  }
  if (event.type === "dice_locked") {
    return words.say("log-locked", { pawn: event.pawn, dice: diceInWords(event.faces, words) });
  }
  if (event.type !== "carts_moved") return null;
  const ties = event.carts.slice(1).flatMap((behind, place) => {
    const ahead = event.carts[place] as Advance;
    if (ahead.space !== behind.space) return [];
    const overtook = ahead.steps > behind.steps;
    return words.say("log-tie", { ahead: ahead.cart, behind: behind.cart, overtook });
  });
  return words.term("event", event) + ties.join("");
}

/** A move that nobody whipped needs no line for its announcement. */
export function inOneSentence(events: readonly Event[], words: Words): string | null {
  const isUnopposed = isSame(
    events.map(({ type }) => type),
    ["move_announced", "moved"],
  );
  return isUnopposed ? words.term("event", events[1]) : null;
}

export function diceInWords(dice: Die[], words: Words): string {
  const isPair = dice.length === 2 && isSame(dice[0], dice[1]);
  return isPair ? words.term("face-pair", dice[0]) : words.term("face", dice);
}
