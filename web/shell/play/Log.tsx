/** What has happened, in sentences. */
import { useState } from "preact/hooks";
import type { Tagged } from "../game-ui";
import { classes } from "../parts/classes";
import { useHold } from "../parts/hold";
import { useBox } from "../shelf";
import { useWords } from "../words";
import { type Line, lastLines, sentenceFor } from "./lines";

const PAGE = 150;
/** Enough to reach back past what is secret, said or only drawn. */
const RECENT = 40;
const READ_OUT = 12;

interface Props {
  log: readonly Tagged[];
  seat: number | null;
  /** Nothing need be hidden from a neighbour. */
  open?: boolean;
}

export function Log({ log, seat, open }: Props) {
  const words = useWords();
  const { ui } = useBox();
  const [length, setLength] = useState(PAGE);
  const first = Math.max(0, log.length - length);
  const lines = lastLines(log, length, ui, words).map(({ number, events, text }) => {
    const event = events[0] as Tagged;
    const touched = seat !== null && events.some((one) => ui.touches(one, seat));
    const secret = !open && ui.isSecret(event);
    // Secrets in a row share one cover, or the number of covers would tell a neighbour something.
    if (secret && number > first && ui.isSecret(log[number - 1] as Tagged)) return null;
    return (
      (text || secret) && (
        <li
          key={number}
          class={classes(
            touched && "touched",
            "speaker" in event && "said",
            ui.isHeading?.(event) && "heading",
          )}
        >
          {secret ? <Secrets log={log} from={number} /> : text}
        </li>
      )
    );
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="log" tabIndex={0} aria-label={words.say("tab-log")}>
      <ol>{lines}</ol>
      {first > 0 && (
        <button type="button" class="button quiet" onClick={() => setLength(length + PAGE)}>
          {words.say("log-earlier")}
        </button>
      )}
    </section>
  );
}

function Secrets({ log, from }: { log: readonly Tagged[]; from: number }) {
  const words = useWords();
  const { ui } = useBox();
  const [held, handlers] = useHold();
  const run = () => {
    const end = log.findIndex((event, index) => index > from && !ui.isSecret(event));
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
  const { ui } = useBox();
  const isNews = (event: Tagged) => !ui.isSecret(event) && !("speaker" in event);
  const lines = lastLines(log, RECENT, ui, words);
  return lines.filter(({ events, text }) => text && events.every(isNews));
}

/** Reads new events out to a screen reader. */
export function Announcer({ log }: { log: readonly Tagged[] }) {
  const words = useWords();
  const { ui } = useBox();
  return (
    <div class="unseen" role="log">
      {lastLines(log, READ_OUT, ui, words).map(
        ({ number, events, text }) => !events.some(ui.isSecret) && <p key={number}>{text}</p>,
      )}
    </div>
  );
}
