/** One tap may stand for several actions, such as "begin a sale, and pick this card". */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Update } from "../../../generated/protocol";
import { isSame, type Shapes, type TableProps, type Tagged } from "../../game-ui";
import { useSession } from "../../net/session";
import { isRepeatedKey, spendTap } from "../../ui/gestures/double-tap";

/** If the next question takes longer than this, the rest of the errand is forgotten. */
const PATIENCE_MS = 5000;

interface Errand {
  rest: Tagged[];
  /** The question that the last action answered. */
  answered: string;
  hasFollowUps: boolean;
}

type Acting = Pick<TableProps<Shapes>, "act" | "isFollowingUp">;

/** `prompt` is the question on the screen, and `seat` whose screen it is. */
export function useActionQueue(prompt: Update["prompt"], seat: number | null): Acting {
  const session = useSession();
  const errand = useRef<Errand | null>(null);
  const [step, stepped] = useState({});
  const become = useRef((next: Errand | null) => {
    if (next === errand.current) return;
    errand.current = next;
    stepped({});
  }).current;

  useEffect(() => become(null), [become, seat, session.refusal]);
  useEffect(() => {
    const now = errand.current;
    if (!now || !prompt || prompt.id === now.answered) return;
    const legal = prompt.actions as Tagged[];
    const at = now.rest.findIndex((one) => legal.some((other) => isSame(other, one)));
    const [next, ...rest] = at < 0 ? [] : now.rest.slice(at);
    become(next && session.act(prompt.id, next) ? { ...now, rest, answered: prompt.id } : null);
  });
  useEffect(() => {
    const timer = errand.current ? setTimeout(() => become(null), PATIENCE_MS) : 0;
    return () => clearTimeout(timer);
  }, [become, step]);

  const act: Acting["act"] = (action, { next = [], mayWait = false } = {}) => {
    if (isRepeatedKey()) return false;
    if (errand.current && mayWait) {
      errand.current.rest.push(action, ...next);
      spendTap();
      return true;
    }
    if (!prompt || errand.current?.hasFollowUps || !session.act(prompt.id, action)) return false;
    become({ rest: [...next], answered: prompt.id, hasFollowUps: next.length > 0 });
    return true;
  };
  return { act, isFollowingUp: errand.current?.hasFollowUps ?? false };
}
