/** A deck, with its discards to browse. */
import { useState } from "preact/hooks";
import { keyed } from "../../../shell/lists";
import { Sheet } from "../../../shell/ui/Sheet";
import { useWords } from "../../../shell/words";
import { CardButton } from "../cards/CardButton";
import { CardBack, SmallCard } from "../cards/CardFace";
import { useTable } from "../context";

export function Pile({ deck }: { deck: "door" | "treasure" }) {
  const words = useWords();
  const table = useTable().view.public;
  const [browsing, setBrowsing] = useState(false);
  const { cards, discards } = deck === "door" ? table.doors : table.treasures;
  const top = discards.at(-1);
  const counts = words.say("pile-counts", { cards, discards: discards.length });
  return (
    <>
      <button
        type="button"
        class={`pile ${deck}-pile`}
        data-spot={deck}
        aria-haspopup="dialog"
        onClick={() => setBrowsing(true)}
      >
        <span class="unseen">{`${words.term("pile", deck)}: ${counts}`}</span>
        <CardBack deck={deck} />
        <span class="token">{top && <SmallCard key={top} id={top} />}</span>
      </button>
      {browsing && (
        <Sheet title={words.term("pile", deck)} onClose={() => setBrowsing(false)}>
          <p class="note">{counts}</p>
          <div class="spread">
            {keyed(discards)
              .reverse()
              .map(([key, card]) => (
                <CardButton key={key} id={card} readable />
              ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
