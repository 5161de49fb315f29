/** Shows events one after another, so that the table changes as things happen. */
import type { TableInfo, Update } from "../../generated/protocol";
import { type GameUi, type Shapes, type Tagged, uiOf, type View } from "../game-ui";
import { Observable } from "../observable";

const BEAT_MS = { slow: 900, normal: 600, fast: 280, instant: 0 };
const BUBBLE_MS = 6000;
/** Beyond this many beats behind, events are shown faster. */
const COMFORTABLE_BACKLOG = 16;

type Showing = Pick<Update, "game" | "view" | "events" | "prompt">;
type Step = { event: Tagged; final: View<Shapes> } | { reached: Showing };

export class Playback extends Observable {
  view: View<Shapes>;
  event: Tagged | null = null;
  /** For how many milliseconds `event` is shown. */
  duration = 0;
  log: Tagged[];
  /** The question as of the last update that was shown to its end. */
  promptId: string | null;
  /** What each seat has just said. */
  bubbles = new Map<number, Tagged>();
  /** Called as each event is shown, but not for those that are skipped. */
  onEvent: (event: Tagged) => void = () => {};
  /** Called for each event that arrives while the page is out of sight. */
  onMissed: (event: Tagged) => void = () => {};
  private readonly ui: GameUi;
  private steps: Step[] = [];
  private beatMs = 0;
  private timer = 0;

  constructor(first: Showing) {
    super();
    this.ui = uiOf(first.game);
    this.view = first.view as View<Shapes>;
    this.log = [...(first.events as Tagged[])];
    this.promptId = first.prompt?.id ?? null;
  }

  get isPlaying(): boolean {
    return this.timer !== 0;
  }

  play(update: Showing, pace: TableInfo["pace"]): void {
    this.beatMs = BEAT_MS[pace];
    this.queue(update);
    if (document.hidden) {
      for (const event of update.events as Tagged[]) this.onMissed(event);
      this.skip();
    } else if (!this.isPlaying) this.next();
  }

  catchUp(update: Showing): void {
    this.queue(update);
    this.skip();
  }

  skip(): void {
    this.stop();
    for (const step of this.steps.splice(0)) this.take(step);
    this.event = null;
    this.changed();
  }

  /** Only the event that is being shown. */
  skipEvent(): void {
    this.stop();
    this.next();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  private queue(update: Showing): void {
    const final = update.view as View<Shapes>;
    for (const event of update.events as Tagged[]) this.steps.push({ event, final });
    this.steps.push({ reached: update });
  }

  private next(): void {
    [this.timer, this.event] = [0, null];
    for (let step = this.steps.shift(); step; step = this.steps.shift()) {
      this.take(step);
      if (!("event" in step)) continue;
      this.bubble(step.event);
      this.onEvent(step.event);
      this.duration = this.ui.beats(step.event, step.final) * this.beatMs * this.haste();
      if (this.duration > 0) {
        [this.event, this.timer] = [step.event, setTimeout(() => this.next(), this.duration)];
        break;
      }
    }
    this.changed();
  }

  private take(step: Step): void {
    if ("event" in step) {
      this.view = this.ui.advance(this.view, step.event, step.final);
      this.log = [...this.log, step.event];
    } else {
      this.view = step.reached.view as View<Shapes>;
      this.promptId = step.reached.prompt?.id ?? null;
    }
  }

  private haste(): number {
    const beats = this.steps.map((step) => ("event" in step ? this.ui.beats(step.event) : 0));
    return Math.min(1, COMFORTABLE_BACKLOG / beats.reduce((sum, one) => sum + one, 1));
  }

  private bubble(event: Tagged): void {
    if (!("speaker" in event)) return;
    const speaker = event.speaker as number;
    this.bubbles.set(speaker, event);
    setTimeout(() => {
      if (this.bubbles.get(speaker) === event) this.bubbles.delete(speaker);
      this.changed();
    }, BUBBLE_MS);
  }
}
