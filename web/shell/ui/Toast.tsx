import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 4500;

/** Shows `text` for a moment, each time that `cause` is a new object. */
export function Toast({ cause, text }: { cause: object | null; text: string }) {
  const [past, setPast] = useState<object | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setPast(cause), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [cause]);
  return <div role="alert">{cause && cause !== past && <p class="toast">{text}</p>}</div>;
}
