"""A whole game as plain data. Pawns are numbered like seats, and ghosts follow the players."""

from typing import Literal, TypeAlias

from msgspec import Struct

from gamenight.engine import Chance, Deck
from gamenight.engine.data import snake_case
from gamenight.games.bristol.model.components import POSITIONS, Colour, Die
from gamenight.games.bristol.model.options import Options

Ending: TypeAlias = Literal["escape", "ghosts_escape", "no_escape", "solo_plague"]
Seating: TypeAlias = tuple[tuple[int, ...], ...]
"""The riders of each cart in town, in race order, front seat first."""


class Sighting(Struct, frozen=True):
    """A ghost's card that a player has looked at."""

    ghost: int
    slot: int
    symptom: int


class Pawn(Struct):
    symptoms: list[int]
    remedies: list[str] = []
    sightings: list[Sighting] = []
    plagued: bool = False
    revealed: bool = False
    is_out: bool = False
    owes_action: bool = False


class Cart(Struct):
    colour: Colour
    space: int
    riders: list[int]
    pile: list[int] = []
    hiders: list[int] = []
    """Who put each card of the pile there."""


class Move(Struct, frozen=True):
    """An elbow, dash or push, with all that would come of it."""

    kind: Literal["elbow", "dash", "push"]
    pawn: int
    """Who makes the move."""
    rider: int
    """Who changes place: the pawn itself, unless it pushes another."""
    cart: Colour | None
    """Where the rider lands. None: in the street, and out."""
    seating: Seating
    """The riders of each cart in town afterwards: leader first, front seat first."""
    swapped: int | None = None
    """The rear rider of a full cart, sent back by a dash."""


class Turn(Struct):
    pawn: int
    has_acted: bool = False
    rerolled: tuple[int, ...] = ()
    """The two dice that a chicken could roll again."""


class _Step(Struct, tag=snake_case):
    """Something begun, which waits for an answer before the turn goes on."""


class WhipWindow(_Step):
    move: Move
    asked: list[int]
    """Those yet to answer, in the round's order."""
    whips: dict[int, str] = {}
    """The cards offered so far, which stay secret unless spent."""


class ChickenThrows(_Step):
    dice: tuple[int, ...]
    throws_left: int


class LeechesChoice(_Step):
    drawn: list[int]


class PomanderChoice(_Step):
    drawn: list[int]


class State(Struct):
    options: Options
    players: int
    chance: Chance
    pawns: list[Pawn]
    carts: list[Cart]
    """The carts in town, in race order."""
    symptom_deck: Deck[int]
    remedy_deck: Deck[str]
    departed: list[Cart] = []
    dice: list[Die] = []
    locked: list[int] = []
    round: int = 0
    last_round: int | None = None
    """Set once the gates are closing."""
    order: list[int] = []
    turns_begun: int = 0
    turn: Turn | None = None
    step: WhipWindow | ChickenThrows | LeechesChoice | PomanderChoice | None = None
    question: int = 0
    ending: Ending | None = None
    winners: tuple[int, ...] = ()

    def is_ghost(self, pawn: int) -> bool:
        return pawn >= self.players

    def cart_of(self, pawn: int) -> Cart:
        for cart in self.carts:
            if pawn in cart.riders:
                return cart
        raise LookupError(f"pawn {pawn} is not in town")

    def free_dice(self) -> tuple[int, ...]:
        if not self.locked:
            return POSITIONS
        return tuple([die for die in POSITIONS if die not in self.locked])
