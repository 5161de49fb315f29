"""Rolling the dice."""

from gamenight.engine import Event
from gamenight.games.bristol.events import Rerolled
from gamenight.games.bristol.parts import FACES, POSITIONS, SIDES
from gamenight.games.bristol.state import State


def roll_all(state: State) -> None:
    state.dice = [FACES[state.chance.below(SIDES)] for _ in POSITIONS]
    state.locked = []


def reroll(state: State, pawn: int, dice: tuple[int, ...], events: list[Event]) -> None:
    before, after = [], []
    for die in dice:
        before.append(state.dice[die])
        state.dice[die] = face = FACES[state.chance.below(SIDES)]
        after.append(face)
    events.append(Rerolled(pawn, dice, tuple(before), tuple(after)))
