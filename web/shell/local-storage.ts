/** What this browser remembers. Where storage is blocked, it lasts until the page is closed. */
import { closestLanguage, type Language } from "./language";
import { Observable, useWatch } from "./observable";

const PREFIX = `gamenight:1:${location.pathname}:`;

interface Remembered {
  language: Language;
  name: string;
  sound: boolean;
  music: boolean;
  vibration: boolean;
  title: boolean;
  coach: boolean;
  /** As `GAME:KEY`. */
  tipsSeen: string[];
  /** By table code, oldest first. */
  tokens: Record<string, string>;
  /** By table code: when it was last opened here, in ms. */
  visits: Record<string, number>;
  /** Tables that were removed from the front page. Their seats are kept. */
  unlisted: string[];
}

class Device extends Observable {
  private readonly memory: Remembered = {
    language: closestLanguage(navigator.languages),
    name: "",
    sound: true,
    music: false,
    vibration: true,
    title: true,
    coach: true,
    tipsSeen: [],
    tokens: {},
    visits: {},
    unlisted: [],
  };

  /** Read afresh each time, because another tab may have written. */
  get<K extends keyof Remembered>(key: K): Remembered[K] {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? this.memory[key];
    } catch {
      return this.memory[key];
    }
  }

  set<K extends keyof Remembered>(key: K, value: Remembered[K]): void {
    this.memory[key] = value;
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      // The copy in memory will do.
    }
    this.changed();
  }

  keepToken(code: string, token: string): void {
    this.set("tokens", { ...this.get("tokens"), [code]: token });
  }

  dropToken(code: string): void {
    const { [code]: _, ...others } = this.get("tokens");
    this.set("tokens", others);
  }

  /** Puts the table back on the front page, and forgets the dates of seats that are gone. */
  noteVisit(code: string): void {
    const tokens = this.get("tokens");
    const earlier = Object.entries(this.get("visits")).filter(([other]) => other in tokens);
    this.set("visits", { ...Object.fromEntries(earlier), [code]: Date.now() });
    this.set(
      "unlisted",
      this.get("unlisted").filter((other) => other !== code && other in tokens),
    );
  }
}

export const device = new Device();

export function useDevice(): Device {
  return useWatch(device);
}
