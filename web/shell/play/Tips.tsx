/** A tip as each rule first comes up, and the hint that was asked for. */
import { useEffect, useRef } from "preact/hooks";
import type { Hint } from "../../generated/protocol";
import type { HintProps, Shapes, Tagged, View } from "../game-ui";
import { useGame } from "../games";
import { device, useDevice } from "../local-storage";
import { useSession } from "../net/session";
import { CloseButton } from "../ui/Icon";
import { useWords } from "../words";

/** A tip whose moment passes sooner than this was not read, and may come up again. */
const READ_AFTER_MS = 2500;
/** A tip that has stood this long gives way to the next when the player is asked something. */
const STALE_AFTER_MS = 5000;

function markSeen(game: string, key: string): void {
  device.set("tipsSeen", [...new Set([...device.get("tipsSeen"), `${game}:${key}`])]);
}

/** Retires a tip once the player has done what it teaches. */
export function useTipLearnt(key: string, isLearnt: boolean): void {
  const game = useGame().info.name;
  useEffect(() => {
    if (isLearnt) markSeen(game, key);
  }, [game, key, isLearnt]);
}

interface Props {
  view: View<Shapes>;
  actions: readonly Tagged[];
  log: readonly Tagged[];
  promptId: string | undefined;
  hint: Hint | null;
  onAct: HintProps<Shapes>["act"];
}

export function Tips({ view, actions, log, promptId, hint, onAct }: Props) {
  const words = useWords();
  const device = useDevice();
  const { ui, info } = useGame();
  const session = useSession();
  const seen = device.get("tipsSeen");
  const coached = device.get("coach") && view.seat !== null;
  const fresh = coached ? ui.tips(view, actions, log) : [];
  const game = info.name;
  const [tip, waiting] = fresh.filter((key) => !seen.includes(`${game}:${key}`));

  const shownAt = useRef(0);
  // A tip goes when its moment passes, or when the player acts.
  useEffect(() => {
    const since = performance.now();
    shownAt.current = since;
    return () => tip && performance.now() - since > READ_AFTER_MS && markSeen(game, tip);
  }, [tip, game, session.answered]);
  const lastPrompt = useRef(promptId);
  useEffect(() => {
    const isNewQuestion = promptId !== undefined && promptId !== lastPrompt.current;
    const isStale = performance.now() - shownAt.current > STALE_AFTER_MS;
    lastPrompt.current = promptId;
    if (isNewQuestion && isStale && tip && waiting) markSeen(game, tip);
  });

  if (session.hintWanted === promptId) {
    return (
      <div class="coach" role="status">
        <p>{words.say("hint-coming")}</p>
      </div>
    );
  }
  if (hint) {
    const action = hint.action as Tagged;
    const Follow = ui.HintButton ?? PlainHintButton;
    const choice = ui.actionInWords?.(action, view, words) ?? words.term("action", action);
    return (
      <div class="coach hint" role="status">
        <p>
          <b>{words.say("hint-says", { action: choice })}</b>
          {words.say(`why-${hint.reason}`, action)}
        </p>
        <Follow
          view={view}
          actions={actions}
          promptId={promptId ?? null}
          action={action}
          act={onAct}
        >
          {words.say("hint-follow")}
        </Follow>
        <CloseButton onClick={() => session.dismissHint()} />
      </div>
    );
  }
  if (!tip) return null;
  return (
    <div key={tip} class="coach" role="status">
      <p>{words.term("tip", tip)}</p>
      <CloseButton label={words.say("tip-done")} onClick={() => markSeen(game, tip)} />
    </div>
  );
}

function PlainHintButton({ action, act, children }: HintProps<Shapes>) {
  return (
    <button type="button" class="button primary" onClick={() => act(action)}>
      {children}
    </button>
  );
}
