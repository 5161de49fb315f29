/** The HTTP routes. Every address is relative, so the page works under any path. */
import type { NewTable, Refused, Replay, TableInfo } from "../../generated/protocol";

export type Reason = Refused["reason"] | "offline";

export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}

export function reasonOf(error: unknown): Reason {
  return error instanceof Refusal ? error.reason : "offline";
}

export async function request(path: string, body?: object): Promise<Response> {
  const response = await fetch(
    `api/${path}`,
    body && { method: "POST", body: JSON.stringify(body) },
  );
  if (response.ok) return response;
  const refused: Partial<Refused> = await response.json().catch(() => ({}));
  throw new Refusal(refused.reason ?? "offline");
}

async function json<T>(path: string, body?: object): Promise<T> {
  return (await request(path, body)).json();
}

export function tablePath(code: string): string {
  return `tables/${encodeURIComponent(code)}`;
}

export const api = {
  createTable: (table: NewTable) => json<{ code: string; token: string }>("tables", table),
  table: (code: string) => json<TableInfo>(tablePath(code)),
  takeSeat: (code: string, name: string) =>
    json<{ token: string }>(`${tablePath(code)}/seats`, { name }),
  changeDevice: (code: string, key: string, token?: string) =>
    json<{ token: string }>(`${tablePath(code)}/devices`, { key, token }),
  replay: (gameId: string) => json<Replay>(`replays/${encodeURIComponent(gameId)}`),
};
