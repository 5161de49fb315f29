/** A card enlarged, with what it can do now, or why it can do nothing. */
import { useState } from "preact/hooks";
import type { Action } from "../../../generated/munchkin";
import { ofType } from "../../../shell/game-ui";
import { Face } from "../../../shell/play/players";
import { Icon } from "../../../shell/ui/Icon";
import { Sheet } from "../../../shell/ui/Sheet";
import { useWords, type Words } from "../../../shell/words";
import { ActionButton } from "../actions/ActionButton";
import { isInviting, usesOf } from "../actions/actions-by-card";
import { UsedUpPowers } from "../actions/OutcomeText";
import { warningsFor } from "../actions/warnings";
import { useCards, useTable } from "../context";
import { OwnStrength } from "../fight/LookForTrouble";
import type { MunchkinView, Place } from "../types";
import { CardBrowser } from "./CardBrowser";
import { Pip } from "./CardFace";
import { useSorted } from "./order";

interface Props {
  id: string;
  place: Place;
  onClose: () => void;
}

export function CardSheet({ id: first, place, onClose }: Props) {
  const [id, turnTo] = useState(first);
  const sorted = useSorted();
  const words = useWords();
  const card = useCards()(id);
  const table = useTable();
  const { view, actions, mode } = table;
  const isRash = (use: Action) => Number(warningsFor(use, table).length > 0);
  const uses = usesOf(actions, id, place).sort((one, other) => isRash(one) - isRash(other));
  const zone = place === "hand" || place === "table" ? place : null;
  const blocked = view.private?.blocked.find((one) => one.card === id && one.zone === zone);
  const items = view.seat === null ? [] : view.public.players[view.seat]?.items;
  const item = zone === "table" ? items?.find((one) => one.card === id) : undefined;
  const [sale] = card.gold === null || item?.unsellable ? [] : ofType(actions, "begin_sale");
  const reason = blocked?.reason ?? (zone && !uses.length ? "wait" : null);
  const isLow = matchMedia("(max-height: 480px)").matches;
  return (
    <Sheet title={words.term("deck", card.deck)} onClose={onClose} wide={isLow}>
      <CardBrowser id={id} cards={[...new Set(sorted(cardsAt(place, view)))]} onTurn={turnTo}>
        {item && <p class="note">{words.say("item-state", item)}</p>}
        {item?.unsellable && <p class="note">{words.say("item-unsellable")}</p>}
        {reason && mode === "play" && !item?.equipped && (
          <p class="why-not">
            <Icon name="gi:hourglass" /> {words.term("reason", reason)}
          </p>
        )}
        {ofType(uses, "look_for_trouble", "stand_and_fight").length > 0 && <OwnStrength />}
        {uses.map((use) => (
          <ActionButton
            key={JSON.stringify(use)}
            action={use}
            look={isInviting(use) && !isRash(use) ? "primary" : undefined}
            onDone={onClose}
          >
            <Aim action={use} />
            {labelFor(use, card.kind, view.seat, words)}
            <Standing action={use} />
          </ActionButton>
        ))}
        {zone !== "hand" && place !== "elsewhere" && <UsedUpPowers card={id} />}
        {sale && zone && (
          <ActionButton
            action={sale}
            next={[{ type: "pick", card: id, zone, target: null }]}
            onDone={onClose}
          >
            <Icon name="gi:two-coins" /> {words.say("do-sell-this")}
          </ActionButton>
        )}
      </CardBrowser>
    </Sheet>
  );
}

function cardsAt(place: Place, { seat, public: table, private: mine }: MunchkinView): string[] {
  if (place === "hand") return mine?.hand ?? [];
  if (place === "fight") return table.fight?.foes.map((foe) => foe.card) ?? [];
  const me = place === "table" && seat !== null && table.players[seat];
  if (!me) return [];
  const items = me.items.map((item) => item.card);
  return [...me.races, ...me.classes, ...me.mixes, ...items, ...me.boons, ...me.curses];
}

function labelFor(action: Action, kind: string, seat: number | null, words: Words): string {
  if (action.type === "play" && action.effect === "curse" && action.target === seat)
    return words.say("do-curse-self");
  const isShort = ofType([action], "run_from", "stand_and_fight").length === 0;
  return words.term(isShort ? "do" : "action", { ...action, kind });
}

/** The sheet covers the banners, and whom to aim at depends on who leads. */
function Standing({ action }: { action: Action }) {
  const words = useWords();
  const { players } = useTable().view.public;
  const target = "target" in action && action.target !== null && players[action.target];
  return target ? <small class="standing">{words.say("story-level", target)}</small> : null;
}

function Aim({ action }: { action: Action }) {
  const { fight } = useTable().view.public;
  if (action.type === "attach") return <Pip id={action.other} />;
  if (action.type !== "play" && action.type !== "use_power") return null;
  const seat = action.side === "players" ? (fight?.fighter ?? null) : action.target;
  const card = action.other ?? action.monster;
  return (
    <>
      {seat !== null && <Face seat={seat} />}
      {card && <Pip id={card} />}
    </>
  );
}
