"""Carries out one effect: here those that give levels and cards, and where to find the rest."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.model import steps as st
from gamenight.games.munchkin.model.actions import Pick
from gamenight.games.munchkin.model.events import WinAnnounced
from gamenight.games.munchkin.model.state import Events, State
from gamenight.games.munchkin.rules.core import levels
from gamenight.games.munchkin.rules.core.move_cards import draw, lose
from gamenight.games.munchkin.rules.core.traits import is_any, suffers_as
from gamenight.games.munchkin.rules.effects import losses
from gamenight.games.munchkin.rules.effects.in_fight import interfere
from gamenight.games.munchkin.rules.fight import death, rewards, running_away
from gamenight.games.munchkin.rules.play import curses, dice


def do(state: State, step: st.ResolveEffect, events: Events) -> None:
    effect, cause = step.effect, step.cause
    if levels.needs_announcing(cause) and (winners := levels.winners_by(state, effect, cause)):
        events.append(WinAnnounced(winners, (cause.card,), sale=False))
        state.next_do(step)
        levels.announce(state, winners, (cause.card,))
    else:
        _EFFECTS.get(type(effect), interfere)(state, effect, cause, events)


def _gain_levels(state: State, gain: fx.GainLevels, cause: st.Cause, events: Events) -> None:
    player = levels.recipient(state, cause)
    if not levels.may_receive(state, player, gain):
        return
    if gain.sacrifice and (held := levels.holder_of(state, gain.sacrifice)):
        lose(state, held[0], [Pick(held[1], "table")], events)
    levels.buy_levels(state, player, gain.levels, events)


def _bless(state: State, bless: fx.Bless, _: st.Cause, events: Events) -> None:
    for player in state.players:
        if is_any(state, player, bless.traits):
            levels.gain_levels(state, player, 1, events)


def _steal_level(state: State, _: object, cause: st.Cause, events: Events) -> None:
    victim = levels.recipient(state, cause)
    if victim.level > 1:
        levels.lose_levels(victim, 1, events)
        levels.buy_levels(state, state.players[cause.seat], 1, events)


def _draw(state: State, effect: fx.DrawTreasures, cause: st.Cause, events: Events) -> None:
    if cause.face_up:
        state.next_do(st.DrawingFaceUp(cause.seat, effect.count))
    else:
        draw(state, state.players[cause.seat], "treasure", effect.count, events)


def _salvage(state: State, _: object, cause: st.Cause, __: Events) -> None:
    state.next_do(st.Choosing(cause.seat, "salvage", cause))


def _scavenge(state: State, _: object, cause: st.Cause, events: Events) -> None:
    if drawing := state.find(st.DrawingFaceUp):
        if drawing.count and state.treasures.discards:
            drawing.count -= 1
            rewards.show(state, cause.seat, [state.treasures.discards.pop()], events)
    elif state.phase == "door" and state.doors.discards:
        # Just above the turn itself, so that the payment is discarded before the door opens.
        state.steps.insert(1, st.OpenDoor(state.doors.discards.pop(), from_discards=True))
        state.phase = "trouble"


def _steal(state: State, steal: fx.Steal, cause: st.Cause, _: Events) -> None:
    if cause.aim and cause.aim.target is not None:
        victim = replace(cause, seat=cause.aim.target)
        state.next_do(st.Choosing(cause.seat, "take", victim, steal.which))


def _branch(state: State, branch: fx.If, cause: st.Cause, _: Events) -> None:
    applies = suffers_as if branch.drawback else is_any
    holds = applies(state, state.players[cause.seat], branch.traits)
    state.next_apply(branch.then if holds else branch.otherwise, cause)


_EFFECTS: dict[type, Callable[[State, Any, st.Cause, Events], None]] = {
    fx.GainLevels: _gain_levels,
    fx.Bless: _bless,
    fx.StealLevel: _steal_level,
    fx.DrawTreasures: _draw,
    fx.Salvage: _salvage,
    fx.Scavenge: _scavenge,
    fx.Steal: _steal,
    fx.LoseLevels: losses.drain,
    fx.DropToLevel: losses.drop_to_level,
    fx.Die: death.die,
    fx.Lose: losses.lose_cards,
    fx.RivalsTake: losses.rivals_take,
    fx.Tax: losses.tax,
    fx.SwapRole: losses.swap_role,
    fx.ChangeSex: losses.change_sex,
    fx.LiftCurse: curses.lift,
    fx.Roll: dice.roll_for,
    fx.If: _branch,
    fx.Either: losses.offer_fates,
    fx.Escape: running_away.slip_away,
    fx.Shelter: running_away.shelter,
    fx.Recapture: running_away.recapture,
    fx.Reroll: dice.change_roll,
    fx.AddToRoll: dice.change_roll,
    fx.SetDie: dice.change_roll,
}
