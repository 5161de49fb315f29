/** Who has the plague after these events, since when, and from whose cards. */
import type { Deal, Event, GhostDealt } from "../../../generated/bristol";

export interface Infection {
  pawn: number;
  round: number;
  /** Empty if the cards did not come from an outbreak. */
  deals: Deal[];
  cause: "deal" | "outbreak" | "pomander";
}

/** The first release did not record a ghost's health, which under its rules followed from this. */
const FIRST_RELEASE_PLAGUE_TOTAL = 6;

function sickens({ plagued, symptoms }: GhostDealt): boolean {
  return plagued ?? symptoms.reduce((sum, value) => sum + value) >= FIRST_RELEASE_PLAGUE_TOTAL;
}

/** Earliest first. A ghost's illness dates from the first of an unbroken run of bad cards. */
export function infectionsIn(events: readonly Event[]): Infection[] {
  const infections = new Map<number, Infection>();
  let [round, deals] = [0, [] as Deal[]];
  const infect = (pawn: number) => {
    const own = deals.filter((deal) => deal.pawn === pawn);
    const cause = own.length ? "outbreak" : round ? "pomander" : "deal";
    if (!infections.has(pawn)) infections.set(pawn, { pawn, round, deals: own, cause });
  };
  for (const event of events) {
    if (event.type === "round_began") [round, deals] = [event.round, []];
    if (event.type === "outbreak_dealt") deals = event.deals;
    if (event.type === "plague_caught") infect(event.seat);
    if (event.type !== "ghost_dealt") continue;
    if (sickens(event)) infect(event.ghost);
    else infections.delete(event.ghost);
  }
  return [...infections.values()];
}
