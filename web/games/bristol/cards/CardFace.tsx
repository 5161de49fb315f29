/** Card faces, and the gallery of them. */
import type { ComponentChildren } from "preact";
import type { Remedy } from "../../../generated/bristol";
import { useGame } from "../../../shell/games";
import { classes } from "../../../shell/ui/classes";
import { Picture } from "../../../shell/ui/Picture";
import { useWords } from "../../../shell/words";
import { REMEDIES, remediesOn, SYMPTOMS, woodcut } from "./pictures";

/** Face down without a value. */
export function SymptomCard({ value }: { value?: number }) {
  const words = useWords();
  if (value === undefined) return <Picture class="card back" name={woodcut("symptom-back")} />;
  return (
    <span class={`card symptom s${value}`}>
      <b>{value}</b>
      <Picture name={woodcut(`symptom-${value}`)} />
      <small>{words.term("symptom-name", value)}</small>
    </span>
  );
}

interface RemedyCardProps {
  card: string;
  /** With the full rules in place of a few words. */
  whole?: boolean;
  /** The halves that stand out, if any do. */
  lit?: readonly Remedy[];
}

export function RemedyCard({ card, whole, lit = [] }: RemedyCardProps) {
  const words = useWords();
  return (
    <span class={classes("remedy", whole && "whole")}>
      {remediesOn(card).map((remedy) => (
        <span key={remedy} class={classes("half", remedy, lit.includes(remedy) && "lit")}>
          <Picture name={woodcut(remedy)} />
          <b>{words.term("remedy-short", remedy)}</b>
          <small>
            {whole ? words.term("remedy-text", remedy) : words.term("remedy-brief", remedy)}
          </small>
        </span>
      ))}
    </span>
  );
}

export function RemedyText({ remedy, children }: { remedy: Remedy; children?: ComponentChildren }) {
  const words = useWords();
  return (
    <section class={`remedy-text ${remedy}`}>
      <Picture name={woodcut(remedy)} />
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
        {SYMPTOMS.map((value) => (
          <figure key={value}>
            <SymptomCard value={value} />
            <figcaption>× {cards.get(`symptom-${value}`)?.copies}</figcaption>
          </figure>
        ))}
      </div>
      <p class="note">{words.say("gallery-remedies")}</p>
      {REMEDIES.map((remedy) => (
        <RemedyText key={remedy} remedy={remedy} />
      ))}
    </>
  );
}
