import { useState } from "preact/hooks";
import { useWords } from "../words";
import { Sheet } from "./Sheet";

interface Props {
  label: string;
  warning: string;
  onConfirm: () => void;
}

/** A button for what cannot be undone. */
export function Confirm({ label, warning, onConfirm }: Props) {
  const words = useWords();
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Sheet title={label} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <div class="row">
            <button type="button" class="button" onClick={() => setAsking(false)}>
              {words.say("cancel")}
            </button>
            <button type="button" class="button danger" onClick={confirm}>
              {label}
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}
