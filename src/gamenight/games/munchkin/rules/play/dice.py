"""The die: rolls that decide something for one player, and rolls for who goes first."""

from collections.abc import Sequence

from msgspec.structs import replace

from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.cards.definition import Moment
from gamenight.games.munchkin.cards.modifiers import Rolls
from gamenight.games.munchkin.model.events import DieRolled, OrderRolled, RollChanged
from gamenight.games.munchkin.model.state import Events, State
from gamenight.games.munchkin.model.steps import Cause, Rolling
from gamenight.games.munchkin.rules.core.traits import in_force
from gamenight.games.munchkin.rules.play.play_card import awaits


def throw(state: State) -> int:
    return state.chance.below(6) + 1


def roll_off(state: State, seats: Sequence[int], places: int, events: Events) -> list[int]:
    """The first so many seats, highest roll first. Ties roll again."""
    if len(seats) < 2:
        return list(seats)
    faces = {seat: throw(state) for seat in seats}
    events.append(OrderRolled(tuple(faces), tuple(faces.values())))
    order: list[int] = []
    for face in range(6, 0, -1):
        if len(order) < places:
            tied = [seat for seat in seats if faces[seat] == face]
            order += roll_off(state, tied, places - len(order), events)
    return order


def roll_modifier(state: State, seat: int) -> int:
    return sum(rule.amount for rule in in_force(state, state.players[seat], Rolls))


def is_unsettled(state: State, step: Rolling, events: Events) -> bool:
    """Throws the die, and lets the roller change a failure, or any roll that harms them."""
    if not step.face and not step.hopeless:
        step.face = throw(state)
        events.append(
            DieRolled(step.cause.seat, step.cause.card, step.face, step.total, step.needs)
        )
    if not step.failed and step.needs is not None and not step.cause.hostile:
        return False
    now: set[Moment] = {"roll"} if step.foe is None else {"roll", "failed_run"}
    return awaits(state, step, [state.players[step.cause.seat]], now)


def roll_for(state: State, roll: fx.Roll, cause: Cause, _: Events) -> None:
    state.next_do(Rolling(cause, roll.needs, roll_modifier(state, cause.seat), effect=roll))


def follow_up(state: State, step: Rolling, roll: fx.Roll) -> None:
    effects = roll.otherwise if step.failed else roll.then
    state.next_apply(effects, replace(step.cause, rolled=step.total))


def change_roll(
    state: State, effect: fx.Reroll | fx.AddToRoll | fx.SetDie, cause: Cause, events: Events
) -> None:
    if not (step := state.find(Rolling)):
        return
    step.opened = False
    if isinstance(effect, fx.Reroll):
        step.face = 0
        return
    if isinstance(effect, fx.AddToRoll):
        step.bonus += effect.amount * cause.times
        step.bought += effect.amount * cause.times
    elif cause.aim and cause.aim.face:
        step.face = cause.aim.face
    events.append(RollChanged(cause.seat, step.face, step.total))
