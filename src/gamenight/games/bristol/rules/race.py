"""The race: carts move, and those that reach the gate leave town."""

from collections.abc import Sequence
from operator import attrgetter

from gamenight.engine import Event
from gamenight.games.bristol.model import events as ev
from gamenight.games.bristol.model.components import Colour, Die
from gamenight.games.bristol.model.options import Options
from gamenight.games.bristol.model.state import Cart, State
from gamenight.games.bristol.rules.outbreak import discard_pile
from gamenight.games.bristol.rules.plague import end_game, end_if_town_is_empty, put_out, reveal

_SPACE = attrgetter("space")
_NO_STEPS = dict.fromkeys(Colour, 0)


def steps_for(colour: Colour, dice: Sequence[Die]) -> int:
    """A cart moves one space for each die of its colour, rat or apple."""
    return [die.colour for die in dice].count(colour)


def is_at_gate(space: int, options: Options) -> bool:
    return space >= options.track_length


def move_carts(state: State, events: list[Event]) -> None:
    """Of carts that end on one space, the one that was behind is ahead, unless `tie` says not."""
    steps = _NO_STEPS.copy()
    for die in state.dice:
        steps[die.colour] += 1
    for cart in state.carts:
        cart.space += steps[cart.colour]
    if state.options.tie == "overtaker":
        state.carts.reverse()
    state.carts.sort(key=_SPACE, reverse=True)
    moved = [ev.Advance(cart.colour, steps[cart.colour], cart.space) for cart in state.carts]
    events.append(ev.CartsMoved(tuple(moved)))


def leave_town(state: State, events: list[Event]) -> None:
    """Carts at the gate leave in race order, until one of them ends the game."""
    while not state.ending and is_at_gate(state.carts[0].space, state.options):
        _pass_the_gate(state, state.carts.pop(0), events)
    if not state.ending and state.round == state.last_round:
        _close_the_gates(state, events)


def _pass_the_gate(state: State, cart: Cart, events: list[Event]) -> None:
    """All healthy, the riders win. Otherwise all aboard are out. An empty cart just leaves."""
    state.departed.append(cart)
    discard_pile(state, cart)
    plagued = tuple(rider for rider in cart.riders if reveal(state, rider))
    events.append(ev.CartLeft(cart.colour, tuple(cart.riders), plagued))
    if plagued:
        for rider in cart.riders:
            put_out(state, rider)
        end_if_town_is_empty(state, events)
        _start_closing_the_gates(state, events)
    elif cart.riders:
        winners = tuple(sorted(rider for rider in cart.riders if not state.is_ghost(rider)))
        end_game(state, "escape" if winners else "ghosts_escape", winners, events)


def _start_closing_the_gates(state: State, events: list[Event]) -> None:
    """After the first occupied cart leaves, the rest have one more round."""
    if state.options.gates_close and state.last_round is None and not state.ending:
        state.last_round = state.round + 1
        events.append(ev.GatesClosing())


def _close_the_gates(state: State, events: list[Event]) -> None:
    shut_in = tuple(rider for cart in state.carts for rider in cart.riders)
    for rider in shut_in:
        put_out(state, rider)
    events.append(ev.GatesClosed(shut_in))
    end_if_town_is_empty(state, events)
