/**
 * The server refuses a second answer to one question. But on a fast link the next question is on
 * the screen before a double tap's second half lands, so that tap is stopped here.
 */
const WITHIN_MS = 350;
const WITHIN_PX = 16;

let tap: MouseEvent | null = null;
let lastActing: MouseEvent | null = null;

addEventListener(
  "click",
  (event) => {
    tap = event;
  },
  { capture: true },
);

/** Call this when a tap puts new buttons under the finger, so that its second half acts on none. */
export function noteTap(): void {
  lastActing = tap;
}

/** Call this as a tap is about to act. */
export function isDoubleTap(): boolean {
  const before = lastActing;
  if (tap && before && tap !== before && tap.timeStamp - before.timeStamp < WITHIN_MS) {
    if (Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY) < WITHIN_PX) {
      return true;
    }
  }
  noteTap();
  return false;
}
