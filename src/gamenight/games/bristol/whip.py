"""The whip: every move first waits for those who could cancel it."""

from gamenight.engine import Action, Event
from gamenight.games.bristol.actions import Allow, UseWhip
from gamenight.games.bristol.events import MoveAnnounced, MoveWhipped
from gamenight.games.bristol.moves import carry_out
from gamenight.games.bristol.parts import Remedy
from gamenight.games.bristol.remedies import cards_with, spend
from gamenight.games.bristol.state import Move, State, WhipWindow


def attempt(state: State, move: Move, events: list[Event]) -> None:
    """Ask all who could whip and hold any remedy card, so that being asked tells nothing."""
    threatened = _threatened_by(state, move)
    asked = [
        pawn
        for pawn in state.order
        if pawn in threatened and state.pawns[pawn].remedies and not state.pawns[pawn].owes_action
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


def _threatened_by(state: State, move: Move) -> set[int]:
    rule = _attacked if state.options.whip_against == "attack" else _displaced
    return rule(state, move) - {move.pawn}


def _displaced(state: State, move: Move) -> set[int]:
    """Those whose cart, or seat in it, would change."""
    return {
        rider
        for cart, after in zip(state.carts, move.seating, strict=True)
        for seat, rider in enumerate(cart.riders)
        if after[seat : seat + 1] != (rider,)
    }


def _attacked(state: State, move: Move) -> set[int]:
    """Those elbowed past, pushed, or on the cart that is dashed onto."""
    if move.kind == "push":
        return {move.rider}
    riders = next(cart.riders for cart in state.carts if cart.colour is move.cart)
    return set(riders[: riders.index(move.pawn)] if move.kind == "elbow" else riders)
