import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "./back-button";
import { classes } from "./classes";
import { spendTap } from "./gestures/double-tap";
import { CloseButton } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog: from the bottom on a phone, in the middle on a desktop. */
export function Sheet({ title, onClose, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    spendTap();
    return () => element?.close(); // Closing it, rather than removing it, gives the focus back.
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog already
    <dialog
      ref={dialog}
      class={classes("sheet", wide && "wide")}
      aria-label={title}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <CloseButton onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
