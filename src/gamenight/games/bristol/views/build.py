"""What everyone may know, and what one player may."""

from typing import Literal, TypeAlias

from msgspec import Struct

from gamenight.engine import View
from gamenight.games.bristol.model import state as st
from gamenight.games.bristol.model.components import Colour, Die
from gamenight.games.bristol.model.options import Options
from gamenight.games.bristol.rules.plague import is_plague, wins_if_none_escape
from gamenight.games.bristol.rules.remedies import pomander_pairs
from gamenight.games.bristol.rules.seat_moves import possible_moves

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
    """Pawn numbers, front seat first."""
    pile: int
    """How many cards its outbreak pile holds."""


class PawnView(Struct, frozen=True):
    remedies: int
    """How many remedy cards it holds."""
    owes_action: bool
    """It has whipped, and loses its next main action."""
    is_out: bool
    plagued: bool | None
    """None until revealed."""
    may_still_win: bool = False
    """It is out, but wins if no cart escapes. While `plagued` is None: if it has the plague."""


class DeckView(Struct, frozen=True):
    """How many cards are in a deck and in its discards."""

    cards: int
    discards: int


class PublicView(Struct, frozen=True):
    options: Options
    players: int
    """Pawns from this number up are ghosts."""
    round: int
    last_round: int | None
    """Set once the gates are closing."""
    phase: Phase
    """What is being decided."""
    turn: int | None
    """The pawn whose turn it is, which during a whip window may be a ghost."""
    order: tuple[int, ...]
    """The pawns in this round's order of play."""
    dice: tuple[Die, ...]
    locked: tuple[int, ...]
    """The positions of the dice that arsenic has locked."""
    carts: tuple[CartView, ...]
    """The carts in town, leader first."""
    departed: tuple[CartView, ...]
    """The carts that have left, in the order they left."""
    pawns: tuple[PawnView, ...]
    """By pawn number. A player's is their seat."""
    symptom_deck: DeckView
    remedy_deck: DeckView
    moves: tuple[st.Move, ...]
    """What each move open to the player in turn would do."""
    announced: st.Move | None
    """The move that may now be whipped."""
    throws_left: int
    """Of the chicken in use; otherwise 0."""
    ending: st.Ending | None


class PrivateView(Struct, frozen=True):
    symptoms: tuple[int, ...]
    """Lowest first. Empty once the player is out."""
    plagued: bool
    remedies: tuple[str, ...]
    """Card ids. Each names its two remedies, as in `arsenic-whip`."""
    drawn: tuple[int, ...]
    """Symptoms drawn with leeches or a pomander, until the choice is made."""
    sightings: tuple[st.Sighting, ...]
    """Ghosts' cards seen since their last outbreak."""
    plague_pairs: tuple[tuple[int, ...], ...] = ()
    """While a pomander's symptoms are chosen: the pairs on offer that total 6 or more."""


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


def _cart_view(cart: st.Cart) -> CartView:
    return CartView(cart.colour, cart.space, tuple(cart.riders), len(cart.pile))


def _pawn_view(state: st.State, number: int) -> PawnView:
    pawn = state.pawns[number]
    plagued = pawn.plagued if pawn.revealed else None
    is_watching = pawn.is_out and not state.ending
    may_still_win = is_watching and wins_if_none_escape(state, number, plagued is not False)
    return PawnView(len(pawn.remedies), pawn.owes_action, pawn.is_out, plagued, may_still_win)
