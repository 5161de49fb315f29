"""What a choice of dice could lead to. Every chance is exact, and from 0 to 1."""

from msgspec import Struct

from gamenight.games.bristol.model.components import Colour


class CartChances(Struct, frozen=True):
    """For one cart, if the round ended after a throw."""

    cart: Colour
    outbreak: float
    leaves: float
    fewest_steps: int
    most_steps: int


class DiceChoice(Struct, frozen=True):
    dice: tuple[int, ...]
    """Positions, as in the action."""
    before: tuple[CartChances, ...]
    """For each cart in town, leader first."""
    after: tuple[CartChances, ...]


class DicePreview(Struct, frozen=True):
    throws: tuple[DiceChoice, ...]
    """For a reroll or a chicken: as the dice lie, and after one throw of these."""
    locks: tuple[DiceChoice, ...]
    """For arsenic: if every unlocked die were thrown again, without and with these locked."""
