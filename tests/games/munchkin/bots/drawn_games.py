"""Games that the sampler draws from what one seat of a scenario knows."""

import random

from gamenight.games.munchkin import MUNCHKIN
from gamenight.games.munchkin.model import steps as st


def drawn_for(seat, count=12):
    game, sampler = seat.table.game, MUNCHKIN.sampler(seat.seat)
    sampler.observe(game.events_for(seat.seat, seat.table.events))
    games = [sampler.draw(game.view(seat.seat), random.Random(seed)) for seed in range(count)]
    for drawn in games:
        assert drawn.view(seat.seat) == game.view(seat.seat)
        assert drawn.legal_actions(seat.seat) == game.legal_actions(seat.seat)
    return games


def plan_of(game):
    return [type(step) for step in game._state.steps if not isinstance(step, st.Discard)]
