"""Looks things up in the memo. An entry is trusted only if what it came from is unchanged."""

from msgspec import msgpack

from gamenight.games.munchkin.common import MAX_REFITS
from gamenight.games.munchkin.model.cache import FightTotals, PlayerCache, Stakes
from gamenight.games.munchkin.model.state import Fight, Item, MonsterInFight, Player, State
from gamenight.games.munchkin.model.views import FoeView
from gamenight.games.munchkin.rules.core import strength

_Cards = list[str]
_PLAYER_BASIS = msgpack.Decoder(
    tuple[list[Item], _Cards, _Cards, _Cards, _Cards, _Cards, int, str | None, bool, bool, bool]
)


def player_cache(state: State, player: Player) -> PlayerCache:
    """Whatever goes in the notes may read only these of the player's fields."""
    basis = (
        player.items, player.hand, player.fresh, player.roles, player.boons, player.curses,
        player.level, player.sex, player.dead, player.sold_double, player.refits < MAX_REFITS,
    )  # fmt: skip
    notes = state.cache.notes.get(player.seat)
    if notes is None or notes.basis != basis:
        snapshot = _PLAYER_BASIS.decode(msgpack.encode(basis))
        notes = state.cache.notes[player.seat] = PlayerCache(snapshot)
    return notes


def fight_totals(state: State, fight: Fight) -> FightTotals:
    fighter = player_cache(state, state.players[fight.fighter])
    helper = None if fight.helper is None else player_cache(state, state.players[fight.helper])
    basis = (
        fighter, helper, fight.spoils, fight.claims[:],
        fight.foes[:], fight.slain[:], fight.bonuses[:], fight.enhancements[:],
    )  # fmt: skip
    tally = state.cache.tally
    if tally is None or tally.basis != basis:
        tally = state.cache.tally = _add_up(state, fight, basis)
    return tally


def stakes_of(state: State, fight: Fight) -> Stakes:
    tally = fight_totals(state, fight)
    if tally.stakes is None:
        tally.stakes = Stakes(
            strength.levels_at_stake(state, fight),
            strength.treasures_at_stake(state, fight),
            strength.would_win_the_game(state, fight),
            strength.wins_ties(state, strength.fighters_of(state, fight)),
        )
    return tally.stakes


def _add_up(state: State, fight: Fight, basis: tuple[object, ...]) -> FightTotals:
    fighters = strength.fighters_of(state, fight)
    lines = tuple(strength.players_lines(state, fight, fighters))
    foes = tuple([_foe(state, fight, foe) for foe in fight.foes])
    theirs = sum([foe.strength for foe in foes])
    return FightTotals(
        basis, lines, foes, strength.compare(state, fight, strength.total(lines), theirs)
    )


def _foe(state: State, fight: Fight, foe: MonsterInFight) -> FoeView:
    lines = tuple(strength.foe_lines(state, fight, foe))
    treasures = strength.treasures_of(state, fight, foe)
    return FoeView(foe.number, foe.card, strength.total(lines), lines, treasures)
