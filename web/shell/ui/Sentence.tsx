/** Sentences in which the name of a card can be tapped, to read the card. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { useGame } from "../games";
import { splitAtCards, useWords } from "../words";
import { Sheet } from "./Sheet";

const ReadCardContext = createContext<((card: string) => void) | null>(null);

/** Shows the card that was tapped. It is apart from the sentence, which may go while it is read. */
export function CardReader({ children }: { children: ComponentChildren }) {
  const words = useWords();
  const { ui, cards } = useGame();
  const [id, read] = useState<string | null>(null);
  return (
    <ReadCardContext.Provider value={read}>
      {children}
      {id !== null && (
        <Sheet title={words.card(id)} onClose={() => read(null)}>
          {ui.Card ? <ui.Card id={id} /> : <p>{cards.get(id)?.text[words.language]}</p>}
        </Sheet>
      )}
    </ReadCardContext.Provider>
  );
}

/** Takes what `words.linked` said, as in `<Sentence text={words.linked.say("…", { card })} />`. */
export function Sentence({ text }: { text: string | null | undefined }) {
  const parts = [...splitAtCards(text ?? "").entries()];
  return <>{parts.map(([at, part]) => (at % 2 ? <CardName key={at} id={part} /> : part))}</>;
}

export function CardName({ id }: { id: string }) {
  const name = useWords().card(id);
  const read = useContext(ReadCardContext);
  if (!read) return <>{name}</>;
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    read(id);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button cannot break across lines with its sentence
    <span
      class="card-name-link"
      role="button"
      tabIndex={0}
      onClick={() => read(id)}
      onKeyDown={onKeyDown}
    >
      {name}
    </span>
  );
}
