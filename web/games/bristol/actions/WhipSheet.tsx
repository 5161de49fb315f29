/** Which card to spend, for a player who holds more than one with a whip. */
import { ofType } from "../../../shell/game-ui";
import { Sheet } from "../../../shell/ui/Sheet";
import { useWords } from "../../../shell/words";
import { RemedyCard } from "../cards/CardFace";
import { remediesOn } from "../cards/pictures";
import type { Props } from "../types";

export function WhipSheet({ view, actions, act, onClose }: Props & { onClose: () => void }) {
  const words = useWords();
  return (
    <Sheet title={words.say("whip-choose")} onClose={onClose}>
      {view.public.options.whip_costs_action && <p class="note">{words.say("peril-whip")}</p>}
      {ofType(actions, "use_whip").map((whip) => {
        const other = remediesOn(whip.card).find((remedy) => remedy !== "whip");
        return (
          <button key={whip.card} type="button" class="button whip-card" onClick={() => act(whip)}>
            <span aria-hidden="true">
              <RemedyCard card={whip.card} />
            </span>
            {words.say("whip-spend", { other })}
          </button>
        );
      })}
    </Sheet>
  );
}
