"""Windows in the middle of a resolution, for the few cards and powers that may cut in."""

from collections.abc import Iterable

from gamenight.games.munchkin.cards.definition import Moment
from gamenight.games.munchkin.model.state import Player, State
from gamenight.games.munchkin.model.steps import Response
from gamenight.games.munchkin.rules.play.play_card import might_answer


def awaits(state: State, step: Response, players: Iterable[Player], now: set[Moment]) -> bool:
    """Opens the window if it is not yet open, and says whether anyone has still to answer."""
    if not step.opened:
        step.opened = True
        step.asked = sorted(player.seat for player in players if might_answer(state, player, now))
    return bool(step.asked)
