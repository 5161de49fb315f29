import { useRef } from "preact/hooks";
import { classes } from "../../shell/ui/classes";
import { useMoveAnimation } from "../../shell/ui/use-move-animation";
import { ActionBar } from "./actions/ActionBar";
import { usePlan } from "./actions/pending-choice";
import { EventOverlay } from "./animation/EventOverlay";
import { CartRow, DepartedLane } from "./board/CartRow";
import { TownMap } from "./board/TownMap";
import { TurnOrder } from "./board/TurnOrder";
import { Hand, OpenHands } from "./players/Hand";
import { Rider } from "./players/Rider";
import { RiderSheet } from "./players/RiderSheet";
import type { Props } from "./types";

export function Table(props: Props) {
  const { view, event, mode, hands } = props;
  const table = view.public;
  const plan = usePlan(props);
  const root = useRef<HTMLDivElement>(null);
  useMoveAnimation(root);
  const seating = plan.preview?.seating ?? table.carts.map((cart) => cart.riders);
  const aboard = [...seating.flat(), ...table.departed.flatMap((cart) => cart.riders)];
  const inTheStreet = [...table.pawns.keys()].filter((pawn) => !aboard.includes(pawn));
  return (
    <div ref={root} class={classes("town", `mode-${mode}`)}>
      <TownMap table={table}>
        <TurnOrder {...props} />
      </TownMap>
      <div class="lanes">
        {table.departed.map((cart) => (
          <DepartedLane key={cart.colour} {...props} plan={plan} cart={cart} />
        ))}
        {table.carts.map((cart, place) => (
          <CartRow
            key={cart.colour}
            {...props}
            plan={plan}
            cart={cart}
            riders={seating[place] ?? []}
          />
        ))}
        {inTheStreet.length > 0 && (
          <div class="street">
            {inTheStreet.map((pawn) => (
              <Rider key={pawn} {...props} plan={plan} pawn={pawn} />
            ))}
          </div>
        )}
      </div>
      <ActionBar {...props} plan={plan} />
      {view.private && <Hand {...props} plan={plan} mine={view.private} />}
      {hands && <OpenHands hands={hands} />}
      {plan.studied !== null && (
        <RiderSheet {...props} pawn={plan.studied} onClose={() => plan.study(null)} />
      )}
      {event && <EventOverlay key={props.log.length} event={event} players={table.players} />}
    </div>
  );
}
