/** Pass-and-play: a cover between the players who share a device. */
import { useState } from "preact/hooks";
import type { Update } from "../../generated/protocol";
import type { Shapes, Tagged, View } from "../game-ui";
import { useGame } from "../games";
import { useSession } from "../net/session";
import { Avatar } from "../ui/Avatar";
import { useWords } from "../words";
import { usePublicLines } from "./log/Log";
import { Notices, OfflineBanner, WindowTimer } from "./Notices";

export function useHandOver(update: Update, isPlaying: boolean) {
  const session = useSession();
  const own = session.ownSeats;
  /** Whoever last said that the device is in their hands. */
  const [holder, setHolder] = useState<number | null>(null);
  /** A look out of turn. Once it has begun, at `move`, it lasts until the game moves on. */
  const [visit, setVisit] = useState<{ seat: number; move?: number } | null>(null);

  const wanted = (): number | null => {
    if (visit && (visit.move ?? update.move) === update.move) return visit.seat;
    const asked = (update.view as View<Shapes>).waiting_for.filter((seat) => own.includes(seat));
    if (holder !== null && (isPlaying || !asked.length || asked.includes(holder))) return holder;
    return asked[0] ?? update.seat;
  };
  const seat = own.length > 1 && !update.over ? wanted() : null;
  // Once the cover is up the device may be in anyone's hands, so only a tap lifts it.
  if (seat !== null && holder !== null && seat !== holder) setHolder(null);
  return {
    to: seat === holder && seat === update.seat ? null : seat,
    accept: () => {
      if (seat === null || !session.send({ type: "focus", seat })) return;
      setHolder(seat);
      if (visit) setVisit({ seat: visit.seat, move: visit.move ?? update.move });
    },
    offer: (to: number) => setVisit({ seat: to }),
  };
}

/** The cover hides the table too, so it tells whoever comes next what they have missed. */
const LINES_RECALLED = 4;

interface Props {
  seat: number;
  log: readonly Tagged[];
  onReady: () => void;
}

export function PassDevice({ seat, log, onReady }: Props) {
  const lines = usePublicLines(log).slice(-LINES_RECALLED);
  const words = useWords();
  const character = useSession().table.match?.players[seat]?.character ?? "";
  return (
    <main class="page narrow dead-end hand-over">
      <OfflineBanner />
      <div class="bar cover-timer">
        <WindowTimer />
      </div>
      <Notices />
      <Avatar seat={seat} face={useGame().ui.faces[character]} />
      <h1>{words.say("hand-over", { seat })}</h1>
      <button type="button" class="button primary" onClick={onReady}>
        {words.say("hand-over-ready", { seat })}
      </button>
      <ol class="panel" aria-label={words.say("tab-log")}>
        {lines.map(({ number, text }) => (
          <li key={number}>{text}</li>
        ))}
      </ol>
    </main>
  );
}
