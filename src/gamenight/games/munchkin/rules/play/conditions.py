"""What must hold before a card or power may be used, or help may be had."""

from gamenight.games.munchkin.cards.definition import Use
from gamenight.games.munchkin.cards.modifiers import NoHelper
from gamenight.games.munchkin.model.state import Fight, Player, State
from gamenight.games.munchkin.rules.core.strength import monster_rules, would_win_the_game
from gamenight.games.munchkin.rules.core.traits import is_any, suffers_as


def qualifies(state: State, player: Player, use: Use) -> bool:
    if use.own_turn and not state.is_turn_of(player.seat):
        return False
    if use.only and not is_any(state, player, use.only):
        return False
    return not (use.unless and suffers_as(state, player, use.unless))


def is_facing(state: State, tag: str) -> bool:
    return bool(state.fight and any(tag in state.cards[f.card].tags for f in state.fight.foes))


def may_decline(state: State, player: Player, monster: str) -> bool:
    powers = state.cards[monster].powers
    return any(power.declines and qualifies(state, player, power) for power in powers)


def wants_help(state: State, fight: Fight) -> bool:
    return (
        fight.helper is None
        and fight.is_losing
        and not fight.given_up
        and not monster_rules(state, fight, NoHelper)
    )


def conscripts(state: State, fight: Fight, user: Player) -> list[int]:
    """Who could be made to help: anyone of higher level, but never for the winning level."""
    if user.seat != fight.fighter or not wants_help(state, fight):
        return []
    if user.seat in would_win_the_game(state, fight):
        return []
    return [rival.seat for rival in state.others(user.seat) if rival.level > user.level]
