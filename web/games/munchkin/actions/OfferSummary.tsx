import type { PickingView } from "../../../generated/munchkin";
import { Icon } from "../../../shell/ui/Icon";
import { useWords } from "../../../shell/words";
import { CardNames } from "../board/CardNames";

const BARGAINS = ["ask_help", "offer_help", "trade"];

/** All that an offer holds so far. It stays above the buttons, however far the cards scroll. */
export function OfferSummary({ picking, treasures }: { picking: PickingView; treasures?: number }) {
  const words = useWords();
  const { purpose, picks } = picking;
  if (!BARGAINS.includes(purpose) || (!picks.length && !treasures)) return null;
  const ownedBy = (isMine: boolean) => picks.filter(({ target }) => (target === null) === isMine);
  const [mine, theirs] = [ownedBy(true), ownedBy(false)];
  return (
    <div class="offer-summary">
      {treasures ? (
        <b>
          <Icon name="gi:locked-chest" /> {words.say("worth-treasures", { treasures })}
        </b>
      ) : null}
      {mine.length > 0 && <CardNames cards={mine} />}
      {purpose === "trade" && <Icon name="gi:trade" />}
      {theirs.length > 0 && <CardNames cards={theirs} />}
    </div>
  );
}
