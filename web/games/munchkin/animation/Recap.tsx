/** As many of the last turns as there is room for. */
import "./recap.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Sentence } from "../../../shell/ui/Sentence";
import { useWords } from "../../../shell/words";
import { recap, type Turn } from "./turn-summary";

interface Props {
  turns: readonly Turn[];
  /** Changes whenever what is told does. */
  version: number;
  /** What is happening now, which always has room. */
  children?: ComponentChildren;
}

export function Recap({ turns, version, children }: Props) {
  const words = useWords();
  const box = useRef<HTMLDivElement>(null);
  const key = `${version} ${turns.length} ${words.language} ${innerWidth} ${innerHeight}`;
  const [fitted, fit] = useState({ key, cuts: 0 });
  // The first cut makes each turn brief. Each further one leaves the oldest turn out.
  const cuts = fitted.key === key ? fitted.cuts : 0;
  const shown = turns.slice(Math.max(0, cuts - 1));
  useLayoutEffect(() => {
    const overflows = bottomOf(box.current?.lastElementChild) > bottomOf(box.current) + 1;
    const canCut = cuts === 0 || shown.length > (children ? 0 : 1);
    if (canCut && overflows) fit({ key, cuts: cuts + 1 });
  });
  useLayoutEffect(() => {
    const again = () => fit({ key: "", cuts: 0 });
    addEventListener("resize", again);
    return () => removeEventListener("resize", again);
  }, []);
  return (
    <div ref={box} class="news recap">
      {shown.map((turn) => (
        <p key={turn.number} class="past-turn">
          <Sentence text={recap(turn, words.linked, cuts > 0)} />
        </p>
      ))}
      {children}
    </div>
  );
}

function bottomOf(element: Element | null | undefined): number {
  return element?.getBoundingClientRect().bottom ?? 0;
}
