"""A player's turn: exactly one main action, then any number of remedies."""

from itertools import combinations

from gamenight.engine import Action, Event
from gamenight.games.bristol import actions as act
from gamenight.games.bristol import events as ev
from gamenight.games.bristol import ghosts, remedies, whip
from gamenight.games.bristol.dice import reroll
from gamenight.games.bristol.moves import action_for, possible_moves
from gamenight.games.bristol.parts import MOST_REMEDIES, Remedy
from gamenight.games.bristol.state import ChickenThrows, LeechesChoice, PomanderChoice, State, Turn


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


def choices(state: State, turn: Turn) -> list[Action]:
    match state.step:
        case ChickenThrows() as step:
            return remedies.chicken_choices(step)
        case LeechesChoice() as step:
            return remedies.leeches_choices(state, step)
        case PomanderChoice() as step:
            return remedies.pomander_choices(state, step, turn.pawn)
    if turn.has_acted:
        return [act.EndTurn(), *remedies.usable_remedies(state, turn)]
    return _main_actions(state, turn.pawn)


def take(state: State, turn: Turn, action: Action, events: list[Event]) -> None:
    seat = turn.pawn
    turn.has_acted = True
    match action, state.step:
        case act.Reroll(dice), _:
            reroll(state, seat, dice, events)
            turn.rerolled = dice if len(dice) == 2 else ()
        case act.DrawRemedy(), _:
            events.append(ev.RemedyDrawn(seat))
            remedies.receive_remedies(state, seat, 1, events)
        case act.LookAtGhost(ghost, slot), _:
            ghosts.look_at_ghost(state, seat, ghost, slot, events)
        case ((act.Elbow() | act.Dash() | act.Push()) as moving, _):
            _move(state, seat, moving, events)
        case act.UseArsenic() as arsenic, _:
            remedies.use_arsenic(state, seat, arsenic, events)
        case act.UseChicken() as chicken, _:
            remedies.use_chicken(state, turn, chicken, events)
        case act.ThrowAgain(dice), ChickenThrows(throws_left=throws_left):
            remedies.throw(state, seat, dice, throws_left, events)
        case act.StopThrowing(), _:
            state.step = None
        case act.UseLeeches(card), _:
            remedies.use_leeches(state, seat, card, events)
        case act.PlaceSymptom() as placing, LeechesChoice() as leeches:
            remedies.place_symptom(state, leeches, seat, placing, events)
        case act.UsePomander(card), _:
            remedies.use_pomander(state, seat, card, events)
        case act.KeepSymptoms(kept), PomanderChoice() as pomander:
            remedies.keep_symptoms(state, pomander, seat, kept, events)
        case act.EndTurn(), _:
            state.turn = None


def _main_actions(state: State, seat: int) -> list[Action]:
    free = state.free_dice()
    actions: list[Action] = [act.Reroll(dice) for dice in combinations(free, 2)]
    if state.options.reroll_one:
        actions += (act.Reroll((die,)) for die in free)
    if _can_draw(state, seat):
        actions.append(act.DrawRemedy())
    actions += (action_for(move) for move in possible_moves(state, seat))
    for ghost in ghosts.ghosts_in_town(state):
        actions += (act.LookAtGhost(ghost, 0), act.LookAtGhost(ghost, 1))
    return actions


def _can_draw(state: State, seat: int) -> bool:
    # 27 cards are three for each of nine players, so there is always one to draw.
    return len(state.pawns[seat].remedies) < MOST_REMEDIES


def _move(
    state: State, seat: int, action: act.Elbow | act.Dash | act.Push, events: list[Event]
) -> None:
    """An emerald is spent at once, so a whip wastes it."""
    if action.emerald:
        remedies.spend(state, seat, action.emerald, Remedy.EMERALD, events)
    moves = possible_moves(state, seat)
    move = next(move for move in moves if action_for(move, action.emerald) == action)
    whip.attempt(state, move, events)
