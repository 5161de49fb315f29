"""What happens in a game. A `foe` is a monster's number in the fight."""

from typing import Literal

from gamenight.engine import PrivateEvent, PublicEvent
from gamenight.games.munchkin.parts import Deal, DeckName, Offer, Outcome, Sex, Side

# The course of the game


class SexChosen(PublicEvent, frozen=True):
    seat: int
    sex: Sex


class GotReady(PublicEvent, frozen=True):
    seat: int


class OrderRolled(PublicEvent, frozen=True):
    """Who starts, or who loots a body first."""

    seats: tuple[int, ...]
    faces: tuple[int, ...]


class TurnBegan(PublicEvent, frozen=True):
    seat: int
    turn: int


class DoorOpened(PublicEvent, frozen=True):
    seat: int
    card: str
    from_discards: bool = False


class TroubleSought(PublicEvent, frozen=True):
    seat: int
    card: str


class RoomLooted(PublicEvent, frozen=True):
    seat: int


class LevelChanged(PublicEvent, frozen=True):
    seat: int
    level: int
    steps: int
    up: bool


class WinAnnounced(PublicEvent, frozen=True):
    seats: tuple[int, ...]
    cards: tuple[str, ...]
    sale: bool


class GameEnded(PublicEvent, frozen=True):
    winners: tuple[int, ...]


# Cards changing place


class CardsDrawn(PublicEvent, frozen=True):
    """Face down."""

    seat: int
    deck: DeckName
    count: int


class CardsReceived(PrivateEvent, frozen=True):
    cards: tuple[str, ...]


class CardsParted(PrivateEvent, frozen=True):
    """Which cards left the seat's hand for the target's."""

    target: int
    cards: tuple[str, ...]


class HandCardsPassed(PublicEvent, frozen=True):
    seat: int
    target: int
    count: int
    charity: bool


class TreasureShown(PublicEvent, frozen=True):
    """Drawn face up, into the pool."""

    seat: int
    cards: tuple[str, ...]


class CardsTaken(PublicEvent, frozen=True):
    """Into the hand, from the pool or the discards."""

    seat: int
    cards: tuple[str, ...]


class CardsHanded(PublicEvent, frozen=True):
    """From the seat's table to the target's."""

    seat: int
    target: int
    cards: tuple[str, ...]


class CardsDiscarded(PublicEvent, frozen=True):
    seat: int | None
    """None: what was left in the pool."""
    cards: tuple[str, ...]


class ItemsSold(PublicEvent, frozen=True):
    seat: int
    cards: tuple[str, ...]
    gold: int


class SaleFailed(PublicEvent, frozen=True):
    seat: int


class CardLaid(PublicEvent, frozen=True):
    seat: int
    card: str


class ItemEquipped(PublicEvent, frozen=True):
    seat: int
    card: str
    equipped: bool


class ItemFreed(PublicEvent, frozen=True):
    seat: int
    card: str
    by: str


class CardPlayed(PublicEvent, frozen=True):
    seat: int
    card: str
    target: int | None = None
    monster: str | None = None
    side: Side | None = None
    other: str | None = None


class PowerUsed(PublicEvent, frozen=True):
    seat: int
    card: str
    effect: str
    target: int | None = None
    monster: str | None = None


# Curses and dice


class CurseStruck(PublicEvent, frozen=True):
    seat: int
    card: str


class CurseBlocked(PublicEvent, frozen=True):
    seat: int
    card: str
    by: str


class CurseEnded(PublicEvent, frozen=True):
    seat: int
    card: str


class SexChanged(PublicEvent, frozen=True):
    seat: int
    sex: Sex


class DieRolled(PublicEvent, frozen=True):
    seat: int
    card: str
    face: int
    total: int
    needs: int | None


class RollChanged(PublicEvent, frozen=True):
    seat: int
    face: int
    total: int


# Fights


class MonsterAvoided(PublicEvent, frozen=True):
    seat: int
    card: str


class FightBegan(PublicEvent, frozen=True):
    seat: int
    card: str


class MonsterJoined(PublicEvent, frozen=True):
    card: str
    foe: int


class MonsterLeft(PublicEvent, frozen=True):
    card: str
    foe: int
    slain: bool


class StrengthsChanged(PublicEvent, frozen=True):
    players: int
    monsters: int
    winning: bool


class Declared(PublicEvent, frozen=True):
    seat: int
    outcome: Outcome


class DeclarationCancelled(PublicEvent, frozen=True):
    seat: int


class OfferMade(PublicEvent, frozen=True):
    offer: Offer


class OfferEnded(PublicEvent, frozen=True):
    seat: int
    target: int
    how: Literal["accepted", "declined", "withdrawn", "lapsed"]


class HelperJoined(PublicEvent, frozen=True):
    seat: int
    deal: Deal


class HelperLeft(PublicEvent, frozen=True):
    seat: int


class FightHandedOver(PublicEvent, frozen=True):
    seat: int
    target: int


class FightWon(PublicEvent, frozen=True):
    seats: tuple[int, ...]
    killed: tuple[str, ...]
    treasures: int


class FightGivenUp(PublicEvent, frozen=True):
    seats: tuple[int, ...]


class Escaped(PublicEvent, frozen=True):
    seat: int
    card: str
    foe: int
    pursued: bool


class Caught(PublicEvent, frozen=True):
    seat: int
    card: str
    foe: int


class FightEnded(PublicEvent, frozen=True):
    pass


class Died(PublicEvent, frozen=True):
    seat: int
    cards: tuple[str, ...]


class Revived(PublicEvent, frozen=True):
    seat: int
