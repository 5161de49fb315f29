import { useEffect, useState } from "preact/hooks";
import { type Reason, reasonOf } from "./api";

const RETRY_MS = 2000;
const PASSING: Reason[] = ["offline", "storage"];
const loaded = new Map<string, unknown>();

export interface Loading<T> {
  value?: T;
  refusal?: Reason;
}

/** Loads again when `key` changes, and keeps trying while the server is out of reach. */
export function useLoading<T>(key: string, load: () => Promise<T>): Loading<T> {
  const [state, setState] = useState<Loading<T> & { key?: string }>({});
  // The key stands for `load`, which is a new function each time.
  useEffect(() => {
    let wanted = true;
    const attempt = async () => {
      if (!wanted) return;
      try {
        const value = await load();
        if (wanted) setState({ key, value });
      } catch (error) {
        const refusal = reasonOf(error);
        if (wanted) setState({ key, refusal });
        if (PASSING.includes(refusal)) setTimeout(attempt, RETRY_MS);
      }
    };
    attempt();
    return () => {
      wanted = false;
    };
  }, [key]);
  return state.key === key ? state : {};
}

/** For what never changes while the page is open. */
export function useLoadedOnce<T>(key: string, load: () => Promise<T>): T | undefined {
  useLoading(key, async () => loaded.has(key) || loaded.set(key, await load()));
  return loaded.get(key) as T | undefined;
}
