"""What a bot thinks an item is worth, and so what it would wear."""

from collections.abc import Iterable

from gamenight.games.munchkin.cards import modifiers as mod
from gamenight.games.munchkin.model.state import Player, State
from gamenight.games.munchkin.rules.core.item_limits import bonus_of
from gamenight.games.munchkin.rules.items.best_equipment import Outfit, best_by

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


def best_outfit(state: State, player: Player, more: Iterable[str] = ()) -> Outfit:
    return best_by(merit, state, player, more)
