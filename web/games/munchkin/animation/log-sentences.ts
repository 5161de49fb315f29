/** Asking everyone for help makes an offer to each rival, and the log should say so once. */
import type { Event } from "../../../generated/munchkin";
import { isSame, ofType } from "../../../shell/game-ui";
import type { Words } from "../../../shell/words";

export function inOneSentence(events: readonly Event[], words: Words): string | null {
  const made = ofType(events, "offer_made").map(({ offer }) => offer);
  const ended = ofType(events, "offer_ended");
  const run = made.length ? made : ended;
  const [first] = run;
  const target = [...new Set(run.map((one) => one.target))];
  if (!first || target.length < events.length) return null;
  if (!run.every((one) => isSame({ ...one, target }, { ...first, target }))) return null;
  const facts = { ...first, target };
  if (!("how" in facts)) return words.term("offer", facts);
  return words.say(facts.how === "declined" ? "offer-declined-by-all" : "event-offer-ended", facts);
}
