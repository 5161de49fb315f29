/** "Hold on" and the standing pass. A game puts them beside its own pass button. */
import type { ComponentChildren, ComponentType } from "preact";
import { useContext } from "preact/hooks";
import type { Request } from "../../../generated/protocol";
import { SessionContext, useSession } from "../../net/session";
import { useWords } from "../../words";

export function WindowButtons() {
  return (
    <>
      <HoldOn />
      <PassRest />
    </>
  );
}

export const HoldOn = exceptInReplays(() => {
  const words = useWords();
  const { window, seat } = useWindowThatAsks();
  if (!window?.can_hold_on || window.untimed.includes(seat)) return null;
  return <RequestButton request={{ type: "hold_on" }}>{words.say("hold-on")}</RequestButton>;
});

const PassRest = exceptInReplays(() => {
  const words = useWords();
  if (!useCanPassRest()) return null;
  return <RequestButton request={{ type: "pass_rest" }}>{words.say("pass-rest")}</RequestButton>;
});

interface StandingPassProps {
  /** The one in progress, such as a fight. */
  episode: number | null;
  /** Says that the player is passing for the rest of it. */
  label: string;
  /** The question on the screen can be passed. */
  isAsked: boolean;
  /** More changes are likely, so a pass that ends at the next would save little. */
  isContested: boolean;
  /** The count of changes that the player has been shown. Null where they cannot pass ahead. */
  changes: number | null;
}

/** One button: it takes back a pass for the rest of an episode, offers one, or passes ahead. */
export const StandingPass = exceptInReplays((props: StandingPassProps) => {
  const words = useWords();
  const { passing_episode, ask } = useSession().table;
  const { window, seat } = useWindowThatAsks();
  const canPassRest = useCanPassRest();
  const isConcerned = window?.concerns.includes(seat);
  if (props.episode !== null && props.episode === passing_episode) {
    return (
      <RequestButton request={{ type: "pass_rest", passing: false }}>
        <span class="standing-pass">
          <small>{props.label}</small> {words.say("pass-rest-stop")}
        </span>
      </RequestButton>
    );
  }
  if (props.isAsked && (isConcerned || (props.isContested && canPassRest))) return <PassRest />;
  return props.changes === null || ask === "concerned" ? null : (
    <PassAhead changes={props.changes} />
  );
});

function PassAhead({ changes }: { changes: number }) {
  const words = useWords();
  const session = useSession();
  const isOn = session.table.passing_ahead === changes;
  return (
    <button
      type="button"
      class="button pass-ahead"
      aria-pressed={isOn}
      onClick={() => session.send({ type: "pass_ahead", changes: isOn ? null : changes })}
    >
      <svg width="14" height="14" fill="none" stroke="currentColor" aria-hidden="true">
        <rect x="0.5" y="0.5" width="13" height="13" rx="2" />
        {isOn && <path d="M3 7l3 3.5 5.5-7" stroke-width="2.5" />}
      </svg>
      {words.say("pass-ahead")}
    </button>
  );
}

/** False where it would pass nothing. */
function useCanPassRest(): boolean {
  const { passing_episode } = useSession().table;
  const { window, seat } = useWindowThatAsks();
  if (!window || window.must_ask.includes(seat)) return false;
  return window.episode !== null && window.episode !== passing_episode;
}

function RequestButton({ request, children }: { request: Request; children: ComponentChildren }) {
  const session = useSession();
  return (
    <button type="button" class="button" onClick={() => session.send(request)}>
      {children}
    </button>
  );
}

function useWindowThatAsks() {
  const { clocks, update } = useSession();
  return { window: update?.prompt?.required ? clocks.window : null, seat: update?.seat ?? -1 };
}

function exceptInReplays<P extends object>(Live: ComponentType<P>) {
  return (props: P) => (useContext(SessionContext) ? <Live {...props} /> : null);
}
