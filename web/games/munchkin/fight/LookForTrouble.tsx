/** Picking a fight with a monster from the hand. */
import { useState } from "preact/hooks";
import { isSame, ofType } from "../../../shell/game-ui";
import { classes } from "../../../shell/ui/classes";
import { Icon } from "../../../shell/ui/Icon";
import { Sheet } from "../../../shell/ui/Sheet";
import { useWords } from "../../../shell/words";
import { ActionButton } from "../actions/ActionButton";
import { BadStuff, SmallCard } from "../cards/CardFace";
import { useCards, useTable } from "../context";

export function LookForTrouble() {
  const words = useWords();
  const cardOf = useCards();
  const { actions, hint } = useTable();
  const [isOpen, setOpen] = useState(false);
  const levelOf = ({ card }: { card: string }) => cardOf(card).level ?? 0;
  const fights = ofType(actions, "look_for_trouble").sort((a, b) => levelOf(a) - levelOf(b));
  const close = () => setOpen(false);
  if (!fights.length) return null;
  return (
    <>
      <button
        type="button"
        class={classes("button", fights.some((one) => isSame(one, hint)) && "hinted")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {words.say("do-trouble")}
      </button>
      {isOpen && (
        <Sheet title={words.say("trouble-title")} onClose={close}>
          <OwnStrength />
          {fights.map((fight) => {
            const card = cardOf(fight.card);
            return (
              <ActionButton key={card.id} action={fight} look="quarry" onDone={close}>
                <SmallCard id={card.id} />
                <div>
                  <b>{words.say("trouble-monster", { ...card, card: card.id })}</b>
                  <p class="reward">
                    <Icon name="gi:locked-chest" /> {words.say("fight-prize", card)}
                  </p>
                  <p>{card.special[words.language]}</p>
                  <BadStuff card={card} />
                </div>
              </ActionButton>
            );
          })}
        </Sheet>
      )}
    </>
  );
}

/** A sheet covers the banner that has it. */
export function OwnStrength() {
  const { seat, public: table } = useTable().view;
  return <p class="own-strength">{useWords().say("own-strength", table.players[seat ?? 0])}</p>;
}
