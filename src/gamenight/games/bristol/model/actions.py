"""What a player can do. `dice` are positions from 0 to 5; a `card` is a remedy card's id."""

from gamenight.engine import Action
from gamenight.games.bristol.model.components import Colour


class Reroll(Action, frozen=True):
    """A main action: throw two unlocked dice, or with `reroll_one` a single die."""

    dice: tuple[int, ...]


class DrawRemedy(Action, frozen=True):
    """A main action, unless three remedies are held."""


class LookAtGhost(Action, frozen=True):
    """A main action: see one of a ghost's symptoms."""

    ghost: int
    """The ghost's pawn number."""
    slot: int
    """Which of its two cards: 0 or 1."""


class Elbow(Action, frozen=True):
    """A move: go to the front of your cart."""

    emerald: str | None = None
    """The card that pays for an extra move. None: the move is the main action."""


class Dash(Action, frozen=True):
    """A move: from the front seat to the rear of the next cart ahead."""

    emerald: str | None = None
    """As for an elbow."""


class Push(Action, frozen=True):
    """A move: send yourself, or a rider behind you, back down the race."""

    rider: int
    emerald: str | None = None
    """As for an elbow."""


class UseArsenic(Action, frozen=True):
    """Lock two dice until the round ends."""

    card: str
    dice: tuple[int, ...]


class UseChicken(Action, frozen=True):
    """Throw one or both of the dice just rerolled. Two more throws may follow."""

    card: str
    dice: tuple[int, ...]


class ThrowAgain(Action, frozen=True):
    """Go on with a chicken. A die that is left out is kept for good."""

    dice: tuple[int, ...]


class StopThrowing(Action, frozen=True):
    """End a chicken early."""


class UseLeeches(Action, frozen=True):
    """Draw two symptoms, to place one of them."""

    card: str


class PlaceSymptom(Action, frozen=True):
    """Finish the leeches: this symptom joins that cart's pile, and the other is discarded."""

    symptom: int
    cart: Colour


class UsePomander(Action, frozen=True):
    """Draw two symptoms, to keep two of the four."""

    card: str


class KeepSymptoms(Action, frozen=True):
    """Finish the pomander: hold these two, lowest first."""

    symptoms: tuple[int, ...]


class UseWhip(Action, frozen=True):
    """Cancel the announced move."""

    card: str


class Allow(Action, frozen=True):
    """Let a move go ahead unwhipped."""


class EndTurn(Action, frozen=True):
    """Use no more remedies this turn."""
