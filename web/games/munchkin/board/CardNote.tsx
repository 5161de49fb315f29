import type { ComponentChildren } from "preact";
import { useWords } from "../../../shell/words";
import { BadStuff, frameOf } from "../cards/CardFace";
import { useCards } from "../context";

/** The words of a card that stands in the room. The styles leave out what a screen has no room for. */
export function CardNote({ id, children }: { id: string; children?: ComponentChildren }) {
  const words = useWords();
  const card = useCards()(id);
  const rule = (card.bad_stuff ? card.special : card.text)[words.language];
  const joke = card.flavour[words.language];
  return (
    <div class={`card-note ${frameOf(card)}`}>
      <b class="card-note-name">{words.card(id)}</b> {children}{" "}
      {rule && <p class="special">{rule}</p>} {card.bad_stuff && <BadStuff card={card} />}{" "}
      {joke && <p class="flavour">{joke}</p>}
    </div>
  );
}
