"""The game's components: dice, cards and characters."""

from collections import Counter
from enum import StrEnum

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


class Die(Struct, frozen=True, cache_hash=True):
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
SAILOR_DICE = 3

SYMPTOM_COPIES = {1: 9, 2: 9, 3: 6, 4: 8}
"""The `mild` mix. `Options.symptom_copies` gives the mix of a game."""
BUBOES = 4

REMEDY_COPIES = {
    "arsenic-chicken": 1,
    "arsenic-emerald": 2,
    "arsenic-leeches": 2,
    "arsenic-pomander": 2,
    "arsenic-whip": 2,
    "chicken-emerald": 2,
    "chicken-leeches": 2,
    "chicken-pomander": 2,
    "chicken-whip": 2,
    "emerald-leeches": 2,
    "emerald-pomander": 2,
    "emerald-whip": 1,
    "leeches-pomander": 1,
    "leeches-whip": 2,
    "pomander-whip": 2,
}
"""The remedy deck. A card's id names its two remedies. A change here changes every seeded deal."""
REMEDIES_ON = {card: tuple(map(Remedy, card.split("-"))) for card in REMEDY_COPIES}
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
