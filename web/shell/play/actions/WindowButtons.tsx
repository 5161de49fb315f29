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

/** Not offered where it would pass nothing. */
const PassRest = exceptInReplays(() => {
  const words = useWords();
  const { passing_episode } = useSession().table;
  const { window, seat } = useWindowThatAsks();
  if (!window || window.must_ask.includes(seat)) return null;
  if (window.episode === null || window.episode === passing_episode) return null;
  return <RequestButton request={{ type: "pass_rest" }}>{words.say("pass-rest")}</RequestButton>;
});

/** Says that the standing pass is on, and takes it back. A game shows it for the whole episode. */
export const StandingPass = exceptInReplays(
  ({ episode, label }: { episode: number; label: string }) => {
    const words = useWords();
    if (useSession().table.passing_episode !== episode) return null;
    return (
      <RequestButton request={{ type: "pass_rest", passing: false }}>
        <span class="standing-pass">
          <small>{label}</small> {words.say("pass-rest-stop")}
        </span>
      </RequestButton>
    );
  },
);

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
