"""Carries out one effect, and knows which function does that for each kind."""

from collections.abc import Callable
from typing import Any

from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.model import steps as st
from gamenight.games.munchkin.model.events import WinAnnounced
from gamenight.games.munchkin.model.state import Events, State
from gamenight.games.munchkin.rules.core import levels
from gamenight.games.munchkin.rules.core.traits import is_any, suffers_as
from gamenight.games.munchkin.rules.effects import gains, losses
from gamenight.games.munchkin.rules.effects.in_fight import interfere
from gamenight.games.munchkin.rules.fight import death, running_away
from gamenight.games.munchkin.rules.play import curses, dice


def do(state: State, step: st.ResolveEffect, events: Events) -> None:
    effect, cause = step.effect, step.cause
    if levels.needs_announcing(cause) and (winners := levels.winners_by(state, effect, cause)):
        events.append(WinAnnounced(winners, (cause.card,), sale=False))
        state.next_do(step)
        levels.announce(state, winners, (cause.card,))
    else:
        _EFFECTS.get(type(effect), interfere)(state, effect, cause, events)


def _branch(state: State, branch: fx.If, cause: st.Cause, _: Events) -> None:
    applies = suffers_as if branch.drawback else is_any
    holds = applies(state, state.players[cause.seat], branch.traits)
    state.next_apply(branch.then if holds else branch.otherwise, cause)


_EFFECTS: dict[type, Callable[[State, Any, st.Cause, Events], None]] = {
    fx.GainLevels: gains.gain_levels,
    fx.Bless: gains.bless,
    fx.StealLevel: gains.steal_level,
    fx.DrawTreasures: gains.draw_treasures,
    fx.Salvage: gains.salvage,
    fx.Scavenge: gains.scavenge,
    fx.Steal: gains.steal,
    fx.LoseLevels: losses.reduce_level,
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
    fx.Either: losses.ask_for_option,
    fx.Escape: running_away.escape_by_card,
    fx.Shelter: running_away.shelter,
    fx.Recapture: running_away.recapture,
    fx.Reroll: dice.change_roll,
    fx.AddToRoll: dice.change_roll,
    fx.SetDie: dice.change_roll,
}
