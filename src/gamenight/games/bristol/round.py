"""A round: roll the dice, take turns, have outbreaks, move the carts."""

from gamenight.engine import Event
from gamenight.games.bristol import carts, turn
from gamenight.games.bristol.dice import roll_all
from gamenight.games.bristol.events import RoundBegan
from gamenight.games.bristol.health import end_if_solo_is_plagued
from gamenight.games.bristol.outbreak import break_out, has_outbreak
from gamenight.games.bristol.state import State


def begin_round(state: State, events: list[Event]) -> None:
    """The front rider of the foremost occupied cart starts, and play goes round the table."""
    state.round += 1
    roll_all(state)
    in_town = [pawn for pawn, piece in enumerate(state.pawns) if not piece.is_out]
    first = in_town.index(_foremost_rider(state))
    state.order = in_town[first:] + in_town[:first]
    state.turns_begun = 0
    events.append(RoundBegan(state.round, tuple(state.dice), tuple(state.order)))


def play_on(state: State, events: list[Event]) -> None:
    """Run all that needs no decision."""
    while not state.ending and not state.step:
        if state.turn and not turn.is_finished(state, state.turn):
            return
        state.turn = None
        if state.turns_begun == len(state.order):
            _end_round(state, events)
            continue
        pawn = state.order[state.turns_begun]
        state.turns_begun += 1
        if not state.pawns[pawn].is_out:
            turn.begin_turn(state, pawn, events)


def _foremost_rider(state: State) -> int:
    for cart in state.carts:
        if cart.riders:
            return cart.riders[0]
    raise LookupError("nobody is in town")


def _end_round(state: State, events: list[Event]) -> None:
    for cart in state.carts:
        if has_outbreak(cart.colour, state.dice):
            break_out(state, cart, events)
            end_if_solo_is_plagued(state, events)
            if state.ending:
                return
    carts.move_carts(state, events)
    carts.leave_town(state, events)
    if not state.ending:
        begin_round(state, events)
