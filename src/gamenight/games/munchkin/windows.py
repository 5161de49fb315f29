"""Who the game waits for, and the windows in which they may simply pass."""

from gamenight.engine import Window
from gamenight.games.munchkin import combat
from gamenight.games.munchkin import steps as st
from gamenight.games.munchkin.actions import Pass
from gamenight.games.munchkin.levels import objectors
from gamenight.games.munchkin.offers import BARGAINING_STEPS, decline_all
from gamenight.games.munchkin.state import Events, Player, State
from gamenight.games.munchkin.strength import would_win_the_game

_WINDOW_STEPS = (st.BetweenTurns, st.Response, st.Announcement)


def step_in_hand(state: State) -> st.Ask:
    step = state.steps[-1]
    assert isinstance(step, st.Ask)
    return step


def is_bargaining(state: State) -> bool:
    return bool(state.offers) and isinstance(state.steps[-1], BARGAINING_STEPS)


def waiting_for(state: State) -> tuple[int, ...]:
    """While an offer is open, the player in turn may go on, but only its answer is waited for."""
    if state.winners:
        return ()
    step = step_in_hand(state)
    if not is_bargaining(state):
        return tuple(step.asked)
    seats = {offer.target for offer in state.offers}
    return tuple(sorted(seats.union(step.asked) if _is_window(state, step) else seats))


def may_pass(state: State, seat: int) -> bool:
    step = step_in_hand(state)
    if seat in step.asked and _is_window(state, step):
        return True
    return is_bargaining(state) and any(offer.target == seat for offer in state.offers)


def take_pass(state: State, player: Player, events: Events) -> bool:
    """Returns whether others have yet to answer."""
    step = step_in_hand(state)
    if is_bargaining(state):
        decline_all(state, player.seat, events)
    if not _is_window(state, step):
        return True
    if player.seat in step.asked:
        step.asked.remove(player.seat)
    if isinstance(step, BARGAINING_STEPS):
        player.alerted = False
    return bool(step.asked)


def reopen(state: State) -> None:
    """A fight or a win is settled only when all others have passed since the last change."""
    for step in state.steps:
        if isinstance(step, st.Fighting):
            combat.reopen(state, step)
        elif isinstance(step, st.Announcement):
            step.asked = objectors(state, step)


def window(state: State) -> Window | None:
    step, bargaining = step_in_hand(state), is_bargaining(state)
    if not bargaining and not _is_window(state, step):
        return None
    concerns = tuple(seat for seat in range(len(state.players)) if _concerns(state, step, seat))
    episode = state.turns if state.fight else None
    return Window(state.question + state.offers_made, Pass(), concerns, episode, bargaining)


def _is_window(state: State, step: st.Ask) -> bool:
    if isinstance(step, st.Fighting):
        return state.the_fight.declared is not None
    return isinstance(step, _WINDOW_STEPS)


def _concerns(state: State, step: st.Ask, seat: int) -> bool:
    if state.is_fighting(seat) or _anyone_would_win(state):
        return True
    if isinstance(step, st.Rolling):
        return seat == step.cause.seat
    if isinstance(step, st.Cursing):
        return seat == step.seat
    if not isinstance(step, BARGAINING_STEPS):
        return False
    return state.players[seat].alerted or any(offer.target == seat for offer in state.offers)


def _anyone_would_win(state: State) -> bool:
    fight = state.fight
    if fight and fight.declared == "win" and would_win_the_game(state, fight):
        return True
    return state.find(st.Announcement) is not None
