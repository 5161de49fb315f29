/** The latest thing to happen, after what brought it about. */
import type { Event } from "../../../generated/munchkin";
import { ofType } from "../../../shell/game-ui";
import { useGame } from "../../../shell/games";
import { lastLines } from "../../../shell/play/log/log-lines";
import { useWords } from "../../../shell/words";
import { useCards, useTable } from "../context";

const RECENT = 40;
/** The table or the status line shows these already. */
const EVIDENT: Event["type"][] = [
  "fight_began",
  "strengths_changed",
  "declared",
  "declaration_cancelled",
  "offer_made",
  "fight_ended",
  "quip",
];
/** These make sense only with their cause. */
const EFFECTS: Event["type"][] = [
  "level_changed",
  "cards_drawn",
  "cards_received",
  "cards_parted",
  "cards_handed",
  "cards_taken",
  "cards_discarded",
  "hand_cards_passed",
  "treasure_shown",
  "sex_changed",
  "curse_ended",
  "die_rolled",
  "roll_changed",
  "monster_joined",
  "monster_left",
  "monster_avoided",
  "helper_left",
  "fight_handed_over",
  "died",
];

/** No card is half way through its effect. */
const AT_REST = ["door", "trouble", "loot", "end", "fight", "between"];

function isNews(event: Event): boolean {
  if (event.type === "offer_ended") return event.how !== "lapsed";
  return !EVIDENT.includes(event.type);
}

export function LatestEvent() {
  const words = useWords();
  const cardOf = useCards();
  const { ui } = useGame();
  const { view, log, event: shown } = useTable();
  const { waiting, unfolding, options, players } = view.public;
  if (view.seat !== null && players[view.seat]?.sex === null)
    return <p class="news">{words.say("news-goal", options)}</p>;
  const [met] = waiting.kind === "meeting" ? waiting.cards : [];
  if (met) return <p class="news">{cardOf(met).special[words.language]}</p>;

  /** Until something follows from an event, what it means. */
  const gloss = (event?: Event) => {
    if (event?.type === "door_opened" && waiting.kind === "trouble" && !unfolding)
      return words.say("news-kept");
    if (event?.type !== "card_played" && event?.type !== "curse_struck") return null;
    if (waiting.kind === "curse") return null;
    const hasPassed = !shown && AT_REST.includes(waiting.kind);
    const lasts = players[event.seat]?.curses.includes(event.card);
    if (event.type === "curse_struck" && hasPassed && !lasts) return words.say("news-harmless");
    const text = cardOf(event.card).special[words.language];
    return text && words.say("news-rule", { text });
  };
  const lines = lastLines(log.slice(-RECENT).filter(isNews), RECENT, ui, words);
  const cause = lines.findLast(({ events }) => !ofType(events as Event[], ...EFFECTS).length);
  const latest = lines.at(-1);
  return (
    <p class="news">
      {cause?.text} <b>{latest === cause ? gloss(cause?.events[0] as Event) : latest?.text}</b>
    </p>
  );
}
