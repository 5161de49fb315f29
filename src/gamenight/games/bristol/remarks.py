"""What a player in town can say with one tap. Any of it may be a lie."""

from itertools import combinations_with_replacement

from gamenight.engine.talk import Remark
from gamenight.games.bristol.parts import SYMPTOM_COPIES
from gamenight.games.bristol.view import BristolView

PAIRS: tuple[tuple[int, ...], ...] = tuple(combinations_with_replacement(SYMPTOM_COPIES, 2))
"""Every two symptoms that a pawn could hold, lowest first."""


class ClaimHealthy(Remark, frozen=True):
    pass


class ClaimPlague(Remark, frozen=True):
    pass


class ClaimSymptoms(Remark, frozen=True):
    symptoms: tuple[int, ...]
    """Two values, lowest first."""


class Suspect(Remark, frozen=True):
    pawn: int
    """Any other pawn in town, ghosts too."""


class Trust(Remark, frozen=True):
    pawn: int


class UrgePush(Remark, frozen=True):
    """Asks whoever can to push this pawn."""

    pawn: int


def possible_remarks(view: BristolView) -> list[Remark]:
    """A spectator, or a player who is out, says nothing."""
    seat = view.seat
    in_town = sorted(rider for cart in view.public.carts for rider in cart.riders)
    if seat is None or seat not in in_town or view.public.pawns[seat].is_out:
        return []
    remarks: list[Remark] = [ClaimHealthy(seat), ClaimPlague(seat)]
    remarks += (ClaimSymptoms(seat, pair) for pair in PAIRS)
    for about in (Suspect, Trust, UrgePush):
        remarks += (about(seat, pawn) for pawn in in_town if pawn != seat)
    return remarks
