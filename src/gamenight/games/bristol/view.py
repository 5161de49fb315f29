"""What everyone may know, and what one player may."""

from typing import Literal, TypeAlias

from msgspec import Struct

from gamenight.engine import View
from gamenight.games.bristol import state as st
from gamenight.games.bristol.moves import possible_moves
from gamenight.games.bristol.options import Options
from gamenight.games.bristol.parts import Colour, Die

Phase: TypeAlias = Literal["main", "remedies", "whip", "chicken", "leeches", "pomander", "over"]

_PHASE_OF_STEP: dict[type, Phase] = {
    st.WhipWindow: "whip",
    st.ChickenThrows: "chicken",
    st.LeechesChoice: "leeches",
    st.PomanderChoice: "pomander",
}


class CartView(Struct, frozen=True):
    colour: Colour
    space: int
    riders: tuple[int, ...]
    pile: int


class PawnView(Struct, frozen=True):
    remedies: int
    owes_action: bool
    is_out: bool
    plagued: bool | None
    """None until revealed."""


class DeckView(Struct, frozen=True):
    cards: int
    discards: int


class PublicView(Struct, frozen=True):
    options: Options
    players: int
    round: int
    last_round: int | None
    phase: Phase
    turn: int | None
    order: tuple[int, ...]
    dice: tuple[Die, ...]
    locked: tuple[int, ...]
    carts: tuple[CartView, ...]
    departed: tuple[CartView, ...]
    pawns: tuple[PawnView, ...]
    symptom_deck: DeckView
    remedy_deck: DeckView
    moves: tuple[st.Move, ...]
    """What each move open to the player in turn would do."""
    announced: st.Move | None
    throws_left: int
    ending: st.Ending | None


class PrivateView(Struct, frozen=True):
    symptoms: tuple[int, ...]
    plagued: bool
    remedies: tuple[str, ...]
    drawn: tuple[int, ...]
    sightings: tuple[st.Sighting, ...]


BristolView: TypeAlias = View[PublicView, PrivateView]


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
        carts=tuple(map(_cart_view, state.carts)),
        departed=tuple(map(_cart_view, state.departed)),
        pawns=tuple(map(_pawn_view, state.pawns)),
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
    in_turn = state.turn is not None and state.turn.pawn == seat
    if in_turn and isinstance(step, st.LeechesChoice | st.PomanderChoice):
        drawn = tuple(step.drawn)
    return PrivateView(
        tuple(pawn.symptoms), pawn.plagued, tuple(pawn.remedies), drawn, tuple(pawn.sightings)
    )


def _phase(state: st.State) -> Phase:
    if state.turn is None:
        return "over"
    if state.step:
        return _PHASE_OF_STEP[type(state.step)]
    return "remedies" if state.turn.has_acted else "main"


def _cart_view(cart: st.Cart) -> CartView:
    return CartView(cart.colour, cart.space, tuple(cart.riders), len(cart.pile))


def _pawn_view(pawn: st.Pawn) -> PawnView:
    plagued = pawn.plagued if pawn.revealed else None
    return PawnView(len(pawn.remedies), pawn.owes_action, pawn.is_out, plagued)
