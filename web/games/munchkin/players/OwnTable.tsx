/** Your own table: who you are, and your equipment in its slots. */
import type { ItemView, PlayerView } from "../../../generated/munchkin";
import { ofType } from "../../../shell/game-ui";
import { keyed } from "../../../shell/lists";
import { classes } from "../../../shell/ui/classes";
import { Icon, IconButton, type IconName } from "../../../shell/ui/Icon";
import { useWords } from "../../../shell/words";
import { ActionButton } from "../actions/ActionButton";
import { CardButton } from "../cards/CardButton";
import { SLOTS } from "../cards/icons";
import { useCards, useTable } from "../context";
import { Banner } from "./Seats";

const BODY = ["head", "armour", "feet"] as const;
const HANDS = ["left", "right"] as const;
/** The tokens that fit across a phone. */
const ROW = 7;

interface Props {
  seat: number;
  onOpen: (seat: number) => void;
  onTalk: () => void;
}

export function OwnTable({ seat, onOpen, onTalk }: Props) {
  const words = useWords();
  const cardOf = useCards();
  const { view, actions, mode } = useTable();
  const player = view.public.players[seat] as PlayerView;
  const worn = (...slots: (string | null)[]) =>
    player.items.filter((item) => item.equipped && slots.includes(cardOf(item.card).slot));
  const held = worn("one_hand", "two_hands");
  const freeHands = Math.max(0, 2 - held.length - worn("two_hands").length);
  const [race, ...races] = player.races;
  const [role, ...roles] = player.classes;
  const extras = [...player.boons, ...races, ...roles, ...player.mixes, ...player.curses];
  const count = player.items.length + extras.length;
  const empty = [...BODY.filter((slot) => !worn(slot).length), ...HANDS.slice(0, freeHands)];
  // Empty slots are not worth a further row of a phone's height.
  const surplus = empty.slice(Math.max(1, Math.ceil(count / ROW)) * ROW - count);
  const [sale] = ofType(actions, "begin_sale");
  const trade = ofType(actions, "begin_trade").find(({ target }) => target === null);

  const tokens = (items: ItemView[]) =>
    keyed(items, (item) => item.card).map(([key, { card, bonus, equipped }]) => (
      <CardButton
        key={key}
        id={card}
        place="table"
        look="token"
        bonus={bonus}
        idle={!equipped && cardOf(card).kind === "item"}
      />
    ));
  const lasting = (cards: string[]) =>
    keyed(cards).map(([key, card]) => (
      <CardButton key={key} id={card} place="table" look="token" />
    ));
  return (
    <section class="mat" aria-label={words.say("group-table")}>
      <div class="self">
        <Banner seat={seat} onOpen={onOpen} />
        {race ? lasting([race]) : <Socket label={words.say("trait-human")} />}
        {role ? lasting([role]) : <Socket label={words.say("trait-no-class")} />}
        <div class="tools">
          {sale && (
            <ActionButton action={sale} look="tool">
              <Icon name="gi:two-coins" />
              {words.say("do-sell")}
            </ActionButton>
          )}
          {trade && (
            <ActionButton action={trade} look="tool">
              <Icon name="gi:trade" />
              {words.say("do-trade")}
            </ActionButton>
          )}
          {mode === "play" && view.waiting_for.length > 0 && (
            <IconButton icon="gi:megaphone" label={words.say("tab-talk")} onClick={onTalk} />
          )}
        </div>
      </div>
      <div class="slots">
        {BODY.map((slot) =>
          worn(slot).length ? (
            tokens(worn(slot))
          ) : (
            <Socket
              key={slot}
              icon={SLOTS[slot]}
              label={words.term("socket", slot)}
              surplus={surplus.includes(slot)}
            />
          ),
        )}
        {tokens(held)}
        {HANDS.slice(0, freeHands).map((hand) => (
          <Socket
            key={hand}
            icon={SLOTS.one_hand}
            label={words.say("socket-hand")}
            surplus={surplus.includes(hand)}
          />
        ))}
        {tokens(worn(null))}
        {lasting(extras)}
        {tokens(player.items.filter((item) => !item.equipped))}
      </div>
    </section>
  );
}

function Socket({ icon, label, surplus }: { icon?: IconName; label: string; surplus?: boolean }) {
  return (
    <span class={classes("socket", surplus && "surplus")}>
      {icon && <Icon name={icon} />}
      {label}
    </span>
  );
}
