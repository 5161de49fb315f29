/** Card faces. The frame's colour tells the kind, and the shape of its window the deck. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Card } from "../../../generated/munchkin";
import { classes } from "../../../shell/ui/classes";
import { Icon } from "../../../shell/ui/Icon";
import { useWords, type Words } from "../../../shell/words";
import { useCards } from "../context";
import { deckPicture, pictureOf, SLOTS, signed } from "./icons";
import { halves } from "./name-breaks";

export function frameOf(card: Card): string {
  return `kind-${card.kind} deck-${card.deck}`;
}

export function CardBack({ deck }: { deck: string }) {
  return (
    <span class={`card back deck-${deck}`}>
      <Icon name={deckPicture(deck)} />
    </span>
  );
}

/** Decoration: its button names it. `bonus` is what it gives its owner, where that is known. */
export function SmallCard({ id, bonus }: { id: string; bonus?: number }) {
  const words = useWords();
  const card = useCards()(id);
  const parts = useMemo(() => halves(words.card(id), words.language), [id, words]);
  const amount = bonus || card.bonus;
  return (
    <span class={`card small ${frameOf(card)}`} aria-hidden="true">
      <span class="picture">
        <Icon name={pictureOf(card)} />
      </span>
      <span class="title">
        {parts ? (
          <span class="phrased">
            {parts[0]}
            <wbr />
            {parts[1]}
          </span>
        ) : (
          <span>{words.card(id)}</span>
        )}
      </span>
      {card.level !== null && <b class="figure">{card.level}</b>}
      {amount ? <b class="figure">{signed(amount)}</b> : null}
      {card.gold !== null && <span class="price">{card.gold}</span>}
    </span>
  );
}

/** A card's picture alone, as small as a letter. */
export function Pip({ id }: { id: string }) {
  const card = useCards()(id);
  return (
    <span class={`pip ${frameOf(card)}`}>
      <Icon name={pictureOf(card)} />
    </span>
  );
}

export function FullCard({ id, children }: { id: string; children?: ComponentChildren }) {
  const words = useWords();
  const card = useCards()(id);
  const { language } = words;
  const [special, flavour] = [card.special[language], card.flavour[language]];
  const figure = card.level ?? (card.bonus ? signed(card.bonus) : null);
  return (
    <article class={classes("card full", frameOf(card))} aria-label={words.card(id)}>
      <header>
        <h3>{words.card(id)}</h3>
        <span>{words.term("kind", card.kind)}</span>
      </header>
      <div class="picture">
        <Icon name={pictureOf(card)} />
        {figure !== null && (
          <b class="figure">
            {card.level !== null && <small>{words.say("level")}</small>}
            {figure}
          </b>
        )}
      </div>
      <div class="rules-text">
        {special && <p>{special}</p>}
        {card.bad_stuff && <BadStuff card={card} />}
        {flavour && <p class="flavour">{flavour}</p>}
      </div>
      <Figures card={card} />
      {children}
    </article>
  );
}

export function BadStuff({ card }: { card: Card }) {
  const words = useWords();
  return (
    <p class="bad-stuff">
      <Icon name="gi:death-skull" />{" "}
      {words.say("card-bad-stuff", { text: card.bad_stuff?.[words.language] ?? "" })}
    </p>
  );
}

/** A pack may bring tags that no catalogue knows. */
function tagName(tag: string, words: Words): string {
  return words.has(`tag-${tag}`) ? words.term("tag", tag) : tag;
}

function Figures({ card }: { card: Card }) {
  const words = useWords();
  return (
    <ul class="figures">
      {card.slot && (
        <li>
          <Icon name={SLOTS[card.slot]} /> {words.term("slot", card.slot)}
        </li>
      )}
      {card.big && (
        <li>
          <Icon name="gi:weight" /> {words.say("card-big")}
        </li>
      )}
      {card.tags.map((tag) => (
        <li key={tag}>{tagName(tag, words)}</li>
      ))}
      {card.levels !== null && (
        <li>
          <Icon name="gi:upgrade" /> {words.say("worth-levels", card)}
        </li>
      )}
      {card.level !== null && (
        <li>
          <Icon name="gi:locked-chest" /> {words.say("worth-treasures", card)}
        </li>
      )}
      {card.gold !== null && (
        <li>
          <Icon name="gi:two-coins" /> {words.say("worth-gold", card)}
        </li>
      )}
    </ul>
  );
}
