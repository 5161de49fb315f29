/** The door, whoever stands before it, and the last thing that they found there. */
import { useRef } from "preact/hooks";
import type { Event } from "../../../generated/munchkin";
import { isSame, ofType } from "../../../shell/game-ui";
import { classes } from "../../../shell/ui/classes";
import { Icon } from "../../../shell/ui/Icon";
import { useSize } from "../../../shell/ui/use-size";
import { useWords } from "../../../shell/words";
import { useTable } from "../context";
import { HeroBox } from "../players/HeroBox";
import { CardFigure } from "./CardFigure";
import { CardNote } from "./CardNote";
import { Doorway } from "./scenery";

/** Nothing while the door is shut. A monster stays after its fight, with how that ended. */
function findingIn(
  log: readonly Event[],
  seat: number | null,
): { card?: string; outcome?: string } | null {
  const began = log.findLastIndex((event) => event.type === "turn_began");
  const turn = log.slice(Math.max(0, began));
  const last = ofType(turn, "door_opened", "trouble_sought", "room_looted", "fight_ended").at(-1);
  if (last?.type !== "fight_ended") return last ? { card: "card" in last ? last.card : "" } : null;
  // A helper runs too, but it is the fate of the player by the door that is shown.
  const ends = ofType(turn, "fight_won", "escaped", "caught").filter(
    (event) => !("seat" in event) || event.seat === seat,
  );
  const end = ends.find(({ type }) => type === "caught") ?? ends.at(-1);
  return end ? { card: "card" in end ? end.card : end.killed[0], outcome: end.type } : {};
}

export function Door() {
  const words = useWords();
  const { view, log, actions, run, hint } = useTable();
  const { phase, waiting, pool, turn, players } = view.public;
  const [kick] = ofType(actions, "kick_door");
  const found = phase === "door" || phase === "set_up" ? null : findingIn(log, turn);
  const { card, outcome } = found ?? {};
  const isHeld = turn === view.seat && !outcome && view.private?.hand.includes(card ?? "");
  const inHand = isHeld && waiting.kind === "trouble";
  const place = waiting.kind === "meeting" ? "fight" : inHand ? "hand" : "elsewhere";
  const entrance = useRef<HTMLDivElement>(null);
  const { width = 0, height = 0 } = useSize(entrance) ?? {};
  const doorWidth = Math.min(width, height * 0.91);
  const ways = (turn !== null && players[turn]?.could_win) || [];
  return (
    <div class={classes("door", card && !outcome && "found", outcome === "fight_won" && "slain")}>
      {turn !== null && (
        <div class="heroes" aria-hidden="true">
          <HeroBox key={turn} seat={turn}>
            <Icon name="gi:broadsword" />
            {players[turn]?.strength}
          </HeroBox>
        </div>
      )}
      <div ref={entrance} class="entrance" style={{ "--door": `${doorWidth}px` }}>
        <Doorway open={found !== null}>
          {card ? (
            <CardFigure id={card} place={place}>
              {outcome && <span class={`stamp ${outcome}`}>{words.term("stamp", outcome)}</span>}
            </CardFigure>
          ) : (
            found && <Icon name={pool.length ? "gi:locked-chest" : "gi:spider-web"} />
          )}
        </Doorway>
        {kick && (
          <button
            type="button"
            class={classes("kick", isSame(kick, hint) && "hinted")}
            data-action={JSON.stringify(kick)}
            onClick={() => run(kick)}
          >
            <span class="burst">
              <Icon name="gi:boot-kick" />
              {words.say("do-kick")}
            </span>
          </button>
        )}
      </div>
      <div class="door-notes">
        {card && !outcome ? (
          <CardNote id={card} />
        ) : (
          ways.length > 0 && (
            <p class="alarm">
              <Icon name="gi:crown" /> {words.say("could-win", { ways: ways.join("_") })}
            </p>
          )
        )}
      </div>
    </div>
  );
}
