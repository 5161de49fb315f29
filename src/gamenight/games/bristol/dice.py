"""Rolling the dice."""

from gamenight.engine import Event
from gamenight.games.bristol.events import Rerolled
from gamenight.games.bristol.parts import DICE, roll
from gamenight.games.bristol.state import State


def roll_all(state: State) -> None:
    state.dice = [roll(state.chance) for _ in range(DICE)]
    state.locked = []


def reroll(state: State, pawn: int, dice: tuple[int, ...], events: list[Event]) -> None:
    before = tuple(state.dice[die] for die in dice)
    for die in dice:
        state.dice[die] = roll(state.chance)
    events.append(Rerolled(pawn, dice, before, tuple(state.dice[die] for die in dice)))
