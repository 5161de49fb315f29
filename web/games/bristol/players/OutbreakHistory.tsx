/** What anyone could have noted down: each outbreak, who was in it, and what they said next. */
import type { Event, Outbreak } from "../../../generated/bristol";
import { useHold } from "../../../shell/ui/gestures/hold";
import { useWords } from "../../../shell/words";
import { EMBLEMS } from "../cards/pictures";
import { type Claim, isClaim, remarksInWords } from "../results/claims";
import { PawnFace } from "./Rider";

interface Entry {
  number: number;
  round: number;
  outbreak: Outbreak;
  /** This seat's own cards, if it was aboard. */
  exchange?: { gave: number[]; got: number[] };
  claims: Claim[];
}

function entriesOf(log: readonly Event[]): Entry[] {
  const entries: Entry[] = [];
  let [round, held, dealing] = [0, [] as number[], undefined as Entry | undefined];
  for (const event of log) {
    if (event.type === "round_began") [round, dealing] = [event.round, undefined];
    if (event.type === "outbreak" && event.riders.length) {
      dealing = { number: entries.length, round, outbreak: event, claims: [] };
      entries.push(dealing);
    }
    if (event.type === "symptoms_held") {
      if (dealing) dealing.exchange = { gave: held, got: event.symptoms };
      held = event.symptoms;
    }
    if (isClaim(event)) {
      // One made before its speaker was shown an outbreak says nothing about that outbreak.
      const own = entries.filter(({ outbreak }) => outbreak.riders.includes(event.speaker));
      own
        .slice(0, event.outbreaks_seen ?? undefined)
        .at(-1)
        ?.claims.push(event);
    }
  }
  return entries;
}

interface Props {
  log: readonly Event[];
  players: number;
  open: boolean;
}

export function OutbreakHistory({ log, players, open }: Props) {
  const words = useWords();
  const entries = entriesOf(log);
  if (!entries.length) return <p class="note">{words.say("notes-none")}</p>;
  return (
    <ol class="notes">
      {entries.reverse().map(({ number, round, outbreak, exchange, claims }) => (
        <li key={number}>
          <h3>
            {EMBLEMS[outbreak.cart]} {words.say("notes-outbreak", { round, ...outbreak })}
          </h3>
          <p class="company">
            {outbreak.riders.map((pawn) => (
              <span key={pawn}>
                <PawnFace pawn={pawn} players={players} /> {words.name(pawn)}
              </span>
            ))}
          </p>
          {[...remarksInWords(claims, words).entries()].map(([at, said]) => (
            <p key={at} class="note">
              {said}
            </p>
          ))}
          {exchange && <Exchange text={words.say("notes-exchange", exchange)} open={open} />}
        </li>
      ))}
    </ol>
  );
}

function Exchange({ text, open }: { text: string; open: boolean }) {
  const words = useWords();
  const [held, handlers] = useHold();
  return (
    <button type="button" class="button" aria-live="polite" {...handlers}>
      {held || open ? text : words.say("notes-hold")}
    </button>
  );
}
