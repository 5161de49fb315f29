"""The effects that give levels and cards."""

from msgspec.structs import replace

from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.model import steps as st
from gamenight.games.munchkin.model.actions import Pick
from gamenight.games.munchkin.model.state import Events, State
from gamenight.games.munchkin.rules.core import levels
from gamenight.games.munchkin.rules.core.move_cards import draw, lose
from gamenight.games.munchkin.rules.core.traits import is_any
from gamenight.games.munchkin.rules.fight import rewards


def gain_levels(state: State, gain: fx.GainLevels, cause: st.Cause, events: Events) -> None:
    player = levels.recipient(state, cause)
    if not levels.may_receive(state, player, gain):
        return
    if gain.sacrifice and (held := levels.holder_of(state, gain.sacrifice)):
        lose(state, held[0], [Pick(held[1], "table")], events)
    levels.buy_levels(state, player, gain.levels, events)


def bless(state: State, bless: fx.Bless, _: st.Cause, events: Events) -> None:
    for player in state.players:
        if is_any(state, player, bless.traits):
            levels.gain_levels(state, player, 1, events)


def steal_level(state: State, _: object, cause: st.Cause, events: Events) -> None:
    victim = levels.recipient(state, cause)
    if victim.level > 1:
        levels.lose_levels(victim, 1, events)
        levels.buy_levels(state, state.players[cause.seat], 1, events)


def draw_treasures(state: State, effect: fx.DrawTreasures, cause: st.Cause, events: Events) -> None:
    if cause.face_up:
        state.next_do(st.DrawingFaceUp(cause.seat, effect.count))
    else:
        draw(state, state.players[cause.seat], "treasure", effect.count, events)


def salvage(state: State, _: object, cause: st.Cause, __: Events) -> None:
    state.next_do(st.Choosing(cause.seat, "salvage", cause))


def scavenge(state: State, _: object, cause: st.Cause, events: Events) -> None:
    if drawing := state.find(st.DrawingFaceUp):
        if drawing.count and state.treasures.discards:
            drawing.count -= 1
            rewards.show(state, cause.seat, [state.treasures.discards.pop()], events)
    elif state.phase == "door" and state.doors.discards:
        # Just above the turn itself, so that the payment is discarded before the door opens.
        state.steps.insert(1, st.OpenDoor(state.doors.discards.pop(), from_discards=True))
        state.phase = "trouble"


def steal(state: State, steal: fx.Steal, cause: st.Cause, _: Events) -> None:
    if cause.aim and cause.aim.target is not None:
        victim = replace(cause, seat=cause.aim.target)
        state.next_do(st.Choosing(cause.seat, "take", victim, steal.which))
