"""Outbreaks: a cart's riders pool their symptoms and are dealt new ones."""

from collections.abc import Sequence

from gamenight.engine import Event
from gamenight.games.bristol.events import Outbreak
from gamenight.games.bristol.health import hold_symptoms
from gamenight.games.bristol.parts import Colour, Die
from gamenight.games.bristol.state import Cart, State

OUTBREAK_RATS = 2


def has_outbreak(colour: Colour, dice: Sequence[Die]) -> bool:
    """Two rats of a cart's colour infect it, however few ride in it."""
    return sum(die.is_rat and die.colour is colour for die in dice) >= OUTBREAK_RATS


def break_out(state: State, cart: Cart, events: list[Event]) -> None:
    """Shuffle the pool and deal each rider two. An empty cart only discards its pile."""
    events.append(Outbreak(cart.colour, tuple(cart.riders), len(cart.pile)))
    if cart.riders:
        pool = [card for rider in cart.riders for card in state.pawns[rider].symptoms]
        pool += _new_symptoms(state, cart)
        state.chance.shuffle(pool)
        for rider in cart.riders:
            hold_symptoms(state, rider, [pool.pop(), pool.pop()], events)
        state.symptom_deck.discards += pool
    discard_pile(state, cart)


def discard_pile(state: State, cart: Cart) -> None:
    state.symptom_deck.discards += cart.pile
    cart.pile = []


def _new_symptoms(state: State, cart: Cart) -> list[int]:
    """A card from the deck and the whole pile, or one card of the pile in the deck's place."""
    if cart.pile and state.options.leeches == "replace":
        return [state.chance.take(cart.pile)]
    pile, cart.pile = cart.pile, []
    return state.symptom_deck.draw(1, state.chance) + pile
