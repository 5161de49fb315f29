"""The best that a player could wear, out of their table and some more cards."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeAlias

from gamenight.games.munchkin.cards.modifiers import AnyBigItems
from gamenight.games.munchkin.model.actions import Equip, LayDown
from gamenight.games.munchkin.model.state import Player, State
from gamenight.games.munchkin.rules.core.item_limits import big_items, may_use
from gamenight.games.munchkin.rules.core.traits import source_of

Outfit: TypeAlias = list[tuple[float, str]]
"""Items, each with its merit."""
Merit: TypeAlias = Callable[[State, Player, str], float]
"""What an item is worth to its wearer."""


def total(outfit: Outfit) -> float:
    return sum([points for points, _ in outfit])


def best_by(merit: Merit, state: State, player: Player, more: Iterable[str] = ()) -> Outfit:
    """Of equals it keeps what is worn already, so that nothing is swapped for nothing."""
    cards = state.cards

    def rated(ids: Iterable[str]) -> Outfit:
        items = (c for c in ids if cards[c].kind == "item" and may_use(state, player, cards[c]))
        return [(points, card) for card in items if (points := merit(state, player, card)) > 0]

    table = sorted(player.items, key=lambda item: not item.equipped)
    freed = [(merit(state, player, item.card), item.card) for item in table if item.freed_by]
    owned, new = rated(item.card for item in table if not item.freed_by), rated(more)
    bulky = [item for item in new if cards[item[1]].big]
    if not bulky or source_of(state, player, AnyBigItems):
        return freed + _fill_slots(state, owned + new)
    owned += (item for item in new if item not in bulky)
    if big_items(state, player):
        return freed + _fill_slots(state, owned)
    return freed + max((_fill_slots(state, [*owned, item]) for item in bulky), key=total)


def steps_towards(
    outfit: Outfit, state: State, player: Player, moves: Iterable[LayDown | Equip]
) -> list[LayDown | Equip]:
    """Those of the moves that lay or put on a part of the outfit, or lay a boon."""
    wanted = Counter(card for _, card in outfit)
    worn = Counter(item.card for item in player.items if item.equipped)
    missing, surplus = wanted - worn, worn - wanted
    on_table = Counter(item.card for item in player.items)

    def helps(move: LayDown | Equip) -> bool:
        if isinstance(move, Equip):
            return move.card in missing and all(old in surplus for old in move.replaces)
        return state.cards[move.card].kind == "boon" or wanted[move.card] > on_table[move.card]

    return list(filter(helps, moves))


def _fill_slots(state: State, items: Outfit) -> Outfit:
    by_slot: dict[str | None, Outfit] = {}
    for item in sorted(items, key=lambda item: -item[0]):
        by_slot.setdefault(state.cards[item[1]].slot, []).append(item)
    held = max(by_slot.pop("one_hand", [])[:2], by_slot.pop("two_hands", [])[:1], key=total)
    return by_slot.pop(None, []) + held + [best for best, *_ in by_slot.values()]
