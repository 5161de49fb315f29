import type { ComponentChildren } from "preact";
import { isSame } from "../../../shell/game-ui";
import { classes } from "../../../shell/ui/classes";
import { useWords } from "../../../shell/words";
import { isInviting, usesOf } from "../actions/actions-by-card";
import { CardPicture, frameOf } from "../cards/CardFace";
import { useCards, useTable } from "../context";
import type { Place } from "../types";

interface Props {
  id: string;
  place?: Place;
  children?: ComponentChildren;
}

/** A card's picture, standing in the room with no frame. A tap opens the card. */
export function CardFigure({ id, place = "elsewhere", children }: Props) {
  const words = useWords();
  const { actions, hint, look } = useTable();
  const card = useCards()(id);
  const uses = usesOf(actions, id, place);
  const playable = uses.some(isInviting);
  const hinted = uses.some((use) => isSame(use, hint));
  return (
    <button
      type="button"
      class={classes(
        "card-button card-figure",
        frameOf(card),
        playable && "playable",
        hinted && "hinted",
      )}
      aria-haspopup="dialog"
      onClick={() => look(id, place)}
    >
      <span class="unseen" data-card={id}>
        {words.say("card-label", { card: id, playable, idle: false })}
      </span>
      <CardPicture card={card} />
      {card.level !== null && (
        <b class="monster-level">
          <small>{words.say("level-short")}</small>
          {card.level}
        </b>
      )}
      {children}
    </button>
  );
}
