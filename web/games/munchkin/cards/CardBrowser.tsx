/** A whole card, with the way to those beside it: arrows, a swipe, or the arrow keys. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../../shell/ui/classes";
import { useWords } from "../../../shell/words";
import { FullCard } from "./CardFace";

const SWIPE_PX = 40;
const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  id: string;
  /** All that can be turned to, in order. */
  cards: readonly string[];
  onTurn: (id: string) => void;
  children: ComponentChildren;
}

export function CardBrowser({ id, cards, onTurn, children }: Props) {
  const words = useWords();
  const root = useRef<HTMLDivElement>(null);
  const start = useRef<{ x: number; y: number } | null>(null);
  const at = cards.indexOf(id);
  const canTurn = at >= 0 && cards.length > 1;
  const turn = (step: number) =>
    canTurn && onTurn(cards[(at + step + cards.length) % cards.length] ?? id);

  useLayoutEffect(() => {
    const dialog = root.current?.closest("dialog");
    const onKey = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const step = KEYS[event.key];
      if (!step || !canTurn || event.altKey || target.closest("dialog") !== dialog) return;
      event.preventDefault();
      // The focus must not stay on an action, which would now be another card's.
      root.current?.querySelector<HTMLElement>(step > 0 ? ".turn.next" : ".turn.previous")?.focus();
      turn(step);
    };
    dialog?.addEventListener("keydown", onKey);
    return () => dialog?.removeEventListener("keydown", onKey);
  });

  const endSwipe = ({ clientX, clientY }: PointerEvent) => {
    if (!start.current) return;
    const [across, down] = [clientX - start.current.x, clientY - start.current.y];
    start.current = null;
    if (Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down))) turn(across < 0 ? 1 : -1);
  };
  const arrow = (way: "previous" | "next", step: number, path: string) =>
    canTurn && (
      <button
        type="button"
        class={`turn ${way}`}
        aria-label={words.term("card", way)}
        onClick={() => turn(step)}
      >
        <svg viewBox="0 0 16 28" aria-hidden="true">
          <path d={path} />
        </svg>
      </button>
    );
  return (
    <div ref={root} class={classes("card-browser", canTurn && "turns")}>
      {arrow("previous", -1, "M13 3L3 14l10 11")}
      <div
        class="shown"
        aria-live="polite"
        onPointerDown={({ clientX: x, clientY: y }) => {
          start.current = { x, y };
        }}
        onPointerUp={endSwipe}
      >
        <FullCard key={id} id={id} />
      </div>
      {arrow("next", 1, "M3 3l10 11L3 25")}
      <div key={id} class="uses">
        {children}
      </div>
    </div>
  );
}
