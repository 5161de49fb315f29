import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { SessionContext } from "../../net/session";

/** What the actions of the question on the screen would lead to. Null until the server has said. */
export function usePreview<T>(promptId: string | null): T | null {
  const previews = useContext(SessionContext)?.previews;
  const [, redraw] = useState({});
  useLayoutEffect(() => previews?.watch(() => redraw({})), [previews]);
  useLayoutEffect(() => previews?.ask(promptId));
  return (previews?.of(promptId) as T | undefined) ?? null;
}
