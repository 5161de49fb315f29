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
    WhipWindow,
)


def begin_turn(state: State, pawn: int, events: list[Event]) -> None:
    events.append(ev.TurnBegan(pawn))
    state.turn = Turn(pawn, has_acted=True)
    player = state.pawns[pawn]
    if state.is_ghost(pawn):
        ghosts.haunt(state, pawn, events)
    elif player.owes_action:
        player.owes_action = False
        events.append(ev.ActionForfeited(pawn))
    elif _can_draw(state, pawn) or _main_actions(state, pawn):
        state.turn.has_acted = False
    else:
        events.append(ev.NothingToDo(pawn))


def is_finished(state: State, turn: Turn) -> bool:
    """Whoever holds a remedy card is asked to end their turn, whatever the card shows."""
    return turn.has_acted and not state.pawns[turn.pawn].remedies


def choices(state: State, turn: Turn, seat: int) -> list[Action]:
    """For a seat that is waited for, which in a whip window is not the one in turn."""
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
        case WhipWindow():
            return whip.answers(state, seat)


def take(state: State, turn: Turn, action: Action, events: list[Event]) -> None:
    seat = turn.pawn
    turn.has_acted = True
    # Not a `match`: its class patterns take several times as long, on every decision.
    if isinstance(action, act.Reroll):
        reroll(state, seat, action.dice, events)
        turn.rerolled = action.dice if len(action.dice) == 2 else ()
    elif isinstance(action, MoveAction):
        _move(state, seat, action, events)
    elif isinstance(action, act.DrawRemedy):
        events.append(ev.RemedyDrawn(seat))
        remedies.receive_remedies(state, seat, 1, events)
    elif isinstance(action, act.LookAtGhost):
        ghosts.look_at_ghost(state, seat, action.ghost, action.slot, events)
    elif isinstance(action, act.EndTurn):
        state.turn = None
    else:
        remedies.use(state, turn, action, events)


def _main_actions(state: State, seat: int) -> list[Action]:
    actions = _rerolls(state.free_dice(), state.options.reroll_one).copy()
    if _can_draw(state, seat):
        actions.append(act.DrawRemedy())
    actions += move_actions(state, seat)
    if state.players < FEWEST_PAWNS:
        for ghost in ghosts.ghosts_in_town(state):
            actions += (act.LookAtGhost(ghost, 0), act.LookAtGhost(ghost, 1))
    return actions


@functools.cache
def _rerolls(free: tuple[int, ...], of_one_too: bool) -> list[Action]:
    singles = combinations(free, 1) if of_one_too else ()
    return [act.Reroll(dice) for dice in (*combinations(free, 2), *singles)]


def _can_draw(state: State, seat: int) -> bool:
    # 27 cards are three for each of nine players, so there is always one to draw.
    return len(state.pawns[seat].remedies) < MOST_REMEDIES


def _move(state: State, seat: int, action: MoveAction, events: list[Event]) -> None:
    """An emerald is spent at once, so a whip wastes it."""
    if action.emerald:
        remedies.spend(state, seat, action.emerald, Remedy.EMERALD, events)
    whip.attempt(state, move_for(state, seat, action), events)
