"""A monster appears alone. Some can be declined, bribed or dismissed; otherwise a fight begins."""

from gamenight.engine import Action
from gamenight.games.munchkin.actions import Decline, StandAndFight
from gamenight.games.munchkin.combat import begin_fight, spared_by
from gamenight.games.munchkin.events import MonsterAvoided
from gamenight.games.munchkin.plays import public_actions
from gamenight.games.munchkin.state import Events, State
from gamenight.games.munchkin.steps import Meeting
from gamenight.games.munchkin.zones import discard, draw


def advance(state: State, step: Meeting, events: Events) -> bool:
    if not step.avoided and public_actions(state, state.players[step.seat], {"meeting"}):
        step.asked = [step.seat]
        return True
    settle(state, step, step.seat, None, events)
    return False


def options(state: State, step: Meeting, seat: int) -> list[Action]:
    spared = spared_by(state, step.card, state.players[seat])
    return [Decline() if spared else StandAndFight(step.card)]


def settle(state: State, step: Meeting, seat: int, _: object, events: Events) -> None:
    """However it is avoided, you have met a monster, and may not loot the room."""
    state.steps.pop()
    spared = spared_by(state, step.card, state.players[seat])
    if not step.avoided and not spared:
        begin_fight(state, seat, step.card, events)
        return
    state.phase = "end"
    discard(state, [step.card])
    events.append(MonsterAvoided(seat, step.card))
    if spared:
        draw(state, state.players[seat], "treasure", spared.treasures, events)
