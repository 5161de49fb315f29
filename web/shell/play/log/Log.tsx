/** What has happened, in sentences. */
import { useContext, useMemo, useState } from "preact/hooks";
import type { Tagged } from "../../game-ui";
import { useGame } from "../../games";
import { SessionContext } from "../../net/session";
import { classes } from "../../ui/classes";
import { useHold } from "../../ui/gestures/hold";
import { Sentence } from "../../ui/Sentence";
import { useWords } from "../../words";
import { Face } from "../players";
import { type Line, lastLines, sentenceFor, underHeadings } from "./log-lines";

const PAGE = 150;
/** Enough to reach back past what is said or only drawn. */
const RECENT = 40;
const READ_OUT = 12;

interface Props {
  log: readonly Tagged[];
  seat: number | null;
  /** Nothing need be hidden from a neighbour. */
  open?: boolean;
}

/** As the engine marks it. An event of any other type is a secret. */
function useIsPublic(): (event: Tagged) => boolean {
  const types = useGame().info.public_events;
  return useMemo(() => {
    const known = new Set(types);
    return (event) => known.has(event.type);
  }, [types]);
}

/** Whether an event may be shown or spoken without being asked for. */
export function useIsOpen(): (event: Tagged) => boolean {
  const isPublic = useIsPublic();
  const { showsHandOpenly } = useGame().ui;
  const isShared = (useContext(SessionContext)?.ownSeats.length ?? 0) > 1;
  return showsHandOpenly && !isShared ? () => true : isPublic;
}

export function Log({ log, seat, open }: Props) {
  const words = useWords();
  const { ui } = useGame();
  const isOpen = useIsOpen();
  const [length, setLength] = useState(PAGE);
  const first = Math.max(0, log.length - length);
  const item = ({ number, events, text }: Line) => {
    const touched = seat !== null && events.some((one) => ui.touches(one, seat));
    const secret = !open && !events.every(isOpen);
    // Secrets in a row share one cover, or the number of covers would tell a neighbour something.
    if (secret && number > first && !isOpen(log[number - 1] as Tagged)) return null;
    return (
      (text || secret) && (
        <li
          key={number}
          class={classes(touched && "touched", "speaker" in (events[0] as Tagged) && "said")}
        >
          {secret ? <Secrets log={log} from={number} /> : <Sentence text={text} />}
        </li>
      )
    );
  };
  const parts = underHeadings(lastLines(log, length, ui, words.linked), ui);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="log" tabIndex={0} aria-label={words.say("tab-log")}>
      <div>
        {parts.map(({ heading, lines }) => (
          <div key={heading?.number} class="log-part">
            {heading && <Heading {...heading} />}
            <ol>{lines.map(item)}</ol>
          </div>
        ))}
      </div>
      {first > 0 && (
        <button type="button" class="button quiet" onClick={() => setLength(length + PAGE)}>
          {words.say("log-earlier")}
        </button>
      )}
    </section>
  );
}

function Heading({ events: [event], text }: Line) {
  return (
    <h3>
      {event && "seat" in event && <Face seat={event.seat as number} />}
      <span>
        <Sentence text={text} />
      </span>
    </h3>
  );
}

function Secrets({ log, from }: { log: readonly Tagged[]; from: number }) {
  const words = useWords();
  const isPublic = useIsPublic();
  const [held, handlers] = useHold();
  const run = () => {
    const end = log.findIndex((event, index) => index > from && isPublic(event));
    return log.slice(from, end < 0 ? undefined : end).map((event) => sentenceFor(event, words));
  };
  return (
    <button type="button" class="secret" aria-live="polite" {...handlers}>
      {held ? run().join(" ") : words.say("log-secret")}
    </button>
  );
}

/** The newest line that a neighbour may read, for a game to show on its table. */
export function useLatestLine(log: readonly Tagged[]): Line | undefined {
  return usePublicLines(log).at(-1);
}

/** The latest lines, without what was secret or only said. */
export function usePublicLines(log: readonly Tagged[]): Line[] {
  const words = useWords();
  const { ui } = useGame();
  const lines = lastLines(log.filter(useIsPublic()), RECENT, ui, words);
  return lines.filter(({ events, text }) => text && !events.some((one) => "speaker" in one));
}

/** Reads new events out to a screen reader. */
export function Announcer({ log }: { log: readonly Tagged[] }) {
  const words = useWords();
  const { ui } = useGame();
  const isOpen = useIsOpen();
  return (
    <div class="unseen" role="log">
      {lastLines(log.filter(isOpen), READ_OUT, ui, words).map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}
