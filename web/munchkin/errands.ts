/** One tap may stand for several actions, such as "begin a sale, and pick this card". */
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Action } from "../generated/munchkin";
import { isSame } from "../shell/game-ui";
import { SessionContext } from "../shell/net/session";
import type { Props } from "./types";

/** If the next question takes longer than this, the rest of the errand is forgotten. */
const PATIENCE_MS = 5000;

interface Errand {
  rest: Action[];
  /** The question that the last action answered. */
  answered: string;
  /** The table as it was, while private steps would only make it flicker. */
  still: Props | null;
}

/** Returns the table to show, and a function that takes each action in turn while it is legal. */
export function useErrands(props: Props): [Props, (...steps: Action[]) => void] {
  const { actions, act, promptId } = props;
  const session = useContext(SessionContext);
  const errand = useRef<Errand | null>(null);
  const [step, stepped] = useState({});
  const become = (next: Errand | null) => {
    errand.current = next;
    stepped({});
  };

  useEffect(() => {
    const now = errand.current;
    if (!now || promptId === null || promptId === now.answered) return;
    const at = now.rest.findIndex((one) => actions.some((legal) => isSame(legal, one)));
    const [next, ...rest] = at < 0 ? [] : now.rest.slice(at);
    // Not through `act`, whose guard against double taps would cut the errand short.
    if (next) session?.act(promptId, next);
    become(next ? { ...now, rest, answered: promptId } : null);
  });
  useEffect(() => {
    const timer = errand.current ? setTimeout(() => become(null), PATIENCE_MS) : 0;
    return () => clearTimeout(timer);
  }, [step]);

  const run = (...steps: Action[]) => {
    const [first, ...rest] = steps;
    if (!first || promptId === null) return;
    if (errand.current && first.type === "pick") {
      errand.current.rest.push(...steps); // A quick finger on a slow link loses no pick.
      return;
    }
    if (errand.current?.still) return;
    act(first);
    const still = rest.length && first.type !== "lay_down" ? props : null;
    become({ rest, answered: promptId, still });
  };
  return [errand.current?.still ?? props, run];
}
