/**
 * A second tap never reaches what the first one put under the finger: a sheet, a confirmation, the
 * next question, or a button that slid there. For a moment, that spot takes no taps at all.
 * Where nothing has changed, as on a replay's "next", every tap counts.
 */
const WITHIN_MS = 500;
const WITHIN_PX = 28;
const CONTROLS = "button, [role=button], a, summary, input, select, dialog";

interface Tap {
  event: MouseEvent;
  control: Element | null;
  label: string | null | undefined;
  /** What is at its spot no longer means what it did. */
  isSpent: boolean;
}

let first: Tap | null = null;
/** A press that began too soon is dropped, however long it is held. */
let isPressDropped = false;
let isRepeat = false;
/** Lies on a spent spot, so that nothing there looks pressed, takes the focus or opens its list. */
const shield = document.createElement("div");
const changes = new MutationObserver(review);
let moment: Animation | null = null;

/** For a tap whose effect may not show: the next question can have the very same button. */
export function spendTap(): void {
  if (!first) return;
  first.isSpent = true;
  review();
}

/**
 * A key's click has no spot, and a new sheet puts the focus on its close button. So a key that is
 * pressed twice can only do harm by answering a game's next question, which asks this first.
 */
export function isRepeatedKey(): boolean {
  return isRepeat;
}

export function guardAgainstDoubleTaps(): void {
  shield.className = "tap-shield";
  const listen = { capture: true };
  addEventListener("pointerdown", onPress, listen);
  addEventListener("mousedown", (event) => isPressDropped && drop(event), listen);
  addEventListener("click", onClick, listen);
  addEventListener("keydown", onKey, listen);
}

function onPress(event: PointerEvent): void {
  isPressDropped = isSecondTap(event);
  if (isPressDropped) event.stopImmediatePropagation();
}

function onClick(event: MouseEvent): void {
  const isDropped = isPressDropped || isSecondTap(event);
  [isPressDropped, isRepeat] = [false, isDropped && !event.detail];
  if (!isDropped) remember(event);
  else if (!isRepeat) drop(event);
}

/** Whoever moves on by keyboard has seen where they are. */
function onKey({ key }: KeyboardEvent): void {
  isPressDropped = false;
  if (key !== "Enter" && key !== " ") first = null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function remember(event: MouseEvent): void {
  const control = controlOf(event.target as Element);
  first = { event, control, label: control?.textContent, isSpent: false };
  shield.remove();
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  moment?.cancel();
  moment = shield.animate(null, WITHIN_MS);
  moment.onfinish = () => {
    moment = null;
    changes.disconnect();
    shield.remove();
  };
}

function isSecondTap(event: MouseEvent): boolean {
  if (event.target === shield) return true;
  if (!first || event.timeStamp - first.event.timeStamp >= WITHIN_MS) return false;
  const { clientX, clientY } = first.event;
  if (Math.hypot(event.clientX - clientX, event.clientY - clientY) >= WITHIN_PX) return false;
  review();
  return first.isSpent;
}

/** Notices a change at the spot, and keeps the shield above whichever sheet is now on top. */
function review(): void {
  if (!first?.event.detail) return;
  // Looking at the spot makes the browser lay the page out, ahead of the frame that shows the move.
  if (shield.parentNode === document.body && !document.querySelector("dialog")) return;
  const { clientX: x, clientY: y } = first.event;
  const top = document.elementFromPoint(x, y);
  if (top === shield) return;
  first.isSpent ||= controlOf(top) !== first.control || first.control?.textContent !== first.label;
  const layer = top?.closest("dialog") ?? document.body;
  if (!first.isSpent || !moment || shield.parentNode === layer) return;
  shield.style.left = `${x - WITHIN_PX}px`;
  shield.style.top = `${y - WITHIN_PX}px`;
  shield.style.padding = `${WITHIN_PX}px`;
  layer.append(shield);
}

function controlOf(element: Element | null): Element | null {
  return element?.closest("label") ?? element?.closest(CONTROLS) ?? null;
}
