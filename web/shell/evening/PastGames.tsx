import "./evening.css";
import { useGameList } from "../games";
import { useSession } from "../net/session";
import { linkToReplayHere } from "../route";
import { Avatar } from "../ui/Avatar";
import { useWords } from "../words";
import { faceOf, useScoreWords } from "./score-words";

const DAY = { month: "short", day: "numeric" } as const;

/** The latest first, each with its winners and a link to its replay. */
export function PastGames({ rows }: { rows?: number }) {
  const words = useWords();
  const { games } = useGameList();
  const { past_games: past, score } = useSession().table;
  const said = useScoreWords(score);
  if (!past.length) return null;
  const latest = [...past].reverse().slice(0, rows);
  return (
    <section class="panel past-games">
      <h2>{words.say("past-games")}</h2>
      <ol>
        {latest.map(({ id, game, unfinished }) => {
          const result = score?.results.find((one) => one.id === id);
          const winners = said && result?.winners.map(said.nameOf);
          return (
            <li key={id}>
              <a href={linkToReplayHere(id)}>
                <span>
                  <small>
                    {games.find((one) => one.name === game)?.title[words.language]}
                    {result &&
                      ` · ${new Date(result.ended * 1000).toLocaleDateString(words.language, DAY)}`}
                  </small>
                  {unfinished && words.say("past-unfinished")}
                  {winners && (
                    <b>
                      {words.say("past-winners", {
                        names: words.join(winners),
                        count: winners.length,
                      })}
                    </b>
                  )}
                </span>
                {result?.winners.slice(0, 3).map((who) => (
                  <Avatar key={who.id} seat={who.seat} face={faceOf(who)} />
                ))}
                <em>{words.say("past-replay")}</em>
              </a>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
