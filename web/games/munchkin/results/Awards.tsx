/** Titles for whoever did the most of something. */
import type { Event } from "../../../generated/munchkin";
import { ofType } from "../../../shell/game-ui";
import { Icon, type IconName } from "../../../shell/ui/Icon";
import { useWords } from "../../../shell/words";

/** Each title's picture, and a seat for every deed that counts towards it. */
function deedsIn(events: readonly Event[]): Record<string, [IconName, number[]]> {
  const seats = (deeds: { seat: number }[]) => deeds.map(({ seat }) => seat);
  const kills = ofType(events, "fight_won").flatMap((won) => won.killed.flatMap(() => won.seats));
  return {
    slayer: ["gi:crossed-swords", kills],
    helper: ["gi:shaking-hands", seats(ofType(events, "helper_joined"))],
    runner: ["gi:sprint", seats(ofType(events, "escaped"))],
    cursed: ["gi:cursed-star", seats(ofType(events, "curse_struck"))],
    caught: ["gi:ogre", seats(ofType(events, "caught"))],
    seller: ["gi:two-coins", seats(ofType(events, "items_sold"))],
  };
}

export function Awards({ events }: { events: readonly Event[] }) {
  const words = useWords();
  const honours = Object.entries(deedsIn(events)).flatMap(([title, [icon, deeds]]) => {
    const countOf = (seat: number) => deeds.filter((one) => one === seat).length;
    const count = Math.max(0, ...deeds.map(countOf));
    const seats = [...new Set(deeds)].filter((seat) => countOf(seat) === count);
    // Once is no habit, and a title that most share is no honour.
    return count > 1 && seats.length < 3 ? [{ title, icon, seats, count }] : [];
  });
  if (!honours.length) return null;
  return (
    <ul class="honours">
      {honours.map(({ title, icon, seats, count }) => (
        <li key={title}>
          <Icon name={icon} />
          <b>{words.say("honour-title", { title })}</b>
          <span>{words.say("honour-deeds", { title, seats, count })}</span>
        </li>
      ))}
    </ul>
  );
}
