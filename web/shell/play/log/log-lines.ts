/** Events as sentences. Several that tell of one thing share a line. */
import type { GameUi, Tagged } from "../../game-ui";
import type { Words } from "../../words";

export interface Line {
  /** The place of its first event in the log. */
  number: number;
  events: Tagged[];
  /** Empty for an event that is only there to be drawn. */
  text: string;
}

const sentences = new WeakMap<Words, WeakMap<Tagged, string>>();

export function sentenceFor(event: Tagged, words: Words, ui?: GameUi): string {
  const known = sentences.get(words) ?? new WeakMap<Tagged, string>();
  sentences.set(words, known);
  if (!known.has(event)) {
    const remark = "speaker" in event && { ...event, remark: words.term("remark", event) };
    const special = remark ? words.say("said", remark) : ui?.retell?.(event, words);
    known.set(event, special ?? words.term("event", event));
  }
  return known.get(event) as string;
}

/** The lines for the last `count` events. */
export function lastLines(log: readonly Tagged[], count: number, ui: GameUi, words: Words): Line[] {
  const first = Math.max(0, log.length - count);
  const lines: Line[] = [];
  for (const [index, event] of log.slice(first).entries()) {
    const last = lines.at(-1);
    const shared = last && ui.inOneSentence?.([...last.events, event], words);
    if (last && shared) [last.events, last.text] = [[...last.events, event], shared];
    else
      lines.push({ number: first + index, events: [event], text: sentenceFor(event, words, ui) });
  }
  return lines;
}

/** A turn or a round. What came before the first has no heading. */
interface Part {
  heading: Line | null;
  lines: Line[];
}

export function underHeadings(lines: readonly Line[], ui: GameUi): Part[] {
  const parts: Part[] = [];
  for (const line of lines) {
    const last = parts[parts.length - 1];
    if (ui.isHeading?.(line.events[0] as Tagged)) parts.push({ heading: line, lines: [] });
    else if (last) last.lines.push(line);
    else parts.push({ heading: null, lines: [line] });
  }
  return parts;
}
