"""The whip: every move first waits for those who could cancel it."""

from gamenight.engine import Action, Event
from gamenight.games.bristol.model.actions import Allow, UseWhip
from gamenight.games.bristol.model.components import Remedy
from gamenight.games.bristol.model.events import MoveAnnounced, MoveWhipped
from gamenight.games.bristol.model.state import Move, State, WhipWindow
from gamenight.games.bristol.rules.remedies import cards_with, spend
from gamenight.games.bristol.rules.seat_moves import carry_out


def attempt(state: State, move: Move, events: list[Event]) -> None:
    """Ask all who could whip and hold any remedy card, so that being asked tells nothing."""
    threatens = _attacks if state.options.whip_against == "attack" else _displaces
    asked = [
        pawn
        for pawn in state.order
        if state.pawns[pawn].remedies
        and not state.pawns[pawn].owes_action
        and pawn != move.pawn
        and threatens(state, move, pawn)
    ]
    if asked:
        state.step = WhipWindow(move, asked)
        events.append(MoveAnnounced(move))
    else:
        carry_out(state, move, events)


def answers(state: State, seat: int) -> list[Action]:
    return [Allow(), *(UseWhip(card) for card in cards_with(state, seat, Remedy.WHIP))]


def answer(
    state: State, window: WhipWindow, seat: int, action: Action, events: list[Event]
) -> None:
    """Answers stay secret until all are in. The first whip in the round's order is spent."""
    window.asked.remove(seat)
    if isinstance(action, UseWhip):
        window.whips[seat] = action.card
    if window.asked:
        return
    state.step = None
    if not window.whips:
        carry_out(state, window.move, events)
        return
    whipper = min(window.whips, key=state.order.index)
    spend(state, whipper, window.whips[whipper], Remedy.WHIP, events)
    state.pawns[whipper].owes_action = state.options.whip_costs_action
    events.append(MoveWhipped(whipper, window.move))


def _displaces(state: State, move: Move, pawn: int) -> bool:
    """Its cart, or its seat in it, would change."""
    cart = state.cart_of(pawn)
    after = move.seating[state.carts.index(cart)]
    return pawn not in after or after.index(pawn) != cart.riders.index(pawn)


def _attacks(state: State, move: Move, pawn: int) -> bool:
    """It is elbowed past, pushed, or on the cart that is dashed onto."""
    if move.kind == "push":
        return pawn == move.rider
    cart = state.cart_of(pawn)
    if cart.colour is not move.cart:
        return False
    return move.kind == "dash" or cart.riders.index(pawn) < cart.riders.index(move.pawn)
