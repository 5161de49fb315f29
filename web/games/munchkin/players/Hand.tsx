import type { PrivateView } from "../../../generated/munchkin";
import { keyed } from "../../../shell/lists";
import { Face } from "../../../shell/play/players";
import { useWords } from "../../../shell/words";
import { CardButton } from "../cards/CardButton";
import { Pip } from "../cards/CardFace";
import { KINDS } from "../cards/icons";
import { useCards, useTable } from "../context";

/** On a phone: more than these would be too narrow to read, and then to touch. */
const READABLE_ROW = 6;
const TOUCHABLE_ROW = 8;

function useSorted(): (cards: readonly string[]) => string[] {
  const cardOf = useCards();
  const rank = (id: string) => Object.keys(KINDS).indexOf(cardOf(id).kind);
  return (cards) => [...cards].sort((one, other) => rank(one) - rank(other));
}

export function Hand({ mine }: { mine: PrivateView }) {
  const words = useWords();
  const sorted = useSorted();
  const { seat, public: table } = useTable().view;
  const { turns, players } = table;
  const isDead = seat !== null && players[seat]?.dead;
  // A mark on every card, as after the deal, would single none out.
  const isAllNew = mine.hand.every((card) => mine.just_received.includes(card));
  const count = mine.hand.length;
  const rows = count <= READABLE_ROW ? 1 : Math.max(2, Math.ceil(count / TOUCHABLE_ROW));
  return (
    <section
      class={rows > 1 ? "hand crowded" : "hand"}
      aria-label={words.say("group-hand")}
      data-spot="hand"
      style={{ "--cards": count, "--columns": Math.ceil(count / rows) }}
    >
      {keyed(sorted(mine.hand)).map(([key, card]) => (
        <CardButton key={key} id={card} place="hand">
          {!isAllNew && turns > 0 && mine.just_received.includes(card) && (
            <span class="fresh">{words.say("card-fresh")}</span>
          )}
        </CardButton>
      ))}
      {count === 0 && <p class="note">{words.say(isDead ? "hand-dead" : "hand-empty")}</p>}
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
