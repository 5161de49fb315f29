/** For the chosen dice: each cart's chance of an outbreak and of leaving town, before and after. */
import type { DiceChoice } from "../../../generated/bristol";
import { classes } from "../../../shell/ui/classes";
import { useWords } from "../../../shell/words";
import { EMBLEMS } from "../cards/pictures";

/** Only what is certain reads 0 or 100. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1";
  return rounded === 100 && chance < 1 ? ">99" : String(rounded);
}

export function Chances({ choice: { before, after } }: { choice: DiceChoice }) {
  const words = useWords();
  const isNearGate = [...before, ...after].some(({ leaves }) => leaves > 0);
  const rows = isNearGate ? (["outbreak", "leaves"] as const) : (["outbreak"] as const);
  return (
    <table class="chances" aria-label={words.say("chances")}>
      <tbody>
        <tr>
          <td />
          {after.map(({ cart }) => (
            <th key={cart} scope="col" class={cart} aria-label={words.term("cart", cart)}>
              {EMBLEMS[cart]} {words.term("colour", cart)}
            </th>
          ))}
        </tr>
        {rows.map((kind) => (
          <tr key={kind} class={`chance-of-${kind}`}>
            <th scope="row">{words.term("chance-of", kind)}</th>
            {after.map((chances, place) => {
              const [was, now] = [before[place]?.[kind] ?? 0, chances[kind]];
              return (
                <td key={chances.cart} class={classes(now > was && "up", now < was && "down")}>
                  {now !== was && `${percent(was)}→`}
                  <b>{percent(now)}%</b>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
