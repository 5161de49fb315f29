import type { Defaults, GameDefaults, Replay } from "../../generated/protocol";

/** The replay with the defaults of the fields that were added after it was stored. */
export function withDefaults(replay: Replay, defaults: GameDefaults): Replay {
  const moves = replay.moves.map(({ events, frame }) => ({
    events: events.map((told) => ({ ...told, event: filled(told.event, defaults.event) })),
    frame: {
      ...frame,
      public: filled(frame.public, defaults.public),
      private: frame.private.map((part) => filled(part, defaults.private)),
    },
  }));
  return { ...replay, moves };
}

function filled(data: unknown, kinds: Defaults[]): unknown {
  if (Array.isArray(data)) return data.map((item) => filled(item, kinds));
  if (!data || typeof data !== "object") return data;
  const kind = kinds.find(({ type }) => type === ("type" in data ? data.type : null));
  if (!kind) return data;
  const whole: Record<string, unknown> = { ...kind.values, ...data };
  for (const [field, within] of Object.entries(kind.parts)) {
    whole[field] = filled(whole[field], within);
  }
  return whole;
}
