"""A player's turn: exactly one main action, then any number of remedies."""

import functools
from itertools import combinations

from gamenight.engine import Action, Event
from gamenight.games.bristol import actions as act
from gamenight.games.bristol import events as ev
from gamenight.games.bristol import ghosts, remedies, whip
from gamenight.games.bristol.dice import reroll
from gamenight.games.bristol.moves import MoveAction, move_actions, move_for
from gamenight.games.bristol.parts import FEWEST_PAWNS, MOST_REMEDIES, Remedy
from gamenight.games.bristol.state import (
    ChickenThrows,
    LeechesChoice,
    PomanderChoice,
    State,
    Turn,
)


def begin_turn(state: State, pawn: int, events: list[Event]) -> None:
    events.append(ev.TurnBegan(pawn))
    state.turn = turn = Turn(pawn)
    player = state.pawns[pawn]
    if state.is_ghost(pawn):
        turn.has_acted = True
        ghosts.haunt(state, pawn, events)
    elif player.owes_action:
        turn.has_acted, player.owes_action = True, False
        events.append(ev.ActionForfeited(pawn))
    elif len(player.remedies) >= MOST_REMEDIES and not _main_actions(state, pawn):
        turn.has_acted = True
        events.append(ev.NothingToDo(pawn))


def is_finished(state: State, turn: Turn) -> bool:
    """Whoever holds a remedy card is asked to end their turn, whatever the card shows."""
    return turn.has_acted and not state.pawns[turn.pawn].remedies


def choices(state: State, turn: Turn) -> list[Action]:
    """For the player in turn, outside a whip window."""
    match state.step:
        case None if turn.has_acted:
            return [act.EndTurn(), *remedies.usable_remedies(state, turn)]
        case None:
            return _main_actions(state, turn.pawn)
        case ChickenThrows() as step:
            return remedies.chicken_choices(step)
        case LeechesChoice() as step:
            return remedies.leeches_choices(state, step)
        case PomanderChoice() as step:
            return remedies.pomander_choices(state, step, turn.pawn)
    return []


def take(state: State, turn: Turn, action: Action, events: list[Event]) -> None:
    seat = turn.pawn
    turn.has_acted = True
    # Not a `match` or `isinstance`: they take several times as long, on every decision.
    if type(action) is act.Reroll:
        reroll(state, seat, action.dice, events)
        turn.rerolled = action.dice if len(action.dice) == 2 else ()
    elif type(action) is act.Push or type(action) is act.Elbow or type(action) is act.Dash:
        _move(state, seat, action, events)
    elif type(action) is act.DrawRemedy:
        events.append(ev.RemedyDrawn(seat))
        remedies.receive_remedies(state, seat, 1, events)
    elif type(action) is act.LookAtGhost:
        ghosts.look_at_ghost(state, seat, action.ghost, action.slot, events)
    elif type(action) is act.EndTurn:
        state.turn = None
    else:
        remedies.use(state, turn, action, events)


def _main_actions(state: State, seat: int) -> list[Action]:
    staying_put = _staying_put(state.free_dice(), state.options.reroll_one, _can_draw(state, seat))
    actions = [*staying_put, *move_actions(state, seat)]
    if state.players < FEWEST_PAWNS:
        for ghost in ghosts.ghosts_in_town(state):
            actions += (act.LookAtGhost(ghost, 0), act.LookAtGhost(ghost, 1))
    return actions


@functools.cache
def _staying_put(free: tuple[int, ...], reroll_one: bool, can_draw: bool) -> tuple[Action, ...]:
    singles = combinations(free, 1) if reroll_one else ()
    rerolls = map(act.Reroll, (*combinations(free, 2), *singles))
    return (*rerolls, act.DrawRemedy()) if can_draw else tuple(rerolls)


def _can_draw(state: State, seat: int) -> bool:
    # 27 cards are three for each of nine players, so there is always one to draw.
    return len(state.pawns[seat].remedies) < MOST_REMEDIES


def _move(state: State, seat: int, action: MoveAction, events: list[Event]) -> None:
    """An emerald is spent at once, so a whip wastes it."""
    if action.emerald:
        remedies.spend(state, seat, action.emerald, Remedy.EMERALD, events)
    whip.attempt(state, move_for(state, seat, action), events)
