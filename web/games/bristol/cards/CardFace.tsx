/** Card faces, and the gallery of them. */
import type { ComponentChildren } from "preact";
import type { Remedy } from "../../../generated/bristol";
import { useGame } from "../../../shell/games";
import { Icon } from "../../../shell/ui/Icon";
import { useWords } from "../../../shell/words";
import { REMEDIES, remediesOn, SYMPTOMS } from "./icons";

/** Face down without a value. */
export function SymptomCard({ value }: { value?: number }) {
  const words = useWords();
  if (value === undefined) {
    return (
      <span class="card back">
        <Icon name="gi:plague-doctor-profile" />
      </span>
    );
  }
  return (
    <span class={`card symptom s${value}`}>
      <b>{value}</b>
      <Icon name={SYMPTOMS[value] ?? "gi:help"} />
      <small>{words.term("symptom-name", value)}</small>
    </span>
  );
}

export function RemedyCard({ card }: { card: string }) {
  const words = useWords();
  return (
    <span class="card remedy">
      {remediesOn(card).map((remedy) => (
        <span key={remedy} class={remedy}>
          <Icon name={REMEDIES[remedy]} />
          <small>{words.term("remedy-short", remedy)}</small>
        </span>
      ))}
    </span>
  );
}

export function RemedyText({ remedy, children }: { remedy: Remedy; children?: ComponentChildren }) {
  const words = useWords();
  return (
    <section class={`remedy-text ${remedy}`}>
      <Icon name={REMEDIES[remedy]} />
      <h3>{words.term("remedy", remedy)}</h3>
      <p>{words.term("remedy-text", remedy)}</p>
      {children}
    </section>
  );
}

export function Gallery() {
  const words = useWords();
  const { cards } = useGame();
  return (
    <>
      <div class="symptom-gallery">
        {Object.keys(SYMPTOMS).map((value) => (
          <figure key={value}>
            <SymptomCard value={Number(value)} />
            <figcaption>× {cards.get(`symptom-${value}`)?.copies}</figcaption>
          </figure>
        ))}
      </div>
      <p class="note">{words.say("gallery-remedies")}</p>
      {(Object.keys(REMEDIES) as Remedy[]).map((remedy) => (
        <RemedyText key={remedy} remedy={remedy} />
      ))}
    </>
  );
}
