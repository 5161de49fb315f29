"""A curse strikes, lasts, or is lifted."""

from gamenight.games.munchkin.model.events import CurseBlocked, CurseEnded, CurseStruck
from gamenight.games.munchkin.model.state import Events, Player, State
from gamenight.games.munchkin.model.steps import Cause, Cursing, Discard
from gamenight.games.munchkin.rules.core.move_cards import discard
from gamenight.games.munchkin.rules.play.play_card import awaits


def strike(state: State, step: Cursing, events: Events) -> bool:
    answerers = (player for player in state.players if player.seat != step.by)
    if not step.cancelled and awaits(state, step, answerers, {"curse"}):
        return True
    state.steps.pop()
    curse = state.cards[step.card]
    if step.cancelled:
        discard(state, [curse.id])
        return False
    events.append(CurseStruck(step.seat, curse.id))
    if curse.lasts:
        state.players[step.seat].curses.append(curse.id)
    else:
        state.next_do(Discard([curse.id]))
    cause = Cause(step.seat, curse.id, hostile=True, played=step.by is not None)
    state.next_apply(curse.effects, cause)
    return False


def lift(state: State, _: object, cause: Cause, events: Events) -> None:
    """Cancel the curse that is about to strike, or end one that lasts."""
    if cursing := state.find(Cursing):
        cursing.cancelled = True
        events.append(CurseBlocked(cursing.seat, cursing.card, cause.card))
    elif cause.aim and cause.aim.target is not None and cause.aim.other:
        _end(state, state.players[cause.aim.target], cause.aim.other, events)


def expire(state: State, player: Player, lasts: str, events: Events) -> None:
    for curse in [curse for curse in player.curses if state.cards[curse].lasts == lasts]:
        _end(state, player, curse, events)


def _end(state: State, player: Player, curse: str, events: Events) -> None:
    player.curses.remove(curse)
    discard(state, [curse])
    events.append(CurseEnded(player.seat, curse))
