import { useSession } from "../net/session";
import { useWords } from "../words";

/** Why the players find themselves back in the lobby. */
export function EndedNotice() {
  const words = useWords();
  const past = useSession().table.past_games;
  if (!past[past.length - 1]?.unfinished) return null;
  return (
    <p class="notice" role="status">
      {words.say("lobby-ended")}
    </p>
  );
}
