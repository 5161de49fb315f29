/** The one way to pass for longer that suits the moment. */
import "./passing.css";
import type { Event } from "../../../generated/munchkin";
import { ofType } from "../../../shell/game-ui";
import { StandingPass } from "../../../shell/play/actions/WindowButtons";
import { useWords } from "../../../shell/words";
import { useTable } from "../context";

export function PassShortcut({ isWatching }: { isWatching: boolean }) {
  const words = useWords();
  const { view, actions, log } = useTable();
  const { fight, turns, fight_changes } = view.public;
  const isFighting = fight?.fighter === view.seat || fight?.helper === view.seat;
  return (
    <StandingPass
      episode={fight ? turns : null}
      label={words.say("pass-rest-on")}
      isAsked={ofType(actions, "pass").length > 0}
      isContested={fight !== null && hasBeenInterferedWith(log)}
      changes={isWatching && !isFighting ? fight_changes : null}
    />
  );
}

/** Whether a card or a power has answered a declaration in the latest fight. */
function hasBeenInterferedWith(log: readonly Event[]): boolean {
  const types = log.map(({ type }) => type);
  const declared = types.indexOf("declared", types.lastIndexOf("fight_began") + 1);
  return declared >= 0 && ofType(log.slice(declared), "card_played", "power_used").length > 0;
}
