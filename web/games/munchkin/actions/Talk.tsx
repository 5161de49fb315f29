/** Taunts and pleas, one tap each. */
import type { Quip } from "../../../generated/munchkin";
import type { TalkProps } from "../../../shell/game-ui";
import { Icon, type IconName } from "../../../shell/ui/Icon";
import { useWords } from "../../../shell/words";
import type { Munchkin } from "../types";

const LINES: Record<Quip["line"], IconName> = {
  too_easy: "gi:biceps",
  good_luck: "gi:clover",
  nothing_personal: "gi:backstab",
  revenge: "gi:fist",
  help: "gi:life-buoy",
  mercy: "gi:prayer",
  pay_more: "gi:two-coins",
  stop_them: "gi:halt",
  thanks: "gi:hearts",
  ouch: "gi:knockout",
  retreat: "gi:sprint",
  well_played: "gi:thumb-up",
};

export function Talk({ view, say }: TalkProps<Munchkin>) {
  const words = useWords();
  return (
    <div class="quips">
      {Object.entries(LINES).map(([line, icon]) => (
        <button key={line} type="button" class="button" onClick={() => say({ type: "quip", line })}>
          <Icon name={icon} />
          {words.say("remark-quip", { speaker: view.seat, line })}
        </button>
      ))}
    </div>
  );
}
