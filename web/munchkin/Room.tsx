/** The middle of the table: the door, whatever was behind it, and the piles. */
import type { Event } from "../generated/munchkin";
import { isSame, ofType } from "../shell/game-ui";
import { classes } from "../shell/parts/classes";
import { Icon } from "../shell/parts/Icon";
import { useLatestNews } from "../shell/play/Log";
import { useWords } from "../shell/words";
import { CardButton } from "./CardButton";
import { useCards, useTable } from "./context";
import { Drama, Roll } from "./Drama";
import { Fight } from "./Fight";
import { keyed } from "./lists";
import { Pile } from "./Piles";
import { isPicking } from "./picks";
import { Doorway, Wall } from "./scenery";

export function Room() {
  const words = useWords();
  const { view, log, event, actions } = useTable();
  const { fight, pool, waiting, roll, players } = view.public;
  const cardOf = useCards();
  const news = useLatestNews(log);
  const me = view.seat === null ? undefined : players[view.seat];
  const excess = me && ofType(actions, "end_turn").length ? me.hand - me.hand_limit : 0;
  const pending = ["curse", "announcement"].includes(waiting.kind) && !view.public.unfolding;
  const struck = event?.type === "curse_struck" ? event.card : undefined;
  const curse = pending && waiting.kind === "curse" ? waiting.cards[0] : struck;
  const laidOut = pending ? waiting.cards : isPicking(view, actions) ? [] : pool;
  return (
    <section class="room" aria-label={words.say("room")}>
      <Wall />
      <div class="scene" data-spot="room">
        {laidOut.length > 0 ? (
          <div class="laid-out">
            {keyed(laidOut).map(([key, card]) => (
              <CardButton key={key} id={card} />
            ))}
          </div>
        ) : fight ? (
          <Fight fight={fight} />
        ) : (
          <Door />
        )}
        {curse && <p class="caption">{cardOf(curse).text[words.language]}</p>}
        {roll?.face && !event && <Roll {...roll} face={roll.face} />}
        {event && <Drama key={log.length} event={event} />}
      </div>
      <div class="floor">
        <Pile deck="door" />
        <p class="news">{excess > 0 ? words.say("hand-excess", { excess }) : news}</p>
        <Pile deck="treasure" />
      </div>
    </section>
  );
}

/** The last thing to happen in the doorway this turn. */
function lastAtTheDoor(log: readonly Event[]) {
  const kinds = ["turn_began", "door_opened", "trouble_sought", "room_looted", "fight_ended"];
  return log.findLast((event) => kinds.includes(event.type));
}

function Door() {
  const words = useWords();
  const { view, log, actions, run, hint } = useTable();
  const { phase, waiting, pool } = view.public;
  const [kick] = ofType(actions, "kick_door");
  const last = lastAtTheDoor(log);
  const card = last && "card" in last ? last.card : null;
  const open = phase !== "door" && phase !== "set_up" && last !== undefined;
  const isHeld = card !== null && view.public.turn === view.seat && waiting.kind === "trouble";
  const place = waiting.kind === "meeting" ? "fight" : isHeld ? "hand" : "elsewhere";
  const stillThere = place !== "hand" || view.private?.hand.includes(card ?? "");
  return (
    <div class="door">
      <Doorway open={open}>
        {open && card && <CardButton id={card} place={stillThere ? place : "elsewhere"} />}
        {open && !card && <Icon name={pool.length ? "gi:locked-chest" : "gi:spider-web"} />}
      </Doorway>
      {kick && (
        <button
          type="button"
          class={classes("kick", isSame(kick, hint) && "hinted")}
          data-action={JSON.stringify(kick)}
          onClick={() => run(kick)}
        >
          <span class="burst">
            <Icon name="gi:boot-kick" />
            {words.say("do-kick")}
          </span>
        </button>
      )}
    </div>
  );
}
