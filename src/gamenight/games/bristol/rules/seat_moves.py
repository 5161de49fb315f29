"""Elbowing, dashing and pushing: which moves there are, and what comes of each."""

import functools
from typing import TypeAlias

from gamenight.engine import Event
from gamenight.games.bristol.model.actions import Dash, Elbow, Push
from gamenight.games.bristol.model.components import CART_SEATS, Colour
from gamenight.games.bristol.model.events import Moved, PusherExpelled, RiderFell
from gamenight.games.bristol.model.state import Cart, Move, Seating, State
from gamenight.games.bristol.rules.plague import end_if_town_is_empty, put_out, reveal

MoveAction: TypeAlias = Elbow | Dash | Push


def move_actions(state: State, pawn: int, emerald: str | None = None) -> tuple[MoveAction, ...]:
    """A move that would change nothing is not offered: pushing the rear rider needs room behind."""
    rear_can_go = state.options.deadly_push
    for cart in reversed(state.carts):
        riders = cart.riders
        if pawn in riders:
            break
        rear_can_go = rear_can_go or len(riders) < CART_SEATS
    seat = riders.index(pawn)
    pushable = riders[seat:] if rear_can_go else riders[seat:-1]
    if seat > 0:
        return _move_actions(Elbow, emerald, *pushable)
    return _move_actions(None if cart is state.carts[0] else Dash, emerald, *pushable)


@functools.cache
def _move_actions(
    forward: type[Elbow | Dash] | None, emerald: str | None, *pushable: int
) -> tuple[MoveAction, ...]:
    pushes = [Push(rider, emerald) for rider in pushable]
    return (forward(emerald), *pushes) if forward else tuple(pushes)


def possible_moves(state: State, pawn: int) -> list[Move]:
    return [move_for(state, pawn, action) for action in move_actions(state, pawn)]


def move_for(state: State, pawn: int, action: MoveAction) -> Move:
    cart = state.cart_of(pawn)
    if type(action) is Push:
        return _push(state, cart, pawn, action.rider)
    return to_the_front(state, pawn, pawn) if type(action) is Elbow else _dash(state, cart, pawn)


def action_for(move: Move, emerald: str | None = None) -> MoveAction:
    if move.kind == "push":
        return Push(move.rider, emerald)
    return Elbow(emerald) if move.kind == "elbow" else Dash(emerald)


def to_the_front(state: State, pawn: int, rider: int) -> Move:
    """An elbow: the rider goes to the front of their cart. Only the knight can move another."""
    cart = state.cart_of(rider)
    seating = _seating(state, {cart.colour: [rider, *_without(cart, rider)]})
    return Move("elbow", pawn, rider, cart.colour, seating)


def _dash(state: State, cart: Cart, pawn: int) -> Move:
    """From the front seat to the rear of the next cart ahead, swapping if it is full."""
    ahead = state.carts[state.carts.index(cart) - 1]
    if len(ahead.riders) < CART_SEATS:
        changes = {cart.colour: cart.riders[1:], ahead.colour: [*ahead.riders, pawn]}
        return Move("dash", pawn, pawn, ahead.colour, _seating(state, changes))
    *staying, swapped = ahead.riders
    changes = {cart.colour: [swapped, *cart.riders[1:]], ahead.colour: [*staying, pawn]}
    return Move("dash", pawn, pawn, ahead.colour, _seating(state, changes), swapped)


def _push(state: State, cart: Cart, pawn: int, rider: int) -> Move:
    """The pushed rider takes the rear seat of the rearmost cart that has room."""
    staying = _without(cart, rider)
    if landing := _room_behind(state, cart):
        changes = {cart.colour: staying, landing.colour: [*landing.riders, rider]}
        return Move("push", pawn, rider, landing.colour, _seating(state, changes))
    if state.options.deadly_push:
        return Move("push", pawn, rider, None, _seating(state, {cart.colour: staying}))
    return Move("push", pawn, rider, cart.colour, _seating(state, {cart.colour: [*staying, rider]}))


def carry_out(state: State, move: Move, events: list[Event]) -> None:
    for cart, riders in zip(state.carts, move.seating, strict=True):
        cart.riders = list(riders)
    events.append(Moved(move))
    if move.cart is None:
        _fall_into_the_street(state, move, events)


def _fall_into_the_street(state: State, move: Move, events: list[Event]) -> None:
    """The rider is out and reveals. If they were healthy, the pusher is out too."""
    plagued = reveal(state, move.rider)
    put_out(state, move.rider)
    events.append(RiderFell(move.rider, plagued))
    if not plagued and move.pawn != move.rider:
        state.cart_of(move.pawn).riders.remove(move.pawn)
        put_out(state, move.pawn)
        events.append(PusherExpelled(move.pawn))
    end_if_town_is_empty(state, events)


def _room_behind(state: State, cart: Cart) -> Cart | None:
    """The rearmost cart behind this one that has room."""
    for other in reversed(state.carts):
        if other is cart:
            break
        if len(other.riders) < CART_SEATS:
            return other
    return None


def _without(cart: Cart, pawn: int) -> list[int]:
    riders = cart.riders.copy()
    riders.remove(pawn)
    return riders


def _seating(state: State, changes: dict[Colour, list[int]]) -> Seating:
    return tuple([tuple(changes.get(cart.colour, cart.riders)) for cart in state.carts])
