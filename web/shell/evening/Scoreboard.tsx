import "./evening.css";
import { useSession } from "../net/session";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { useWords } from "../words";
import { faceOf, useScoreWords } from "./score-words";

export const TV_SCORE_ROWS = 6;

/** Wins, streaks and grudges at this table. A screen that cannot scroll limits the `rows`. */
export function Scoreboard({ rows }: { rows?: number | undefined }) {
  const words = useWords();
  const { score } = useSession().table;
  const said = useScoreWords(score);
  if (!score || !said) return null;
  return (
    <section class="scoreboard">
      <h3>{words.say("score-after", score)}</h3>
      <ol>
        {said.lines.slice(0, rows).map(({ who, name, place, run, wins, games }) => (
          <li key={who.id}>
            <span class="score-place">
              {place === 1 && wins > 0 && <Icon name="gi:trophy-cup" />}
              <span class={place === 1 && wins > 0 ? "unseen" : ""}>{place}</span>
            </span>
            <Avatar seat={who.seat} face={faceOf(who)} />
            <span class="score-name">
              <span>
                {name} {who.name === null && <small>{words.say("score-bot")}</small>}
              </span>
              {run && <small>{run}</small>}
            </span>
            <b>{words.say("score-wins", { wins })}</b>
            <small>{words.say("score-games", { games })}</small>
          </li>
        ))}
      </ol>
      <ul>
        {said.rivalries.map((sentence) => (
          <li key={sentence}>
            <Icon name="gi:voodoo-doll" />
            {sentence}
          </li>
        ))}
      </ul>
    </section>
  );
}
