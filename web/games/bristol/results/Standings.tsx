/** How the race ended for each cart, and who was aboard with what. */
import type { CartView, Event, PublicView } from "../../../generated/bristol";
import { ofType } from "../../../shell/game-ui";
import { classes } from "../../../shell/ui/classes";
import { Icon } from "../../../shell/ui/Icon";
import { useWords } from "../../../shell/words";
import { EMBLEMS } from "../cards/pictures";
import { PawnFace } from "../players/Rider";
import { type Exit, exitsIn } from "./exits";

function fateOf(cart: CartView, table: PublicView, exits: Map<number, Exit>): string {
  const isOut = cart.riders.some((pawn) => exits.has(pawn));
  if (!table.departed.includes(cart)) return isOut ? "shut_in" : "behind";
  if (!cart.riders.length) return "empty";
  return isOut ? "doomed" : "escaped";
}

function lastCards(pawn: number, events: Event[]): number[] {
  const dealt = ofType(events, "symptoms_held", "ghost_dealt");
  return (
    dealt.filter((one) => ("seat" in one ? one.seat : one.ghost) === pawn).pop()?.symptoms ?? []
  );
}

export function Standings({ events, table }: { events: Event[]; table: PublicView }) {
  const words = useWords();
  const exits = exitsIn(events);
  const carts = [...table.departed, ...table.carts];
  const gate = table.options.track_length;
  const fallen = [...table.pawns.keys()].filter((pawn) =>
    carts.every(({ riders }) => !riders.includes(pawn)),
  );
  const company = (pawns: number[]) => (
    <ul class="company">
      {pawns.map((pawn) => {
        const plagued = table.pawns[pawn]?.plagued ?? null;
        return (
          <li key={pawn} class={classes(plagued && "sick")}>
            <PawnFace pawn={pawn} players={table.players} />
            <span class="name">{words.name(pawn)}</span>
            <small>
              {plagued !== null && <Icon name={plagued ? "gi:death-skull" : "gi:hearts"} />}
              {plagued !== null && words.term("health", plagued)}{" "}
              {lastCards(pawn, events).join("+")}
            </small>
          </li>
        );
      })}
    </ul>
  );
  return (
    <>
      {carts.map((cart) => (
        <section key={cart.colour} class={`standing ${cart.colour}`}>
          <h3>
            <span aria-hidden="true">{EMBLEMS[cart.colour]} </span>
            {words.say("standing", {
              cart: cart.colour,
              fate: fateOf(cart, table, exits),
              short: Math.max(0, gate - cart.space),
            })}
          </h3>
          {cart.riders.length > 0 && company(cart.riders)}
        </section>
      ))}
      {fallen.length > 0 && (
        <section class="standing">
          <h3>{words.say("standing-street")}</h3>
          {fallen.map((pawn) => (
            <div key={pawn}>
              {company([pawn])}
              {exits.has(pawn) && <p class="exit">{words.term("exit", exits.get(pawn))}</p>}
            </div>
          ))}
        </section>
      )}
    </>
  );
}
