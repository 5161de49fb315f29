"""Looks things up in the memo. An entry is trusted only if what it came from is unchanged."""

from msgspec import msgpack

from gamenight.games.munchkin.common import MAX_REFITS
from gamenight.games.munchkin.model.cache import Notes, Stakes, Tally
from gamenight.games.munchkin.model.state import Fight, Foe, Item, Player, State
from gamenight.games.munchkin.model.views import FoeView
from gamenight.games.munchkin.rules.core import strength

_Cards = list[str]
_PLAYER_BASIS = msgpack.Decoder(
    tuple[list[Item], _Cards, _Cards, _Cards, _Cards, _Cards, int, str | None, bool, bool, bool]
)


def notes_on(state: State, player: Player) -> Notes:
    """Whatever goes in the notes may read only these of the player's fields."""
    basis = (
        player.items, player.hand, player.fresh, player.roles, player.boons, player.curses,
        player.level, player.sex, player.dead, player.sold_double, player.refits < MAX_REFITS,
    )  # fmt: skip
    notes = state.memo.notes.get(player.seat)
    if notes is None or notes.basis != basis:
        snapshot = _PLAYER_BASIS.decode(msgpack.encode(basis))
        notes = state.memo.notes[player.seat] = Notes(snapshot)
    return notes


def tally_of(state: State, fight: Fight) -> Tally:
    fighter = notes_on(state, state.players[fight.fighter])
    helper = None if fight.helper is None else notes_on(state, state.players[fight.helper])
    basis = (
        fighter, helper, fight.spoils, fight.claims[:],
        fight.foes[:], fight.slain[:], fight.bonuses[:], fight.enhancements[:],
    )  # fmt: skip
    tally = state.memo.tally
    if tally is None or tally.basis != basis:
        tally = state.memo.tally = _add_up(state, fight, basis)
    return tally


def stakes_of(state: State, fight: Fight) -> Stakes:
    tally = tally_of(state, fight)
    if tally.stakes is None:
        tally.stakes = Stakes(
            strength.levels_at_stake(state, fight),
            strength.treasures_at_stake(state, fight),
            strength.would_win_the_game(state, fight),
            strength.wins_ties(state, strength.fighters_of(state, fight)),
        )
    return tally.stakes


def _add_up(state: State, fight: Fight, basis: tuple[object, ...]) -> Tally:
    fighters = strength.fighters_of(state, fight)
    lines = tuple(strength.players_lines(state, fight, fighters))
    foes = tuple([_foe(state, fight, foe) for foe in fight.foes])
    theirs = sum([foe.strength for foe in foes])
    return Tally(basis, lines, foes, strength.compare(state, fight, strength.total(lines), theirs))


def _foe(state: State, fight: Fight, foe: Foe) -> FoeView:
    lines = tuple(strength.foe_lines(state, fight, foe))
    treasures = strength.treasures_of(state, fight, foe)
    return FoeView(foe.number, foe.card, strength.total(lines), lines, treasures)
