import { useState } from "preact/hooks";
import { useWords } from "../words";
import { classes } from "./classes";
import { Sheet } from "./Sheet";

interface Props {
  label: string;
  /** Without one, there is nothing to lose and the button acts at once. */
  warning: string | false;
  onConfirm: () => void;
  look?: string;
}

/** A button for what cannot be undone. */
export function Confirm({ label, warning, onConfirm, look }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class={classes("button", look)}
        onClick={() => (warning ? setAsking(true) : onConfirm())}
      >
        {label}
      </button>
      {asking && warning && (
        <Warning
          label={label}
          warning={warning}
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** Says what would be lost, and asks. */
export function Warning({ label, warning, onConfirm, onClose }: Props & { onClose: () => void }) {
  const words = useWords();
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Sheet title={label} onClose={onClose}>
      <p>{warning}</p>
      <div class="row">
        <button type="button" class="button" onClick={onClose}>
          {words.say("cancel")}
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          {label}
        </button>
      </div>
    </Sheet>
  );
}
