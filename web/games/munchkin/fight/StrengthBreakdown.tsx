/** A strength, line by line. */
import type { FightView, Line } from "../../../generated/munchkin";
import { keyed } from "../../../shell/lists";
import { Face } from "../../../shell/play/players";
import { useWords } from "../../../shell/words";
import { Pip } from "../cards/CardFace";
import { signed } from "../cards/icons";

export type Side = "players" | "monsters";

export function fightersOf({ fighter, helper }: FightView): number[] {
  return helper === null ? [fighter] : [fighter, helper];
}

interface Props {
  fight: FightView;
  side: Side;
  /** Makes each card's line a button. */
  onLook?: (card: string) => void;
}

export function StrengthBreakdown({ fight, side, onLook }: Props) {
  const words = useWords();
  const lines = side === "players" ? fight.lines : fight.foes.flatMap((foe) => foe.lines);
  const row = ({ card, seat, amount }: Line) => (
    <>
      {card ? <Pip id={card} /> : <Face seat={seat ?? 0} />}
      <span>{card ? words.card(card) : words.say("sum-level", { seat })}</span>
      <b>{signed(amount)}</b>
    </>
  );
  return (
    <ul class="sum">
      {keyed(lines, (line) => `${line.card}`).map(([key, line]) => (
        <li key={key}>
          {onLook && line.card ? (
            <button type="button" onClick={() => onLook(`${line.card}`)}>
              {row(line)}
            </button>
          ) : (
            <div>{row(line)}</div>
          )}
        </li>
      ))}
      <li class="total">
        <div>
          <span>{words.say("sum-total")}</span>
          <b>{fight[side]}</b>
        </div>
      </li>
    </ul>
  );
}
