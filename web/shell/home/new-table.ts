import type { GameInfo } from "../../generated/protocol";
import { device } from "../local-storage";
import { api } from "../net/api";
import { goTo } from "../route";

/** The codes of tables that skip their lobby. */
export const startsAtOnce = new Set<string>();

export async function openTable(game: GameInfo, name: string, againstBots: boolean): Promise<void> {
  const { code, token } = await api.createTable({
    game: game.name,
    players: game.usual_players,
    name,
    timer: againstBots ? "none" : "relaxed",
  });
  device.keepToken(code, token);
  if (againstBots) startsAtOnce.add(code);
  goTo(code);
}
