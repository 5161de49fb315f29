import type { AddressedEvent, Replay } from "../../generated/protocol";
import type { Shapes, Tagged, View } from "../game-ui";

const FORMAT = "gamenight-replay";
const NEWEST_VERSION = 1;

export interface Move {
  told: AddressedEvent[];
  events: Tagged[];
  waiting_for: number[];
  winners: number[];
  public: unknown;
  private: unknown[];
}

/** Whose eyes a replay is seen through: a seat's, a spectator's, or with everything open. */
export type Eyes = number | "public" | "all";

/** Fills in the parts that a move left unchanged. */
export function unpack(replay: Replay): Move[] {
  const moves: Move[] = [];
  for (const { events, frame } of replay.moves) {
    const before = moves.at(-1);
    moves.push({
      ...frame,
      told: events,
      events: events.map((told) => told.event as Tagged),
      public: frame.public ?? before?.public,
      private: frame.private.map((part, seat) => part ?? before?.private[seat]),
    });
  }
  return moves;
}

export function viewAt(move: Move, eyes: Eyes): View<Shapes> {
  const seat = typeof eyes === "number" ? eyes : null;
  const { waiting_for, winners } = move;
  return {
    seat,
    waiting_for,
    winners,
    public: move.public,
    private: move.private[seat ?? -1] ?? null,
  };
}

/** Private events speak to "you", so with everything open the hands are shown instead. */
export function eventsAt(move: Move, eyes: Eyes): Tagged[] {
  const isTold = ({ to }: AddressedEvent) =>
    to === "all" || to === eyes || (to === "nobody" && eyes === "all");
  return move.told.filter(isTold).map((told) => told.event as Tagged);
}

/** The replay in a file's text, or which message says why there is none. */
export function readReplay(text: string): Replay | "unreadable" | "newer" {
  try {
    const replay: Replay = JSON.parse(text);
    if (replay.format !== FORMAT) return "unreadable";
    if (replay.version > NEWEST_VERSION) return "newer";
    return replay.players.length && unpack(replay)[0]?.public ? replay : "unreadable";
  } catch {
    return "unreadable";
  }
}
