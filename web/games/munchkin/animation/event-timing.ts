/** How each event is staged. The beats of a move average about one for each public event. */
import type { Event } from "../../../generated/munchkin";
import type { Sound } from "../../../shell/sounds";

const BEATS: Partial<Record<Event["type"], number>> = {
  order_rolled: 3,
  turn_began: 1.3,
  door_opened: 1.8,
  trouble_sought: 1.2,
  room_looted: 0.4,
  level_changed: 1.2,
  win_announced: 1.5,
  game_ended: 1.5,
  cards_drawn: 1,
  hand_cards_passed: 1,
  treasure_shown: 1.6,
  cards_taken: 1,
  cards_handed: 1.2,
  cards_discarded: 1,
  items_sold: 1.3,
  sale_failed: 1,
  card_laid: 1,
  card_played: 1.8,
  power_used: 1.5,
  curse_struck: 1.8,
  curse_blocked: 1.5,
  curse_ended: 0.6,
  sex_changed: 1,
  die_rolled: 2.2,
  roll_changed: 1.2,
  monster_avoided: 1.2,
  fight_began: 0.4,
  monster_joined: 0.8,
  monster_left: 0.8,
  strengths_changed: 0.4,
  declared: 0.5,
  offer_made: 0.3,
  offer_ended: 0.3,
  helper_joined: 1.3,
  helper_left: 0.8,
  fight_handed_over: 1,
  fight_won: 1.6,
  fight_given_up: 0.5,
  escaped: 1.3,
  caught: 1.5,
  died: 2.5,
  revived: 1,
};

const SOUNDS: Partial<Record<Event["type"], Sound>> = {
  order_rolled: "dice",
  die_rolled: "dice",
  door_opened: "thud",
  cards_drawn: "card",
  card_laid: "card",
  card_played: "card",
  treasure_shown: "card",
  monster_joined: "danger",
  curse_struck: "danger",
  caught: "danger",
  win_announced: "danger",
  game_ended: "fanfare",
};

export function beats(event: Event): number {
  return BEATS[event.type] ?? 0;
}

export function sound(event: Event): Sound | null {
  if (event.type === "level_changed") return event.up ? "gain" : "thud";
  return SOUNDS[event.type] ?? null;
}

export function attacks(event: Event, seat: number): boolean {
  if (event.type === "card_played" || event.type === "power_used") {
    return event.target === seat && event.seat !== seat;
  }
  return ["curse_struck", "caught", "died"].includes(event.type) && touches(event, seat);
}

export function touches(event: Event, seat: number): boolean {
  const about = "offer" in event ? event.offer : event;
  if ("seats" in about) return about.seats.includes(seat);
  return ("seat" in about && about.seat === seat) || ("target" in about && about.target === seat);
}
