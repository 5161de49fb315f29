/** A cart with its riders, beside the dice of its colour. */
import type { CartView, Colour } from "../generated/bristol";
import { classes } from "../shell/parts/classes";
import { Icon } from "../shell/parts/Icon";
import { useWords } from "../shell/words";
import { diceOf, facesOutbreak } from "./dice-facts";
import { EMBLEMS } from "./pictures";
import type { Plan } from "./plan";
import { Rider } from "./Rider";
import type { Props } from "./types";

type LaneProps = Props & { plan: Plan; cart: CartView };

export function Lane({ riders, ...props }: LaneProps & { riders: number[] }) {
  const words = useWords();
  const { view, event, plan, cart } = props;
  const { colour, pile } = cart;
  const racing = !view.public.ending;
  const outbreak = racing && facesOutbreak(view.public, colour);
  const steps = diceOf(view.public, colour).length;
  const rolling = event?.type === "carts_moved" && steps > 0;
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
      <Dice {...props} colour={colour} />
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
          {racing ? words.say("lane-moves", { steps }) : words.term("cart", colour)}
        </p>
        <Icon name="gi:horse-head" />
        {pile > 0 && (
          <span class="pile" role="img" aria-label={words.say("lane-pile", { pile })}>
            {pile}
          </span>
        )}
      </div>
      {outbreak && (
        <p class="warning">
          <Icon name="gi:death-skull" /> {words.say("lane-outbreak")}
        </p>
      )}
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

function Wheel() {
  return (
    <svg class="wheel" viewBox="-12 -12 24 24" aria-hidden="true">
      <circle r="10" />
      <path d="M-10 0h20M0-10v20M-7-7 7 7M-7 7 7-7" />
    </svg>
  );
}

function Dice({ view, event, log, plan, hint, colour }: LaneProps & { colour: Colour }) {
  const words = useWords();
  const table = view.public;
  const thrown = (position: number) =>
    event?.type === "round_began" || (event?.type === "rerolled" && event.dice.includes(position));
  return (
    <div class="dice">
      {diceOf(table, colour).map((position) => {
        const face = table.dice[position];
        const locked = table.locked.includes(position);
        const hinted = hint && "dice" in hint && hint.dice.includes(position);
        return (
          <button
            key={thrown(position) ? `${position} ${log.length}` : position}
            type="button"
            class={classes(
              "die",
              colour,
              face?.is_rat && "rat",
              thrown(position) && "thrown",
              hinted && "hinted",
            )}
            data-glide={`die ${position}`}
            aria-label={words.say("text-die", { number: position + 1, face, locked })}
            aria-pressed={plan.dice.includes(position)}
            disabled={!plan.canTapDie(position)}
            onClick={() => plan.tapDie(position)}
          >
            <Icon name={face?.is_rat ? "gi:rat" : "gi:shiny-apple"} />
            <i>{EMBLEMS[colour]}</i>
            {locked && (
              <span class="lock">
                <Icon name="gi:plain-padlock" />
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
