"""Elbowing, dashing and pushing: which moves there are, and what comes of each."""

from gamenight.engine import Event
from gamenight.games.bristol.actions import Dash, Elbow, Push
from gamenight.games.bristol.events import Moved, PusherExpelled, RiderFell
from gamenight.games.bristol.health import end_if_town_is_empty, put_out, reveal
from gamenight.games.bristol.parts import CART_SEATS
from gamenight.games.bristol.state import Cart, Move, Seating, State


def possible_moves(state: State, pawn: int) -> list[Move]:
    """A move that would change nothing is not offered."""
    riders = state.cart_of(pawn).riders
    pushes = (push(state, pawn, rider) for rider in riders[riders.index(pawn) :])
    return [move for move in (elbow(state, pawn), dash(state, pawn), *pushes) if move]


def action_for(move: Move, emerald: str | None = None) -> Elbow | Dash | Push:
    if move.kind == "push":
        return Push(move.rider, emerald)
    return Elbow(emerald) if move.kind == "elbow" else Dash(emerald)


def elbow(state: State, pawn: int) -> Move | None:
    """Go to the front of your cart."""
    cart = state.cart_of(pawn)
    if cart.riders[0] == pawn:
        return None
    seating = _seating(state, (cart, [pawn, *_without(cart, pawn)]))
    return Move("elbow", pawn, pawn, cart.colour, seating)


def dash(state: State, pawn: int) -> Move | None:
    """From the front seat to the rear of the next cart ahead, swapping if it is full."""
    cart = state.cart_of(pawn)
    if cart.riders[0] != pawn or cart is state.carts[0]:
        return None
    ahead = state.carts[state.carts.index(cart) - 1]
    if _has_room(ahead):
        seating = _seating(state, (cart, cart.riders[1:]), (ahead, [*ahead.riders, pawn]))
        return Move("dash", pawn, pawn, ahead.colour, seating)
    *staying, swapped = ahead.riders
    seating = _seating(state, (cart, [swapped, *cart.riders[1:]]), (ahead, [*staying, pawn]))
    return Move("dash", pawn, pawn, ahead.colour, seating, swapped)


def push(state: State, pawn: int, rider: int) -> Move | None:
    """The pushed rider takes the rear seat of the rearmost cart that has room."""
    cart = state.cart_of(pawn)
    staying = _without(cart, rider)
    behind = state.carts[state.carts.index(cart) + 1 :]
    if with_room := [other for other in behind if _has_room(other)]:
        landing = with_room[-1]
        seating = _seating(state, (cart, staying), (landing, [*landing.riders, rider]))
        return Move("push", pawn, rider, landing.colour, seating)
    if state.options.deadly_push:
        return Move("push", pawn, rider, None, _seating(state, (cart, staying)))
    if cart.riders[-1] == rider:
        return None
    return Move("push", pawn, rider, cart.colour, _seating(state, (cart, [*staying, rider])))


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


def _has_room(cart: Cart) -> bool:
    return len(cart.riders) < CART_SEATS


def _without(cart: Cart, pawn: int) -> list[int]:
    return [rider for rider in cart.riders if rider != pawn]


def _seating(state: State, *changes: tuple[Cart, list[int]]) -> Seating:
    changed = {cart.colour: riders for cart, riders in changes}
    return tuple(tuple(changed.get(cart.colour, cart.riders)) for cart in state.carts)
