"""What happens in a game. A `pawn` may be a ghost; a private event's `seat` never is."""

from msgspec import Struct

from gamenight.engine import PrivateEvent, PublicEvent
from gamenight.games.bristol.parts import Colour, Die, Remedy
from gamenight.games.bristol.state import Ending, Move


class RoundBegan(PublicEvent, frozen=True):
    round: int
    faces: tuple[Die, ...]
    order: tuple[int, ...]


class TurnBegan(PublicEvent, frozen=True):
    pawn: int


class ActionForfeited(PublicEvent, frozen=True):
    """A whip is paid for."""

    pawn: int


class NothingToDo(PublicEvent, frozen=True):
    """A player has no legal main action, or a ghost no die to roll."""

    pawn: int


class Rerolled(PublicEvent, frozen=True):
    pawn: int
    dice: tuple[int, ...]
    before: tuple[Die, ...]
    after: tuple[Die, ...]


class RemedyDrawn(PublicEvent, frozen=True):
    pawn: int


class RemedyUsed(PublicEvent, frozen=True):
    pawn: int
    card: str
    remedy: Remedy


class DiceLocked(PublicEvent, frozen=True):
    pawn: int
    dice: tuple[int, ...]
    faces: tuple[Die, ...]


class PileGrew(PublicEvent, frozen=True):
    pawn: int
    cart: Colour


class GhostLookedAt(PublicEvent, frozen=True):
    pawn: int
    ghost: int
    slot: int


class MoveAnnounced(PublicEvent, frozen=True):
    """A move waits for those who could whip it."""

    move: Move


class MoveWhipped(PublicEvent, frozen=True):
    pawn: int
    move: Move


class Moved(PublicEvent, frozen=True):
    move: Move


class RiderFell(PublicEvent, frozen=True):
    pawn: int
    plagued: bool


class PusherExpelled(PublicEvent, frozen=True):
    pawn: int


class Outbreak(PublicEvent, frozen=True):
    cart: Colour
    riders: tuple[int, ...]
    pile: int


class Advance(Struct, frozen=True):
    cart: Colour
    steps: int
    space: int


class CartsMoved(PublicEvent, frozen=True):
    carts: tuple[Advance, ...]
    """In the new race order."""


class CartLeft(PublicEvent, frozen=True):
    cart: Colour
    riders: tuple[int, ...]
    plagued: tuple[int, ...]


class GatesClosing(PublicEvent, frozen=True):
    pass


class GatesClosed(PublicEvent, frozen=True):
    pawns: tuple[int, ...]


class GameEnded(PublicEvent, frozen=True):
    ending: Ending
    winners: tuple[int, ...]


class SymptomsHeld(PrivateEvent, frozen=True):
    """The two cards held after the deal, an outbreak or a pomander."""

    symptoms: tuple[int, ...]


class PlagueCaught(PrivateEvent, frozen=True):
    pass


class RemedyReceived(PrivateEvent, frozen=True):
    card: str


class SymptomsDrawn(PrivateEvent, frozen=True):
    symptoms: tuple[int, ...]


class SymptomPlaced(PrivateEvent, frozen=True):
    symptom: int
    cart: Colour


class GhostSymptomSeen(PrivateEvent, frozen=True):
    ghost: int
    slot: int
    symptom: int
