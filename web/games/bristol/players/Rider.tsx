import { ofType } from "../../../shell/game-ui";
import { Bubble, Face } from "../../../shell/play/players";
import { seatColour } from "../../../shell/ui/Avatar";
import { classes } from "../../../shell/ui/classes";
import { Icon } from "../../../shell/ui/Icon";
import { useWords } from "../../../shell/words";
import { moveFor, type Plan } from "../actions/pending-choice";
import { labelFor } from "../actions/status-and-tips";
import type { Props } from "../types";
import { outbreaksOf } from "./outbreak-count";

export function PawnFace({ pawn, players }: { pawn: number; players: number }) {
  if (pawn < players) return <Face seat={pawn} />;
  return (
    <span class="face">
      <span class="avatar ghost">
        <Icon name="gi:ghost" />
      </span>
      <span class="ghost-number" aria-hidden="true">
        {pawn - players + 1}
      </span>
    </span>
  );
}

export function Rider({
  view,
  log,
  hands,
  hint,
  mode,
  plan,
  pawn,
}: Props & { plan: Plan; pawn: number }) {
  const words = useWords();
  const table = view.public;
  const { remedies = 0, plagued = null, owes_action = false } = table.pawns[pawn] ?? {};
  const isGhost = pawn >= table.players;
  const outbreaks = outbreaksOf(log, pawn);
  const ghostCards = ofType(log, "ghost_dealt").findLast(({ ghost }) => ghost === pawn)?.symptoms;
  const shown = hands && (hands[pawn]?.symptoms ?? ghostCards);
  const sick = plagued ?? hands?.[pawn]?.plagued;
  const you = view.seat === pawn;
  const hinted = hint && (moveFor(table, hint)?.rider ?? ("ghost" in hint && hint.ghost)) === pawn;
  const [first] = plan.actionsOn(pawn);
  const name = words.name(pawn);
  const looks = classes(
    "rider",
    you && "you",
    table.turn === pawn && "in-turn",
    plan.preview?.rider === pawn && "moving",
    hinted && "hinted",
  );
  return (
    <div
      class={looks}
      data-glide={`pawn ${pawn}`}
      style={{ "--seat": isGhost ? "#dfe7ea" : seatColour(pawn) }}
    >
      <button
        type="button"
        class={classes(first && "movable")}
        aria-pressed={first && plan.rider === pawn}
        disabled={mode === "tv"}
        onClick={() => (first ? plan.tapRider(pawn) : plan.study(pawn))}
      >
        <PawnFace pawn={pawn} players={table.players} />
        <span class="cloak" />
        <span class="unseen">
          {words.say("rider", {
            pawn,
            you,
            remedies,
            outbreaks,
            plagued,
            owes: owes_action,
          })}
        </span>
        <span class={classes("name", name.length > 6 && "long")} aria-hidden="true">
          {name}
        </span>
        {first && !plan.isBegunOnTable && (
          <span class="verb">
            {first.type === "look_at_ghost"
              ? words.say("verb-look")
              : labelFor(first, view.seat, words)}
          </span>
        )}
        {remedies > 0 && (
          <span class="badge remedies" aria-hidden="true">
            {remedies}
          </span>
        )}
        {outbreaks > 0 && !shown && (
          <span class="badge outbreaks" aria-hidden="true">
            <Icon name="gi:rat" />
            {outbreaks}
          </span>
        )}
        {(sick || plagued === false || owes_action) && (
          <span class={classes("badge state", sick && "sick")}>
            <Icon name={sick ? "gi:death-skull" : plagued === false ? "gi:hearts" : "gi:whip"} />
          </span>
        )}
      </button>
      {shown && shown.length > 0 && <span class="open-cards">{shown.join("+")}</span>}
      <Bubble seat={pawn} />
    </div>
  );
}
