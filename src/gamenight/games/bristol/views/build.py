"""Builds the views from the state."""

from gamenight.games.bristol.model import state as st
from gamenight.games.bristol.model.views import (
    CartOutlook,
    CartView,
    DeckView,
    PawnView,
    Phase,
    PrivateView,
    PublicView,
)
from gamenight.games.bristol.rules.plague import is_plague, wins_if_none_escape
from gamenight.games.bristol.rules.remedies import pomander_pairs
from gamenight.games.bristol.rules.seat_moves import possible_moves
from gamenight.games.bristol.views.outlook import outlooks

_PHASE_OF_STEP: dict[type, Phase] = {
    st.WhipWindow: "whip",
    st.ChickenThrows: "chicken",
    st.LeechesChoice: "leeches",
    st.PomanderChoice: "pomander",
}


def public_view(state: st.State) -> PublicView:
    phase, turn, step = _phase(state), state.turn, state.step
    may_move = phase in ("main", "remedies")
    return PublicView(
        options=state.options,
        players=state.players,
        round=state.round,
        last_round=state.last_round,
        phase=phase,
        turn=turn.pawn if turn else None,
        order=tuple(state.order),
        dice=tuple(state.dice),
        locked=tuple(state.locked),
        carts=tuple(map(_cart_view, state.carts, outlooks(state))),
        departed=tuple(map(_cart_view, state.departed)),
        pawns=tuple([_pawn_view(state, number) for number in range(len(state.pawns))]),
        symptom_deck=DeckView(len(state.symptom_deck.cards), len(state.symptom_deck.discards)),
        remedy_deck=DeckView(len(state.remedy_deck.cards), len(state.remedy_deck.discards)),
        moves=tuple(possible_moves(state, turn.pawn)) if turn and may_move else (),
        announced=step.move if isinstance(step, st.WhipWindow) else None,
        throws_left=step.throws_left if isinstance(step, st.ChickenThrows) else 0,
        ending=state.ending,
    )


def private_view(state: st.State, seat: int) -> PrivateView:
    pawn, step = state.pawns[seat], state.step
    drawn: tuple[int, ...] = ()
    plague_pairs: tuple[tuple[int, ...], ...] = ()
    in_turn = state.turn is not None and state.turn.pawn == seat
    if in_turn and isinstance(step, st.LeechesChoice | st.PomanderChoice):
        drawn = tuple(step.drawn)
        if isinstance(step, st.PomanderChoice):
            plague_pairs = tuple(filter(is_plague, pomander_pairs(state, step, seat)))
    symptoms, remedies = tuple(pawn.symptoms), tuple(pawn.remedies)
    return PrivateView(symptoms, pawn.plagued, remedies, drawn, tuple(pawn.sightings), plague_pairs)


def _phase(state: st.State) -> Phase:
    if state.turn is None:
        return "over"
    if state.step:
        return _PHASE_OF_STEP[type(state.step)]
    return "remedies" if state.turn.has_acted else "main"


def _cart_view(cart: st.Cart, outlook: CartOutlook | None = None) -> CartView:
    return CartView(cart.colour, cart.space, tuple(cart.riders), len(cart.pile), outlook)


def _pawn_view(state: st.State, number: int) -> PawnView:
    pawn = state.pawns[number]
    plagued = pawn.plagued if pawn.revealed else None
    is_watching = pawn.is_out and not state.ending
    may_still_win = is_watching and wins_if_none_escape(state, number, plagued is not False)
    return PawnView(len(pawn.remedies), pawn.owes_action, pawn.is_out, plagued, may_still_win)
