/** The middle of the table: the door, whatever was behind it, and the piles. */

import { keyed } from "../../../shell/lists";
import { useWords } from "../../../shell/words";
import { isPicking } from "../actions/pickable-cards";
import { EventOverlay, Roll } from "../animation/EventOverlay";
import { LatestEvent } from "../animation/LatestEvent";
import { CardButton } from "../cards/CardButton";
import { useCards, useTable } from "../context";
import { AnnouncedWin } from "../fight/AnnouncedWin";
import { Fight } from "../fight/Fight";
import { Hero } from "../players/Hero";
import { Door } from "./Door";
import { Pile } from "./Piles";
import { Wall } from "./scenery";

export function Room() {
  const words = useWords();
  const { view, log, event, actions } = useTable();
  const { fight, pool, waiting, roll, unfolding } = view.public;
  const [curse] = waiting.kind === "curse" && !unfolding ? waiting.cards : [];
  const isAnnounced = waiting.kind === "announcement" && !unfolding;
  const laidOut = isPicking(view, actions) ? [] : pool;
  return (
    <section class="room" aria-label={words.say("room")}>
      <Wall />
      <div class="scene" data-spot="room">
        {curse ? (
          <Omen curse={curse} victim={waiting.seat ?? 0} />
        ) : isAnnounced ? (
          <AnnouncedWin seat={waiting.seat ?? 0} cards={waiting.cards} />
        ) : laidOut.length > 0 ? (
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
        {roll?.face && !event && <Roll {...roll} face={roll.face} />}
        {event && <EventOverlay key={log.length} event={event} />}
      </div>
      <div class="floor">
        <Pile deck="door" />
        <LatestEvent />
        <Pile deck="treasure" />
      </div>
    </section>
  );
}

/** A curse that may yet be stopped: on whom, and what it would do. */
function Omen({ curse, victim }: { curse: string; victim: number }) {
  const { language } = useWords();
  return (
    <div class="omen">
      <div class="heroes">
        <Hero seat={victim} />
      </div>
      <CardButton id={curse} />
      <p>{useCards()(curse).text[language]}</p>
    </div>
  );
}
