/** Formats the Fluent catalogues, with the functions that `gamenight/words/formatter.py` explains. */

import type { FluentValue } from "@fluent/bundle";
import { FluentBundle, FluentNumber, type FluentResource, FluentType } from "@fluent/bundle";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "./language";

/** Carries a list or a struct through Fluent. */
class Compound extends FluentType<unknown> {
  toString(): string {
    return "";
  }
}

function toFluent(value: unknown): FluentValue {
  if (typeof value === "number") return new FluentNumber(value);
  if (value === null || value === undefined) return "none";
  return typeof value === "object" ? new Compound(value) : String(value);
}

/** Goes round a card's id in a linked sentence. It is random, so no player's name can hold it. */
const CARD_MARK = `\ufdd0${Math.random()}\ufdd1`;

/** The text of a linked sentence, and the ids of its cards, by turns. */
export function splitAtCards(sentence: string): string[] {
  return sentence.split(CARD_MARK);
}

export class Words {
  private readonly bundle: FluentBundle;
  private linkedWords: Words | undefined;

  constructor(
    readonly language: Language,
    readonly resources: readonly FluentResource[],
    private readonly names: readonly string[] = [],
    private readonly cardNames: ReadonlyMap<string, string> = new Map(),
    private readonly marksCards = false,
  ) {
    const plain = (values: FluentValue[]) => values.map((value) => value.valueOf());
    this.bundle = new FluentBundle(language, {
      useIsolating: false,
      functions: {
        NAME: (values) => this.each(plain(values)[0], (seat) => this.name(seat as number)),
        CARD: (values) => this.each(plain(values)[0], (card) => this.card(card as string)),
        SAY: (values) => this.term(plain(values)[0] as string, plain(values)[1]),
        COUNT: (values) => toFluent((plain(values)[0] as unknown[]).length),
        SAME: (values) => toFluent(plain(values)[0] === plain(values)[1]),
      },
    });
    for (const resource of resources) this.bundle.addResource(resource, { allowOverrides: true });
  }

  /** The same words with each card marked, for `Sentence` to show as a name that can be tapped. */
  get linked(): Words {
    if (this.marksCards) return this;
    this.linkedWords ??= new Words(this.language, this.resources, this.names, this.cardNames, true);
    return this.linkedWords;
  }

  has(id: string): boolean {
    return this.bundle.hasMessage(id.replaceAll("_", "-"));
  }

  say(id: string, variables: object = {}): string {
    const pattern = this.bundle.getMessage(id.replaceAll("_", "-"))?.value;
    if (pattern === undefined || pattern === null) {
      console.error(`${this.language} has no message ${id}`);
      return id;
    }
    const entries = Object.entries(variables).map(([name, value]) => [name, toFluent(value)]);
    const errors: Error[] = [];
    const text = this.bundle.formatPattern(pattern, Object.fromEntries(entries), errors);
    if (errors.length) console.error(`${this.language} message ${id}: ${errors[0]}`);
    return text;
  }

  /** What `SAY(prefix, value)` gives in a catalogue. */
  term(prefix: string, value: unknown): string {
    return this.each(value, (item) => {
      if (typeof item !== "object" || item === null) return this.say(`${prefix}-${item ?? "none"}`);
      const id = "type" in item ? `${prefix}-${item.type}` : prefix;
      return this.say(id, item);
    });
  }

  /** Numbers past the last seat are figures that the rules move, which the game names. */
  name(seat: number): string {
    return this.names[seat] ?? this.say("figure-name", { number: seat - this.names.length + 1 });
  }

  card(id: string): string {
    const name = this.cardNames.get(id);
    return name !== undefined && this.marksCards ? CARD_MARK + id + CARD_MARK : (name ?? id);
  }

  join(items: readonly string[]): string {
    if (items.length < 2) return items.join("");
    const head = items.slice(0, -1).join(this.say("list-comma"));
    return this.say("list-and", { head, last: items.at(-1) });
  }

  private each(value: unknown, wordFor: (item: unknown) => string): string {
    return Array.isArray(value) ? this.join(value.map(wordFor)) : wordFor(value);
  }
}

export const WordsContext = createContext(new Words("en", []));

export function useWords(): Words {
  return useContext(WordsContext);
}
