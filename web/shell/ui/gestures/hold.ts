import { useState } from "preact/hooks";

/** For a secret that shows only while a finger, a mouse button or a key is held on it. */
export function useHold() {
  const [held, setHeld] = useState(false);
  const release = () => setHeld(false);
  const handlers = {
    onPointerDown: () => setHeld(true),
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: release,
    onBlur: release,
    onContextMenu: (event: Event) => event.preventDefault(),
    // A keyboard or a screen reader cannot hold, so its click, which has no count, toggles.
    onClick: (event: MouseEvent) => event.detail === 0 && setHeld(!held),
  };
  return [held, handlers] as const;
}
