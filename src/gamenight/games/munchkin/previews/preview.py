"""All that a seat is told of its actions before it takes one."""

from collections.abc import Sequence

from gamenight.engine import Action
from gamenight.games.munchkin.model.previews import Previews
from gamenight.games.munchkin.model.state import State
from gamenight.games.munchkin.previews.gear import best_outfit
from gamenight.games.munchkin.previews.known_game import known_to
from gamenight.games.munchkin.previews.obstacles import overloaded_by_offer, used_up_powers
from gamenight.games.munchkin.previews.outcomes import outcomes_of


def preview(state: State, seat: int, legal: Sequence[Action]) -> Previews | None:
    if state.winners or not legal:
        return None
    known = known_to(state, seat)
    return Previews(
        best_outfit(state, seat, legal),
        outcomes_of(known, seat, legal),
        used_up_powers(known, seat, legal),
        overloaded_by_offer(known, seat),
    )
