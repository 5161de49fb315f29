"""What a player can do. `dice` are positions from 0 to 5; a `card` is a remedy card's id."""

from gamenight.engine import Action
from gamenight.games.bristol.parts import Colour


class Reroll(Action, frozen=True):
    dice: tuple[int, ...]


class DrawRemedy(Action, frozen=True):
    pass


class LookAtGhost(Action, frozen=True):
    ghost: int
    slot: int


class Elbow(Action, frozen=True):
    emerald: str | None = None
    """The card that pays for an extra move. None: the move is the main action."""


class Dash(Action, frozen=True):
    emerald: str | None = None


class Push(Action, frozen=True):
    rider: int
    emerald: str | None = None


class UseArsenic(Action, frozen=True):
    card: str
    dice: tuple[int, ...]


class UseChicken(Action, frozen=True):
    card: str
    dice: tuple[int, ...]


class ThrowAgain(Action, frozen=True):
    dice: tuple[int, ...]


class StopThrowing(Action, frozen=True):
    pass


class UseLeeches(Action, frozen=True):
    card: str


class PlaceSymptom(Action, frozen=True):
    symptom: int
    cart: Colour


class UsePomander(Action, frozen=True):
    card: str


class KeepSymptoms(Action, frozen=True):
    symptoms: tuple[int, ...]


class UseWhip(Action, frozen=True):
    card: str


class Allow(Action, frozen=True):
    """Let a move go ahead unwhipped."""


class EndTurn(Action, frozen=True):
    pass
