"""The best that a player could wear, out of their table and some more cards."""

from collections.abc import Iterable
from typing import TypeAlias

from gamenight.games.munchkin.cards import modifiers as mod
from gamenight.games.munchkin.limits import big_items, bonus_of, may_use
from gamenight.games.munchkin.state import Player, State
from gamenight.games.munchkin.traits import source_of

Outfit: TypeAlias = list[tuple[float, str]]
"""Items, each with its merit."""

_A_STEP_OF_RUNNING = 0.3
_A_KNACK = 0.5


def merit(state: State, player: Player, card: str) -> float:
    """What an item does for its wearer, in points of strength."""
    points = float(bonus_of(state, player, card))
    for rule in state.cards[card].modifiers:
        if isinstance(rule, mod.Run):
            points += rule.amount * _A_STEP_OF_RUNNING
        elif not isinstance(rule, mod.Strength):
            points += _A_KNACK
    return points + _A_KNACK * sum(not use.unequipped for use in state.cards[card].powers)


def total(outfit: Outfit) -> float:
    return sum([points for points, _ in outfit])


def best_outfit(state: State, player: Player, more: Iterable[str] = ()) -> Outfit:
    """Of equals it keeps what is worn already, so that nothing is swapped for nothing."""
    cards = state.cards

    def rated(ids: Iterable[str]) -> Outfit:
        items = (c for c in ids if cards[c].kind == "item" and may_use(state, player, cards[c]))
        return [(points, card) for card in items if (points := merit(state, player, card)) > 0]

    table = sorted(player.items, key=lambda item: not item.equipped)
    freed = [(merit(state, player, item.card), item.card) for item in table if item.freed_by]
    owned, new = rated(item.card for item in table if not item.freed_by), rated(more)
    bulky = [item for item in new if cards[item[1]].big]
    if not bulky or source_of(state, player, mod.AnyBigItems):
        return freed + _fill_slots(state, owned + new)
    owned += (item for item in new if item not in bulky)
    if big_items(state, player):
        return freed + _fill_slots(state, owned)
    return freed + max((_fill_slots(state, [*owned, item]) for item in bulky), key=total)


def _fill_slots(state: State, items: Outfit) -> Outfit:
    by_slot: dict[str | None, Outfit] = {}
    for item in sorted(items, key=lambda item: -item[0]):
        by_slot.setdefault(state.cards[item[1]].slot, []).append(item)
    held = max(by_slot.pop("one_hand", [])[:2], by_slot.pop("two_hands", [])[:1], key=total)
    return by_slot.pop(None, []) + held + [best for best, *_ in by_slot.values()]
