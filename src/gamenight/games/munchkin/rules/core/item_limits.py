"""The limits on items: who may use one, slots, and Big items."""

from collections.abc import Sequence

from gamenight.games.munchkin.cards.definition import CardDef
from gamenight.games.munchkin.cards.modifiers import AnyBigItems, Strength
from gamenight.games.munchkin.model.snapshots import HasConstants, PlayerLike
from gamenight.games.munchkin.model.state import Item
from gamenight.games.munchkin.rules.core.traits import is_any, source_of, suffers_as

_HANDS = {"one_hand": 1, "two_hands": 2}


def may_use(state: HasConstants, player: PlayerLike, card: CardDef) -> bool:
    if card.barred and suffers_as(state, player, card.barred):
        return False
    return not card.only or is_any(state, player, card.only)


def ways_to_make_room(
    state: HasConstants, player: PlayerLike, card: CardDef
) -> list[tuple[Item, ...]]:
    """Each set of equipped items that could come off for this one. `[()]` if it fits as it is."""
    if card.slot is None:
        return [()]
    cards = state.cards
    worn = [item for item in player.items if item.equipped and not item.freed_by]
    if card.slot not in _HANDS:
        return [tuple(item for item in worn if cards[item.card].slot == card.slot)]
    held = [item for item in worn if cards[item.card].slot in _HANDS]
    if card.slot == "two_hands":
        return [tuple(held)]
    if sum(_HANDS[cards[item.card].slot or ""] for item in held) < 2:
        return [()]
    return [(item,) for item in held]


def fits(state: HasConstants, player: PlayerLike, card: CardDef) -> bool:
    """Whether it can be equipped with nothing taken off."""
    return (
        card.kind == "item"
        and may_use(state, player, card)
        and ways_to_make_room(state, player, card) == [()]
    )


def big_items(state: HasConstants, player: PlayerLike) -> list[str]:
    cards = state.cards
    return [item.card for item in player.items if cards[item.card].big and not item.freed_by]


def can_carry(
    state: HasConstants, player: PlayerLike, gains: Sequence[str], loses: Sequence[str] = ()
) -> bool:
    """One Big item on your table, equipped or not."""
    gained = 0
    for card in gains:
        gained += state.cards[card].big
    if not gained:
        return True
    kept = sum(card not in loses for card in big_items(state, player))
    return gained + kept <= 1 or source_of(state, player, AnyBigItems) is not None


def is_overloaded(state: HasConstants, player: PlayerLike) -> bool:
    return len(big_items(state, player)) > 1 and not source_of(state, player, AnyBigItems)


def bonus_of(state: HasConstants, player: PlayerLike, card: str) -> int:
    """What a card in force adds to this player's strength."""
    bonus = state.cards[card].bonus
    for extra in state.cards.modifiers(card, Strength):
        if not extra.only or is_any(state, player, extra.only):
            bonus += extra.amount
    return bonus
