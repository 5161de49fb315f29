"""Ghosts make up four pawns. They follow rules, not judgement."""

from gamenight.engine import Event
from gamenight.games.bristol.model.actions import Push
from gamenight.games.bristol.model.events import GhostLookedAt, GhostSymptomSeen, NothingToDo
from gamenight.games.bristol.model.state import Move, Sighting, State
from gamenight.games.bristol.rules import seat_moves, whip
from gamenight.games.bristol.rules.dice import reroll


def haunt(state: State, ghost: int, events: list[Event]) -> None:
    """A ghost rerolls one die of another cart, and moves if it lands on an apple."""
    die = _die_to_reroll(state, ghost)
    if die is None:
        events.append(NothingToDo(ghost))
        return
    reroll(state, ghost, (die,), events)
    if not state.dice[die].is_rat and (move := _move_of(state, ghost)):
        whip.attempt(state, move, events)


def ghosts_in_town(state: State) -> list[int]:
    ghosts = range(state.players, len(state.pawns))
    return [ghost for ghost in ghosts if not state.pawns[ghost].is_out]


def look_at_ghost(state: State, seat: int, ghost: int, slot: int, events: list[Event]) -> None:
    """See one of a ghost's two symptoms. Its cards keep their places until its next outbreak."""
    sighting = Sighting(ghost, slot, state.pawns[ghost].symptoms[slot])
    if sighting not in state.pawns[seat].sightings:
        state.pawns[seat].sightings.append(sighting)
    events.append(GhostLookedAt(seat, ghost, slot))
    events.append(GhostSymptomSeen(seat, ghost, slot, sighting.symptom))


def _die_to_reroll(state: State, ghost: int) -> int | None:
    """Of the foremost other cart in town, else of one that has left; an apple before a rat."""
    own = state.cart_of(ghost)
    for cart in state.carts + state.departed:
        dice = [die for die in state.free_dice() if state.dice[die].colour is cart.colour]
        if dice and cart is not own:
            return min(dice, key=lambda die: state.dice[die].is_rat)
    return None


def _move_of(state: State, ghost: int) -> Move | None:
    """Elbow to the front, dash from the front, or from the very front push the rear rider."""
    rear = state.cart_of(ghost).riders[-1]
    for action in seat_moves.move_actions(state, ghost):
        if not isinstance(action, Push) or action.rider == rear != ghost:
            return seat_moves.move_for(state, ghost, action)
    return None
