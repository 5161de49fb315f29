/** Which of the legal actions belong to which card. */
import type { Action } from "../generated/munchkin";
import { ofType } from "../shell/game-ui";
import type { MunchkinView, Place } from "./types";

const OFFERED: Record<Place, Action["type"][]> = {
  hand: ["lay_down", "look_for_trouble", "join_fight", "play", "attach"],
  table: ["equip", "unequip", "play", "use_power", "attach", "renounce"],
  fight: ["stand_and_fight", "run_from", "use_power"],
  elsewhere: [],
};

export function usesOf(actions: readonly Action[], card: string, place: Place): Action[] {
  return ofType(actions, ...OFFERED[place]).filter((one) => "card" in one && one.card === card);
}

/** Undoing and swapping are nearly always possible, so they light no card up. */
export function isInviting(action: Action): boolean {
  if (action.type === "equip") return action.replaces.length === 0;
  return action.type !== "unequip" && action.type !== "renounce";
}

/** The message that warns of what is easily mis-tapped and cannot be undone. */
export function warningFor(action: Action, view: MunchkinView): string | null {
  const { seat, public: table, private: mine } = view;
  if (action.type === "cancel" && mine?.cancels_left === 1) return "warn-last-cancel";
  if (action.type === "begin_sale" && mine?.cancels_left === 0) return "warn-no-cancel";
  if (action.type === "declare" && action.outcome === "run" && table.offers.length)
    return "warn-run";
  if (action.type === "renounce") return "warn-renounce";
  if (action.type === "lay_down" && action.replaces) return "warn-replace";
  if (action.type === "use_power" && action.effect === "remove_monster") return "warn-cost";
  const cursesSelf = action.type === "play" && action.effect === "curse" && action.target === seat;
  if (cursesSelf) return "warn-self";
  return action.type === "use_power" && mine?.cancels_left === 0 ? "warn-no-cancel" : null;
}
