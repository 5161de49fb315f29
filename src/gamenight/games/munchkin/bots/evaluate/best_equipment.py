"""What a bot thinks an item is worth, and so what it would wear."""

from collections.abc import Iterable

from gamenight.games.munchkin.cards import modifiers as mod
from gamenight.games.munchkin.model.state import Player, State
from gamenight.games.munchkin.rules.core.item_limits import bonus_of
from gamenight.games.munchkin.rules.items.best_equipment import Outfit, best_by

_RUN_BONUS_POINTS = 0.3
_ABILITY_POINTS = 0.5


def merit(state: State, player: Player, card: str) -> float:
    """What an item does for its wearer, in points of strength."""
    points = float(bonus_of(state, player, card))
    for rule in state.cards[card].modifiers:
        if isinstance(rule, mod.Run):
            points += rule.amount * _RUN_BONUS_POINTS
        elif not isinstance(rule, mod.Strength):
            points += _ABILITY_POINTS
    return points + _ABILITY_POINTS * sum(not use.unequipped for use in state.cards[card].powers)


def best_outfit(state: State, player: Player, more: Iterable[str] = ()) -> Outfit:
    return best_by(merit, state, player, more)
