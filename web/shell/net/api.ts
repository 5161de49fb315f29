/** The HTTP routes. Every address is relative, so the page works under any path. */
import type { NewTable, Refused, Replay, TableInfo } from "../../generated/protocol";

const ANSWER_WITHIN_MS = 20_000;

export type Reason = Refused["reason"] | "offline";

export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}

export function reasonOf(error: unknown): Reason {
  return error instanceof Refusal ? error.reason : "offline";
}

/**
 * A request that changes nothing is given up if no answer begins, so that it can be tried again.
 * One that changes something is not: its answer may be the only copy of a token.
 */
export async function request(path: string, body?: object, changes = !!body): Promise<Response> {
  const patience = new AbortController();
  const timer = changes ? 0 : setTimeout(() => patience.abort(), ANSWER_WITHIN_MS);
  const response = await fetch(`api/${path}`, {
    signal: patience.signal,
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  }).finally(() => clearTimeout(timer));
  if (response.ok) return response;
  const refused: Partial<Refused> = await response.json().catch(() => ({}));
  throw new Refusal(refused.reason ?? "offline");
}

async function json<T>(path: string, body?: object, changes?: boolean): Promise<T> {
  return (await request(path, body, changes)).json();
}

export function tablePath(code: string): string {
  return `tables/${encodeURIComponent(code)}`;
}

export const api = {
  createTable: (table: NewTable) => json<{ code: string; token: string }>("tables", table),
  table: (code: string) => json<TableInfo>(tablePath(code)),
  /** Unlike `table`, this never counts as guessing a code. */
  ownTable: (code: string, token: string) =>
    json<TableInfo>(`${tablePath(code)}/lookup`, { token }, false),
  takeSeat: (code: string, name: string) =>
    json<{ token: string }>(`${tablePath(code)}/seats`, { name }),
  changeDevice: (code: string, key: string, token?: string) =>
    json<{ token: string }>(`${tablePath(code)}/devices`, { key, token }),
  replay: (gameId: string) => json<Replay>(`replays/${encodeURIComponent(gameId)}`),
};
