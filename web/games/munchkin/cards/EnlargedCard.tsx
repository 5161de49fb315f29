/** The card under a sliding finger, a mouse or the keyboard's focus, shown whole. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { FullCard } from "./CardFace";

/** A quick tap, or a mouse on its way elsewhere, enlarges nothing. */
const DELAY_MS = 160;
const MARGIN = 8;

interface Enlarged {
  id: string;
  button: Element;
  /** A finger would hide a card that lay over the others. */
  byFinger: boolean;
}

/** The handlers go on the parent of the cards' buttons. They never take an action. */
export function useEnlarging() {
  const [enlarged, setEnlarged] = useState<Enlarged | null>(null);
  const timer = useRef(0);
  const wanted = useRef<Element | null>(null);
  useEffect(() => () => clearTimeout(timer.current), []);

  const hide = () => {
    clearTimeout(timer.current);
    wanted.current = null;
    setEnlarged(null);
  };
  const show = (parent: EventTarget | null, target: Element | null, byFinger: boolean) => {
    const button = target?.closest(".card-button");
    const id = button?.querySelector<HTMLElement>("[data-card]")?.dataset.card;
    if (!button || !id || button.parentNode !== parent || button === wanted.current) return;
    clearTimeout(timer.current);
    const enlarge = () => setEnlarged({ id, button, byFinger });
    if (enlarged || (byFinger && wanted.current)) enlarge();
    else timer.current = setTimeout(enlarge, DELAY_MS);
    wanted.current = button;
  };
  // A touch keeps its first target, so the card is found by where the finger is.
  const follow = ({ currentTarget, clientX, clientY, pointerType }: PointerEvent) =>
    show(currentTarget, document.elementFromPoint(clientX, clientY), pointerType !== "mouse");
  const handlers = {
    onPointerDown: follow,
    onPointerMove: follow,
    onPointerUp: hide,
    onPointerLeave: hide,
    onPointerCancel: hide,
    onClick: hide,
    onContextMenu: (event: Event) => enlarged?.byFinger && event.preventDefault(),
    onKeyUp: ({ key, currentTarget, target }: KeyboardEvent) =>
      key === "Tab" ? show(currentTarget, target as Element, false) : key === "Escape" && hide(),
    onFocusOut: ({ target }: FocusEvent) => target === wanted.current && hide(),
  };
  return { enlarged, handlers };
}

export function EnlargedCard({ id, button, byFinger }: Enlarged) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const card = element.current;
    const all = button.parentElement?.getBoundingClientRect();
    if (!card || !all) return;
    card.style.transform = "";
    // Measured, because an ancestor may be what `fixed` is relative to.
    const own = card.getBoundingClientRect();
    const small = button.getBoundingClientRect();
    const scale = Math.min(1, (innerHeight - own.top - 2 * MARGIN) / own.height);
    const [width, height] = [own.width * scale, own.height * scale];
    let left = small.left + (small.width - width) / 2;
    let top = (byFinger ? all.top : small.top) - height - MARGIN;
    if (top < own.top && all.left > width) [left, top] = [all.left - width - MARGIN, small.top];
    const x = within(left, own.left, innerWidth - width) - own.left;
    const y = within(top, own.top, innerHeight - height) - own.top;
    card.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }, [id, button, byFinger]);
  return (
    <div ref={element} class="enlarged-card" aria-hidden="true">
      <FullCard id={id} />
    </div>
  );
}

function within(value: number, least: number, most: number): number {
  return Math.max(least + MARGIN, Math.min(value, most - MARGIN));
}
