/** What has just happened. A reroll, the commonest thing, is shown in dice. */
import type { Die, Event } from "../../../generated/bristol";
import { useLatestLine } from "../../../shell/play/log/Log";
import { useWords } from "../../../shell/words";
import { DieFace } from "../board/Dice";
import { PawnFace } from "../players/Rider";

export function LatestEvent({ log, players }: { log: readonly Event[]; players: number }) {
  const words = useWords();
  const line = useLatestLine(log);
  const event = line?.events[0] as Event | undefined;
  const actor = event && ("pawn" in event ? event.pawn : "move" in event ? event.move.pawn : null);
  return (
    <>
      {typeof actor === "number" && <PawnFace pawn={actor} players={players} />}
      {event?.type === "rerolled" ? (
        <p class="throw" role="img" aria-label={line?.text}>
          <span class="name">{words.say("news-rerolls", event)}</span>
          <Faces dice={event.before} />→<Faces dice={event.after} />
        </p>
      ) : (
        <p>{line?.text}</p>
      )}
    </>
  );
}

function Faces({ dice }: { dice: Die[] }) {
  return [...dice.entries()].map(([at, die]) => (
    <span key={at} class={`small-die ${die.colour}`}>
      <DieFace die={die} />
    </span>
  ));
}
