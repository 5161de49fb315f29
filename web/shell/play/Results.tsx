/** Who won, how it went, and what next. */
import { useState } from "preact/hooks";
import type { Update } from "../../generated/protocol";
import { Honours } from "../evening/Honours";
import { Scoreboard, TV_SCORE_ROWS } from "../evening/Scoreboard";
import { SharePicture } from "../evening/SharePicture";
import type { Shapes, View } from "../game-ui";
import { useGame } from "../games";
import { api } from "../net/api";
import { useLoading } from "../net/loading";
import { useSession } from "../net/session";
import { unpack } from "../replay/unpack";
import { linkToReplayHere } from "../route";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Spinner } from "../ui/Spinner";
import { useWords } from "../words";
import { Face } from "./players";

export function Results({ update, tv }: { update: Update; tv: boolean }) {
  const words = useWords();
  const session = useSession();
  const { ui } = useGame();
  const [aside, setAside] = useState(false);
  const { game_id: gameId } = update;
  const story = useLoading(gameId, async () => unpack(await api.replay(gameId)));
  const { winners, seat } = update.view as View<Shapes>;
  const youWon = seat !== null && winners.includes(seat) && session.ownSeats.length === 1;
  const { score } = session.table;
  // A game that ended under the first release is not in the score.
  const result = score?.results.find(({ id }) => id === gameId);

  if (aside) {
    return (
      <button type="button" class="button primary results-again" onClick={() => setAside(false)}>
        {words.say("results")}
      </button>
    );
  }
  return (
    <section class="results" aria-label={words.say("results")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class={classes("results-story", result && "with-evening")} tabIndex={0}>
        <header>
          <Icon name={winners.length ? "gi:laurels-trophy" : "gi:tombstone"} />
          <h2>
            {youWon ? words.say("results-you-win") : words.say("results-winners", { winners })}
          </h2>
          <ul>
            {winners.map((winner) => (
              <li key={winner}>
                <Face seat={winner} />
                {words.name(winner)}
              </li>
            ))}
          </ul>
        </header>
        {score && result && (
          <div class="evening">
            {!tv && <SharePicture score={score} result={result} />}
            <Honours honours={score.honours} />
            <Scoreboard rows={tv ? TV_SCORE_ROWS : undefined} />
          </div>
        )}
        {story.value ? <ui.Summary moves={story.value} /> : !story.refusal && <Spinner />}
        {story.refusal && <p class="note">{words.term("refusal", story.refusal)}</p>}
      </div>
      {!tv && (
        <footer class="row">
          {session.isHost ? (
            <>
              <button
                type="button"
                class="button primary"
                onClick={() => session.send({ type: "start" })}
              >
                {words.say("results-rematch")}
              </button>
              <button
                type="button"
                class="button"
                onClick={() => session.send({ type: "back_to_lobby" })}
              >
                {words.say("results-lobby")}
              </button>
            </>
          ) : (
            <p class="note">{words.say("results-wait")}</p>
          )}
          <a class="button" href={linkToReplayHere(gameId)}>
            {words.say("results-replay")}
          </a>
          <button type="button" class="button" onClick={() => setAside(true)}>
            {words.say("results-table")}
          </button>
        </footer>
      )}
    </section>
  );
}
