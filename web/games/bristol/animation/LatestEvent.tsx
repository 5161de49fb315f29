/** What has just happened, in a whole sentence. */
import type { Event } from "../../../generated/bristol";
import { useLatestLine } from "../../../shell/play/log/Log";
import { PawnFace } from "../players/Rider";

export function LatestEvent({ log, players }: { log: readonly Event[]; players: number }) {
  const line = useLatestLine(log);
  const event = line?.events[0] as Event | undefined;
  const actor = event && ("pawn" in event ? event.pawn : "move" in event ? event.move.pawn : null);
  return (
    <>
      {typeof actor === "number" && <PawnFace pawn={actor} players={players} />}
      <p>{line?.text}</p>
    </>
  );
}
