"""What is in the box: dice, cards and characters."""

from collections import Counter
from enum import StrEnum
from itertools import combinations

from msgspec import Struct


class Colour(StrEnum):
    WHITE = "white"
    RED = "red"
    PURPLE = "purple"


class Remedy(StrEnum):
    ARSENIC = "arsenic"
    CHICKEN = "chicken"
    EMERALD = "emerald"
    LEECHES = "leeches"
    POMANDER = "pomander"
    WHIP = "whip"


class Die(Struct, frozen=True):
    """The face that a die shows: a rat or an apple, in a cart's colour."""

    colour: Colour
    is_rat: bool


DICE = 6
POSITIONS = tuple(range(DICE))
FACES = tuple(Die(colour, is_rat) for colour in Colour for is_rat in (False, True))
RATS = {face.colour: face for face in FACES if face.is_rat}
SIDES = len(FACES)
CART_SEATS = 3
STARTING_SPACES = {Colour.WHITE: 2, Colour.RED: 1, Colour.PURPLE: 0}
FEWEST_PAWNS = 4
PLAGUE_TOTAL = 6
MOST_REMEDIES = 3

SYMPTOM_COPIES = {1: 9, 2: 9, 3: 6, 4: 8}
BUBOES = 4

REMEDIES_ON: dict[str, tuple[Remedy, Remedy]] = {
    f"{first}-{second}": (first, second) for first, second in combinations(Remedy, 2)
}
"""The two remedies on each card, by the card's id."""
_SINGLE_CARDS = ("arsenic-chicken", "emerald-whip", "leeches-pomander")
REMEDY_COPIES = {card: 1 if card in _SINGLE_CARDS else 2 for card in REMEDIES_ON}
SYMPTOM_CARDS = tuple(Counter(SYMPTOM_COPIES).elements())
REMEDY_CARDS = tuple(Counter(REMEDY_COPIES).elements())

CHARACTERS = (
    "baker",
    "friar",
    "herbalist",
    "knight",
    "jester",
    "smith",
    "countess",
    "sailor",
    "doctor",
)
