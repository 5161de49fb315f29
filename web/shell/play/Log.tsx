/** What has happened, in sentences. */
import { useState } from "preact/hooks";
import type { Tagged } from "../game-ui";
import { classes } from "../parts/classes";
import { useHold } from "../parts/hold";
import { useBox } from "../shelf";
import { useWords, type Words } from "../words";

const PAGE = 150;
const sentences = new WeakMap<Words, WeakMap<Tagged, string>>();

/** Empty for an event that is only there to be drawn. */
export function sentenceFor(event: Tagged, words: Words): string {
  const known = sentences.get(words) ?? new WeakMap<Tagged, string>();
  sentences.set(words, known);
  if (!known.has(event)) {
    const remark = "speaker" in event && { ...event, remark: words.term("remark", event) };
    known.set(event, remark ? words.say("said", remark) : words.term("event", event));
  }
  return known.get(event) as string;
}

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
  const lines = log.slice(first).map((event, index) => {
    const text = sentenceFor(event, words);
    const touched = seat !== null && ui.touches(event, seat);
    const secret = !open && ui.isSecret(event);
    // Secrets in a row share one cover, or the number of covers would tell a neighbour something.
    if (secret && index > 0 && ui.isSecret(log[first + index - 1] as Tagged)) return null;
    const number = first + index;
    return (
      (text || secret) && (
        <li key={number} class={classes(touched && "touched", "speaker" in event && "said")}>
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

/** The newest sentence that a neighbour may read, for a game to show on its table. */
export function useLatestNews(log: readonly Tagged[]): string {
  const words = useWords();
  const { ui } = useBox();
  const isNews = (event: Tagged) =>
    !ui.isSecret(event) && !("speaker" in event) && sentenceFor(event, words);
  const latest = log.findLast(isNews);
  return latest ? sentenceFor(latest, words) : "";
}

/** Reads new events out to a screen reader. */
export function Announcer({ log }: { log: readonly Tagged[] }) {
  const words = useWords();
  const { ui } = useBox();
  const first = Math.max(0, log.length - 12);
  return (
    <div class="unseen" role="log">
      {log.slice(first).map((event, index) => {
        const number = first + index;
        return !ui.isSecret(event) && <p key={number}>{sentenceFor(event, words)}</p>;
      })}
    </div>
  );
}
