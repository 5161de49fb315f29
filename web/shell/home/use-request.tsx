import { useState } from "preact/hooks";
import { type Reason, reasonOf } from "../net/api";
import { WaitingNote } from "../ui/Spinner";
import { useWords } from "../words";

/** Runs one request at a time, and shows why it failed or that it is slow. */
export function useRequest() {
  const words = useWords();
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Reason | null>(null);
  const attempt = (work: () => Promise<void>) => {
    if (busy) return;
    setBusy(true);
    setRefusal(null);
    work()
      .catch((error) => setRefusal(reasonOf(error)))
      .finally(() => setBusy(false));
  };
  const complaint = busy ? (
    <WaitingNote />
  ) : (
    refusal && (
      <p class="complaint" role="alert">
        {words.term("refusal", refusal)}
      </p>
    )
  );
  return { busy, attempt, complaint };
}
