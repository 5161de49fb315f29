import "./evening.css";
import type { Honour } from "../../generated/protocol";
import { Face } from "../play/players";
import { useWords } from "../words";
import { factOf } from "./score-words";

/** Each player's title, and the fact that earned it. */
export function Honours({ honours }: { honours: readonly Honour[] }) {
  const words = useWords();
  if (!honours.length) return null;
  return (
    <ul class="honours" aria-label={words.say("honours")}>
      {honours.map((honour) => (
        <li key={honour.seat}>
          <Face seat={honour.seat} />
          <p>
            <b>{words.term("honour", honour.title)}</b> <span>{words.name(honour.seat)}</span>
          </p>
          <p class="honour-fact">{factOf(honour, words)}</p>
        </li>
      ))}
    </ul>
  );
}
