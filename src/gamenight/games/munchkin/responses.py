"""Windows in the middle of a resolution, for the few cards and powers that may cut in."""

from collections.abc import Iterable

from gamenight.games.munchkin.cards.card import Moment
from gamenight.games.munchkin.plays import might_answer
from gamenight.games.munchkin.state import Player, State
from gamenight.games.munchkin.steps import Response


def awaits(state: State, step: Response, players: Iterable[Player], now: set[Moment]) -> bool:
    """Opens the window if it is not yet open, and says whether anyone has still to answer."""
    if not step.opened:
        step.opened = True
        step.asked = sorted(player.seat for player in players if might_answer(state, player, now))
    return bool(step.asked)
