"""A player's own table: laying cards down, equipping items, and giving up a race or class."""

from collections.abc import Sequence

from gamenight.engine import Action
from gamenight.games.munchkin.cards.definition import CardDef
from gamenight.games.munchkin.cards.modifiers import FreesItem, SecondRole
from gamenight.games.munchkin.common import MAX_REFITS
from gamenight.games.munchkin.model import events as ev
from gamenight.games.munchkin.model.actions import Attach, Equip, LayDown, Pick, Renounce, Unequip
from gamenight.games.munchkin.model.state import Events, Item, Player, State
from gamenight.games.munchkin.model.steps import Announcement
from gamenight.games.munchkin.rules.core.item_limits import (
    can_carry,
    fits,
    may_use,
    ways_to_make_room,
)
from gamenight.games.munchkin.rules.core.move_cards import enforce_limits, lose, take_from_hand
from gamenight.games.munchkin.rules.core.timing import Moments
from gamenight.games.munchkin.rules.core.traits import mix_of, roles_of


def gear_actions(state: State, player: Player, now: Moments) -> list[Action]:
    if "any_time" not in now and "own_turn" not in now:
        return []
    cards, in_hand = state.cards, layable(state, player, now)
    actions: list[Action] = []
    for card in in_hand:
        actions += _lay_downs(state, player, cards[card])
    if not state.is_fighting(player.seat):
        actions += _refits(state, player) if player.items else ()
        for card in _freeing_cards(state, player, in_hand) if in_hand or player.boons else ():
            actions += _attachments(state, player, card, in_hand)
    for role in player.roles:
        if cards[role].kind != "mix":
            actions.append(Renounce(role))
    return actions


def layable(state: State, player: Player, now: Moments) -> list[str]:
    """On your own turn, or when just received."""
    if "own_turn" in now:
        return list(dict.fromkeys(player.hand))
    if "any_time" in now and player.fresh and type(state.steps[-1]) is not Announcement:
        return list(dict.fromkeys(player.fresh))
    return []


def lay_down(state: State, player: Player, action: LayDown, events: Events) -> None:
    card = state.cards[action.card]
    take_from_hand(player, card.id)
    if card.kind in ("race", "class", "mix"):
        take_role(state, player, card.id, [action.replaces] if action.replaces else [], events)
        return
    events.append(ev.CardLaid(player.seat, card.id))
    if card.kind == "boon":
        player.boons.append(card.id)
    else:
        player.items.append(item := Item(card.id))
        if fits(state, player, card):
            set_equipped(player, item, True, events)


def take_role(state: State, player: Player, role: str, old: Sequence[str], events: Events) -> None:
    """Outside a fight, the items that it makes usable are equipped where there is room."""
    cards = state.cards
    barred = [item for item in player.items if not may_use(state, player, cards[item.card])]
    player.roles.append(role)
    events.append(ev.CardLaid(player.seat, role))
    lose(state, player, [Pick(card, "table") for card in old], events)
    enforce_limits(state, player, events)
    for item in [] if state.is_fighting(player.seat) else barred:
        if not item.equipped and fits(state, player, cards[item.card]):
            set_equipped(player, item, True, events)


def equip(_: State, player: Player, action: Equip, events: Events) -> None:
    item = _item(player, action.card, equipped=False)
    for card in action.replaces:
        set_equipped(player, _item(player, card, equipped=True), False, events)
    player.refits += bool(action.replaces)
    set_equipped(player, item, True, events)


def unequip(_: State, player: Player, action: Unequip, events: Events) -> None:
    player.refits += 1
    set_equipped(player, _item(player, action.card, equipped=True), False, events)


def attach(state: State, player: Player, action: Attach, events: Events) -> None:
    old = carried_by(player, action.card)
    if action.card not in player.boons:
        take_from_hand(player, action.card)
    if action.zone == "hand":
        take_from_hand(player, action.other)
        player.items.append(Item(action.other))
        events.append(ev.CardLaid(player.seat, action.other))
    item = next(i for i in reversed(player.items) if i.card == action.other and not i.freed_by)
    item.freed_by, item.equipped = action.card, True
    events.append(ev.ItemFreed(player.seat, item.card, action.card))
    if old:
        player.refits += 1
        was_equipped, old.equipped, old.freed_by = old.equipped, False, None
        if was_equipped and fits(state, player, state.cards[old.card]):
            old.equipped = True
        elif was_equipped:
            set_equipped(player, old, False, events)


def carried_by(player: Player, card: str) -> Item | None:
    """The item that a follower on the table carries."""
    carried = (item for item in player.items if item.freed_by == card)
    return next(carried, None) if card in player.boons else None


def renounce(state: State, player: Player, action: Renounce, events: Events) -> None:
    lose(state, player, [Pick(action.card, "table")], events)


def set_equipped(player: Player, item: Item, equipped: bool, events: Events) -> None:
    item.equipped = equipped
    events.append(ev.ItemEquipped(player.seat, item.card, equipped))


def _item(player: Player, card: str, equipped: bool) -> Item:
    """Of two copies, the one that is not freed from its limits."""
    copies = [item for item in player.items if item.card == card and item.equipped == equipped]
    return copies[0] if len(copies) == 1 else min(copies, key=lambda i: i.freed_by is not None)


def _lay_downs(state: State, player: Player, card: CardDef) -> list[Action]:
    match card.kind:
        case "item" | "one_shot":
            allowed = not state.is_fighting(player.seat) and can_carry(state, player, [card.id])
        case "boon":
            allowed = state.fight is None
        case "mix":
            kind = state.cards.modifiers(card.id, SecondRole)[0].kind
            allowed = bool(roles_of(state, player, kind)) and not mix_of(state, player, kind)
        case "race" | "class" if card.id not in player.roles:
            held = roles_of(state, player, card.kind)
            if len(held) > (mix_of(state, player, card.kind) is not None):
                return [LayDown(card.id, replaces=role) for role in held]
            allowed = True
        case _:
            allowed = False
    return [LayDown(card.id)] if allowed else []


def _refits(state: State, player: Player) -> list[Action]:
    actions: dict[Action, None] = {}
    may_refit = player.refits < MAX_REFITS
    for item in player.items:
        card = state.cards[item.card]
        if item.equipped:
            if may_refit:
                actions[Unequip(card.id)] = None
        elif item.freed_by:
            actions[Equip(card.id)] = None
        elif card.kind == "item" and may_use(state, player, card):
            for way in ways_to_make_room(state, player, card):
                if may_refit or not way:
                    actions[Equip(card.id, tuple([other.card for other in way]))] = None
    return list(actions)


def _freeing_cards(state: State, player: Player, in_hand: list[str]) -> list[str]:
    """The cards that could now free an item. Outside combat, a follower may exchange its own."""
    freeing = state.cards.having(FreesItem)
    if freeing.keys().isdisjoint(in_hand + player.boons):
        return []
    held = [card for card in in_hand if card in freeing and freeing[card][0].how == "attached"]
    may_swap = state.fight is None and player.refits < MAX_REFITS
    carriers = [
        card
        for card in dict.fromkeys(player.boons)
        if card in freeing and (may_swap or not carried_by(player, card))
    ]
    return carriers if state.fight else carriers + held


def _attachments(state: State, player: Player, card: str, in_hand: list[str]) -> list[Action]:
    on_table = dict.fromkeys(item.card for item in player.items if not item.freed_by)
    places = [Pick(other, "table") for other in on_table] + [Pick(c, "hand") for c in in_hand]
    if old := carried_by(player, card):
        places = [at for at in places if _can_take_back(state, player, old, at)]
    return [Attach(card, at.card, at.zone) for at in places if state.cards[at.card].kind == "item"]


def _can_take_back(state: State, player: Player, old: Item, new: Pick) -> bool:
    """The item that a follower puts down counts against its owner's limit on Big items again."""
    return can_carry(state, player, [old.card], [new.card] if new.zone == "table" else [])
