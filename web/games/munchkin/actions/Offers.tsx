/** Offers and counter-offers, as a small dialogue. */
import type { Action, Event, Offer } from "../../../generated/munchkin";
import { isSame, ofType } from "../../../shell/game-ui";
import { keyed } from "../../../shell/lists";
import { Face } from "../../../shell/play/players";
import { classes } from "../../../shell/ui/classes";
import { useWords, type Words } from "../../../shell/words";
import { CardButton } from "../cards/CardButton";
import { useTable } from "../context";
import { ActionButton } from "./ActionButton";

/** The same request, put to several players, is said once. */
function isAlike(one: Offer, other: Offer): boolean {
  return isSame({ ...one, target: 0 }, { ...other, target: 0 });
}

/** The offer that this one answers, if it was still open. */
function answeredBy(offer: Offer, log: readonly Event[]): Offer | undefined {
  const isPair = ({ seat, target }: { seat: number; target: number }) =>
    [seat, target].every((one) => one === offer.seat || one === offer.target);
  const before = ofType(log, "offer_made", "offer_ended")
    .filter((event) => isPair("offer" in event ? event.offer : event))
    .at(-2);
  return before && "offer" in before && before.offer.seat !== offer.seat ? before.offer : undefined;
}

export function Offers() {
  const words = useWords();
  const { view, log, actions } = useTable();
  const { offers } = view.public;
  const isMine = (offer: Offer) => Number(offer.target === view.seat);
  const said = [...offers]
    .sort((one, other) => isMine(other) - isMine(one))
    .filter((offer, at, all) => all.findIndex((other) => isAlike(offer, other)) === at);
  const [withdraw] = ofType(actions, "withdraw");
  const sentence = (offer: Offer) => sentenceFor(offer, view.public.fight?.fighter, words);
  if (!offers.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="offers" tabIndex={0} aria-label={words.say("offers")}>
      {said.map((offer) => {
        const targets = offers.filter((other) => isAlike(offer, other)).map(({ target }) => target);
        const earlier = said.length === 1 && answeredBy(offer, log);
        return (
          <div key={`${offer.seat} ${offer.target}`} class="exchange">
            {earlier && (
              <div class="speech earlier">
                <Face seat={earlier.seat} />
                <p>{sentence(earlier)}</p>
              </div>
            )}
            <div class={classes("speech", offer.target === view.seat && "to-you")}>
              <Face seat={offer.seat} />
              <div>
                <p>
                  <b>{words.say("offer-parties", { seat: offer.seat, targets })}</b>{" "}
                  {sentence(offer)}
                </p>
                <div class="replies">
                  {keyed([...offer.gives, ...offer.takes]).map(([key, card]) => (
                    <CardButton key={key} id={card} look="token" />
                  ))}
                  {offer.target === view.seat && <Replies offer={offer} />}
                  {offer.seat === view.seat && withdraw && <ActionButton action={withdraw} />}
                </div>
              </div>
            </div>
          </div>
        );
      })}
    </section>
  );
}

function sentenceFor(offer: Offer, fighter: number | undefined, words: Words) {
  if (offer.kind === "trade") return words.say("speech-trade", offer);
  const items = [...offer.gives, ...offer.takes];
  return words.say(offer.seat === fighter ? "speech-ask" : "speech-price", { ...offer, items });
}

function Replies({ offer }: { offer: Offer }) {
  const words = useWords();
  const { actions } = useTable();
  const toMaker = <T extends { target: number | null }>(all: T[]) =>
    all.find(({ target }) => target === offer.seat);
  const accept = toMaker(ofType(actions, "accept"));
  const counter =
    offer.kind === "trade"
      ? toMaker(ofType(actions, "begin_trade"))
      : toMaker(ofType(actions, "ask_for_help", "offer_help"));
  // A counter-offer starts from the offer's own items.
  const picks = (cards: string[], target: number | null) =>
    cards.map((card): Action => ({ type: "pick", card, zone: "table", target }));
  return (
    <>
      {counter && (
        <ActionButton
          action={counter}
          next={[...picks(offer.takes, null), ...picks(offer.gives, offer.seat)]}
        >
          {words.say("do-counter")}
        </ActionButton>
      )}
      {accept && (
        <ActionButton action={accept} look="primary">
          {words.say("do-accept")}
        </ActionButton>
      )}
    </>
  );
}
