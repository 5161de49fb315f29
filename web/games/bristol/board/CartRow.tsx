/** A cart with its riders, beside the dice of its colour. */
import type { CartView } from "../../../generated/bristol";
import { classes } from "../../../shell/ui/classes";
import { Icon } from "../../../shell/ui/Icon";
import { useWords } from "../../../shell/words";
import type { Plan } from "../actions/pending-choice";
import { EMBLEMS } from "../cards/icons";
import { Rider } from "../players/Rider";
import type { Props } from "../types";
import { Dice } from "./Dice";
import { skyline } from "./scenery";

type LaneProps = Props & { plan: Plan; cart: CartView };

const SKYLINES = { white: skyline(1), red: skyline(2), purple: skyline(3) };

export function CartRow({ riders, ...props }: LaneProps & { riders: number[] }) {
  const words = useWords();
  const { view, event, plan, cart } = props;
  const { colour, pile } = cart;
  const racing = !view.public.ending;
  const outbreak = cart.outlook?.outbreak;
  const moved = event?.type === "carts_moved" && event.carts.find(({ cart }) => cart === colour);
  const steps = moved ? moved.steps : cart.outlook?.steps;
  const rolling = moved && moved.steps > 0;
  const stricken = event?.type === "outbreak" && event.cart === colour;
  return (
    <section
      class={classes(
        "lane",
        colour,
        outbreak && "outbreak",
        rolling && "rolling",
        stricken && "stricken",
      )}
      data-glide={colour}
      aria-label={words.term("cart", colour)}
    >
      <svg class="skyline" viewBox="0 0 360 60" preserveAspectRatio="none" aria-hidden="true">
        <path d={SKYLINES[colour]} />
      </svg>
      <Dice {...props} colour={colour} outbreak={outbreak} />
      <div class="cart">
        <div class="riders">
          {riders.map((pawn) => (
            <Rider key={pawn} {...props} pawn={pawn} />
          ))}
        </div>
        <Wheel />
        <Wheel />
        <p class="plate">
          <span aria-hidden="true">{EMBLEMS[colour]} </span>
          {steps !== undefined ? words.say("lane-moves", { steps }) : words.term("cart", colour)}
        </p>
        <Icon name="gi:horse-head" />
        {racing && <Milestone {...props} />}
        {pile > 0 && (
          <span class="pile" role="img" aria-label={words.say("lane-pile", { pile })}>
            {pile}
          </span>
        )}
      </div>
      {stricken && (
        <div class="swarm">
          {[0, 1, 2, 3, 4].map((rat) => (
            <Icon key={rat} name="gi:rat" />
          ))}
        </div>
      )}
      {plan.canTapCart && (
        <button
          type="button"
          class="cart-target"
          aria-label={words.term("cart", colour)}
          aria-pressed={plan.cart === colour}
          onClick={() => plan.tapCart(colour)}
        />
      )}
    </section>
  );
}

/** Its dice can still be rerolled. */
export function DepartedLane(props: LaneProps) {
  const words = useWords();
  const { colour, riders } = props.cart;
  const label = words.say("text-departed", { cart: colour });
  return (
    <section class={`lane departed ${colour}`} data-glide={colour} aria-label={label}>
      <Dice {...props} colour={colour} />
      <div class="riders">
        {riders.map((pawn) => (
          <Rider key={pawn} {...props} pawn={pawn} />
        ))}
        <p>{words.say("lane-left")}</p>
      </div>
    </section>
  );
}

/** How far the gate is, lit when the dice would take the cart through it. */
function Milestone({ view: { public: table }, cart }: LaneProps) {
  const words = useWords();
  const gate = table.options.track_length;
  const left = Math.max(0, gate - cart.space);
  const leaving = cart.outlook?.leaves ?? false;
  return (
    <span
      class={classes("milestone", leaving && "leaving")}
      role="img"
      aria-label={words.say("lane-gate", { left, leaving })}
    >
      <Icon name="gi:medieval-gate" />
      {leaving ? words.say("lane-leaving") : words.say("lane-to-go", { left })}
    </span>
  );
}

function Wheel() {
  return (
    <svg class="wheel" viewBox="-12 -12 24 24" aria-hidden="true">
      <circle r="10" />
      <path d="M-10 0h20M0-10v20M-7-7 7 7M-7 7 7-7" />
    </svg>
  );
}
