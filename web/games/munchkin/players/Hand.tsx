import type { PrivateView } from "../../../generated/munchkin";
import { keyed } from "../../../shell/lists";
import { Face } from "../../../shell/play/players";
import { useWords } from "../../../shell/words";
import { CardButton } from "../cards/CardButton";
import { Pip } from "../cards/CardFace";
import { EnlargedCard, useEnlarging } from "../cards/EnlargedCard";
import { useFittedCards } from "../cards/fit-cards";
import { useSorted } from "../cards/order";
import { useTable } from "../context";

/** Fills the box that the table gives it, with as much text on each card as there is room for. */
export function Hand({ mine }: { mine: PrivateView }) {
  const words = useWords();
  const cards = useSorted()(mine.hand);
  const { seat, public: table } = useTable().view;
  const { turns, players } = table;
  const isDead = seat !== null && players[seat]?.dead;
  // A mark on every card, as after the deal, would single none out.
  const isAllNew = cards.every((card) => mine.just_received.includes(card));
  const grid = useFittedCards([words.language, ...cards].join());
  const { enlarged, handlers } = useEnlarging();
  return (
    <section class="hand" aria-label={words.say("group-hand")} data-spot="hand">
      <div ref={grid} class="card-grid" {...handlers}>
        {keyed(cards).map(([key, card]) => (
          <CardButton key={key} id={card} place="hand" readable>
            {!isAllNew && turns > 0 && mine.just_received.includes(card) && (
              <span class="fresh">{words.say("card-fresh")}</span>
            )}
          </CardButton>
        ))}
      </div>
      {cards.length === 0 && <p class="note">{words.say(isDead ? "hand-dead" : "hand-empty")}</p>}
      {enlarged && cards.includes(enlarged.id) && <EnlargedCard {...enlarged} />}
    </section>
  );
}

interface OpenProps {
  hands: readonly PrivateView[];
  onOpen: (seat: number) => void;
}

/** In a replay with everything open. A tap spreads a hand out, with its owner's table. */
export function OpenHands({ hands, onOpen }: OpenProps) {
  const words = useWords();
  const sorted = useSorted();
  return (
    <div class="open-hands">
      {[...hands.entries()].map(([seat, { hand }]) => (
        <button key={seat} type="button" aria-haspopup="dialog" onClick={() => onOpen(seat)}>
          <Face seat={seat} />
          <span class="unseen">{words.name(seat)}</span>
          <span class="fan">
            {keyed(sorted(hand)).map(([key, card]) => (
              <span key={key}>
                <Pip id={card} /> <small>{words.card(card)}</small>
              </span>
            ))}
          </span>
        </button>
      ))}
    </div>
  );
}
