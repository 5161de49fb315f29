/** A sale or card that would win. It stays open after a hit, so it shows what is left of it. */
import { ofType } from "../../../shell/game-ui";
import { without } from "../../../shell/lists";
import { Icon } from "../../../shell/ui/Icon";
import { useWords } from "../../../shell/words";
import { LaidOut } from "../board/LaidOut";
import { useTable } from "../context";
import { HeroBox } from "../players/HeroBox";

export function AnnouncedWin({ seat, cards }: { seat: number; cards: string[] }) {
  const words = useWords();
  const { log } = useTable();
  const began = log.findLastIndex((event) => event.type === "win_announced");
  const since = log.slice(began + 1).filter((event) => "seat" in event && event.seat === seat);
  const lost = [
    ...ofType(since, "cards_discarded", "cards_handed").flatMap((event) => event.cards),
    ...ofType(since, "card_played").map((event) => event.card),
  ];
  const isSale = ofType(log, "win_announced").at(-1)?.sale;
  const left = isSale ? without(cards, lost) : cards;
  const isHit = left.length < cards.length || ofType(since, "level_changed").some(({ up }) => !up);
  return (
    <div class="laid-out announced">
      <HeroBox seat={seat}>
        <Icon name="gi:crown" />
      </HeroBox>
      <LaidOut cards={left} />
      {isHit && <p class="hit">{words.say("announced-hit")}</p>}
    </div>
  );
}
