/** The players at a glance: level, strength, race, class and gear. */
import type { PlayerView } from "../../../generated/munchkin";
import { keyed } from "../../../shell/lists";
import { Bubble, Face } from "../../../shell/play/players";
import { seatColour } from "../../../shell/ui/Avatar";
import { classes } from "../../../shell/ui/classes";
import { Icon } from "../../../shell/ui/Icon";
import { useWords, type Words } from "../../../shell/words";
import { Pip } from "../cards/CardFace";
import { signed } from "../cards/icons";
import { useTable } from "../context";

export function traitsOf(player: PlayerView, words: Words): string[] {
  const named = (cards: string[], none: string) =>
    cards.length ? cards.map((card) => words.card(card)) : [words.term("trait", none)];
  return [...named(player.races, "human"), ...named(player.classes, "no_class")];
}

/** Everyone but you, in the order of play. */
export function Rivals({ onOpen }: { onOpen: (seat: number) => void }) {
  const { seat, public: table } = useTable().view;
  const count = table.players.length;
  const seats = table.players.map((_, at) => (at + (seat === null ? 0 : seat + 1)) % count);
  const rivals = seats.filter((one) => one !== seat);
  return (
    <div class={`rivals of-${rivals.length}`}>
      {rivals.map((one) => (
        <Banner key={one} seat={one} onOpen={onOpen} />
      ))}
    </div>
  );
}

export function Banner({ seat, onOpen }: { seat: number; onOpen: (seat: number) => void }) {
  const words = useWords();
  const { view, event, log } = useTable();
  const { players, turn, options } = view.public;
  const player = players[seat] as PlayerView;
  const traits = traitsOf(player, words);
  const roles = [...player.races, ...player.classes].map((role) => words.card(role));
  const gear = player.items.filter((item) => item.equipped).map((item) => item.card);
  const spare = player.items.filter((item) => !item.equipped).map((item) => item.card);
  const change = event?.type === "level_changed" && event.seat === seat ? event : null;
  const looks = classes(
    "banner",
    turn === seat && "in-turn",
    player.dead && "dead",
    player.level >= options.winning_level - 1 && "nearly",
  );
  return (
    <div
      class={looks}
      data-spot={`seat ${seat}`}
      style={{
        "--seat": seatColour(seat),
        "--level": player.level,
        "--goal": options.winning_level,
      }}
    >
      <button type="button" aria-haspopup="dialog" onClick={() => onOpen(seat)}>
        <span class="unseen">
          {words.say("player-label", { ...player, seat, traits: words.join(traits) })}
        </span>
        <span class="pennant" aria-hidden="true">
          <span class="portrait">
            <Face seat={seat} />
            {player.dead && <Icon name="gi:tombstone" />}
          </span>
          <span key={player.level} class="level">
            <small>{words.say("level-short")}</small>
            {player.level}
          </span>
          <span class="name">{words.name(seat)}</span>
          <span class="tallies">
            <span>
              <Icon name="gi:broadsword" />
              {player.strength}
            </span>
            <span class="held">{player.hand}</span>
          </span>
          <span class="traits">{roles.join(" ") || traits[0]}</span>
          <span class="gear">
            {keyed([...player.curses, ...gear, ...player.boons]).map(([key, card]) => (
              <Pip key={key} id={card} />
            ))}
            {keyed(spare).map(([key, card]) => (
              <span key={key} class="spare">
                <Pip id={card} />
              </span>
            ))}
          </span>
        </span>
      </button>
      {change && (
        <b key={log.length} class={classes("level-change", change.up && "up")} aria-hidden="true">
          {signed(change.up ? change.steps : -change.steps)}
        </b>
      )}
      {seat !== view.seat && view.waiting_for.includes(seat) && !view.public.unfolding && (
        <span class="awaited">
          <Icon name="gi:sands-of-time" />
        </span>
      )}
      <Bubble seat={seat} />
    </div>
  );
}
