/** Levels over time. Each player has a dash and a face as well as a colour. */

import { Face } from "../../../shell/play/players";
import { seatColour } from "../../../shell/ui/Avatar";
import { useWords } from "../../../shell/words";

const DASHES = ["none", "8 4", "0.1 5", "12 4 0.1 4", "3 5", "16 6"];
const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 190, 22, 312, 10, 168];

/** `levels` has a row for the start and for the end of each turn, and a column for each seat. */
export function LevelChart({ levels, goal }: { levels: number[][]; goal: number }) {
  const words = useWords();
  const turns = levels.length - 1;
  const last = levels.at(-1) ?? [];
  const x = (turn: number) => LEFT + ((RIGHT - LEFT) * turn) / Math.max(1, turns);
  const y = (level: number) => BOTTOM - ((BOTTOM - TOP) * (level - 1)) / (goal - 1);
  const upTo = (count: number, step: number) =>
    Array.from({ length: Math.floor(count / step) }, (_, at) => (at + 1) * step);
  const stroke = (seat: number) => ({
    stroke: seatColour(seat),
    "stroke-dasharray": DASHES[seat % DASHES.length],
  });
  // Equal levels are drawn a little apart, so that no line hides another.
  const points = (seat: number) =>
    levels.map((row, turn) => `${x(turn)},${y(row[seat] ?? 1) + (seat - last.length / 2) * 1.6}`);
  return (
    <figure class="level-chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={words.say("story-chart")}>
        {upTo(goal, goal > 12 ? 2 : 1).map((level) => (
          <g key={level}>
            <path class="rung" d={`M${LEFT} ${y(level)}H${RIGHT}`} />
            <text x={LEFT - 12} y={y(level) + 3.5}>
              {level}
            </text>
          </g>
        ))}
        {upTo(turns, Math.ceil(turns / 8) || 1).map((turn) => (
          <text key={turn} x={x(turn)} y={HEIGHT - 4}>
            {turn}
          </text>
        ))}
        {[...last.keys()].map((seat) => (
          <polyline key={seat} points={points(seat).join(" ")} {...stroke(seat)} />
        ))}
      </svg>
      <figcaption>
        <ol>
          {[...last.entries()]
            .sort(([, one], [, other]) => other - one)
            .map(([seat, level]) => (
              <li key={seat}>
                <svg viewBox="0 0 36 6" aria-hidden="true">
                  <polyline points="2,3 36,3" {...stroke(seat)} />
                </svg>
                <Face seat={seat} />
                <span class="name">{words.name(seat)}</span>
                <b>{words.say("story-level", { level })}</b>
              </li>
            ))}
        </ol>
      </figcaption>
    </figure>
  );
}
