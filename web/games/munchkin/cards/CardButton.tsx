import type { ComponentChildren } from "preact";
import { isSame } from "../../../shell/game-ui";
import { classes } from "../../../shell/ui/classes";
import { useWords } from "../../../shell/words";
import { isInviting, usesOf } from "../actions/actions-by-card";
import { useCards, useTable } from "../context";
import type { Place } from "../types";
import { briefOf, ReadableCard, SmallCard } from "./CardFace";

interface Props {
  id: string;
  place?: Place;
  bonus?: number;
  /** An item that lies unequipped. */
  idle?: boolean;
  look?: string | false;
  /** Says what the card does, where a tile would only name it. */
  readable?: boolean;
  children?: ComponentChildren;
}

/** A card to tap for a closer look. It glows if it can be used now. */
export function CardButton({ id, place = "elsewhere", bonus, idle = false, ...props }: Props) {
  const words = useWords();
  const { actions, hint, look } = useTable();
  const card = useCards()(id);
  const Face = props.readable ? ReadableCard : SmallCard;
  const uses = usesOf(actions, id, place);
  const playable = uses.some(isInviting);
  const hinted = uses.some((use) => isSame(use, hint));
  return (
    <button
      type="button"
      class={classes(
        "card-button",
        props.look,
        playable && "playable",
        idle && "idle",
        hinted && "hinted",
      )}
      aria-haspopup="dialog"
      title={props.look ? words.card(id) : undefined}
      onClick={() => look(id, place)}
    >
      <span class="unseen">{words.say("card-label", { card: id, playable, idle })}</span>
      {props.readable && (
        <span class="unseen">
          {words.say("card-read-out", { kind: card.kind, level: card.level })}{" "}
          {briefOf(card, words.language)}
        </span>
      )}
      <Face id={id} bonus={bonus} />
      {props.children}
    </button>
  );
}
