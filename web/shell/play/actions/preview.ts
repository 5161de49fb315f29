import { useContext } from "preact/hooks";
import { SessionContext } from "../../net/session";

/** What the server says the actions of the question on the screen would lead to. */
export function usePreview<T>(promptId: string | null): T | null {
  const prompt = useContext(SessionContext)?.update?.prompt;
  return (prompt?.id === promptId && (prompt.preview as T | undefined)) || null;
}
