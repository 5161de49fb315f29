"""Frozen copies of parts of a state. They are the cache's keys, and all that a cached rule sees.

A rule that serves both a state and a snapshot takes one of the unions below, so mypy lets it
read only what the snapshot has. To let it read more, add a field to the snapshot.
"""

from collections.abc import Mapping
from typing import ClassVar, TypeAlias

from msgspec import Struct

from gamenight.games.munchkin.cards.card_set import CardSet
from gamenight.games.munchkin.cards.definition import Moment
from gamenight.games.munchkin.common import Attachment, Claim, Lasting, Sex
from gamenight.games.munchkin.model.options import Options
from gamenight.games.munchkin.model.state import (
    Bonus,
    Enhancement,
    Fight,
    Item,
    MonsterInFight,
    Player,
    State,
)


class Constants(Struct, frozen=True):
    """What never changes during a game."""

    cards: CardSet
    options: Options
    # Only cards beyond version 1 fill or read these, and those are never given a snapshot.
    attached: ClassVar[tuple[Attachment, ...]] = ()
    lasting: ClassVar[tuple[Lasting, ...]] = ()
    dungeons: ClassVar[tuple[str, ...]] = ()
    fight: ClassVar[None] = None


class PlayerSnapshot(Struct, frozen=True, array_like=True, gc=False):
    """It holds lists, not tuples, so that it can be compared with a player without copying."""

    seat: int
    sex: Sex | None
    level: int
    hand: list[str]
    fresh: list[str]
    items: list[Item]
    roles: list[str]
    boons: list[str]
    curses: list[str]
    dead: bool
    sold_double: bool
    refits: int


class PlayersSnapshot(Constants, frozen=True):
    players: Mapping[int, PlayerSnapshot]
    """By seat, only those who fight or have a claim."""


class FightSnapshot(Struct, frozen=True):
    fighter: int
    helper: int | None
    fighters: tuple[int, ...]
    foes: list[MonsterInFight]
    enhancements: list[Enhancement]
    bonuses: list[Bonus]
    slain: list[str]
    spoils: int
    claims: list[Claim]
    slain_originals: list[int]


class Situation(Struct, frozen=True, cache_hash=True):
    """Where the game stands for one seat, as far as the use of its own cards depends on that."""

    moments: frozenset[Moment]
    in_turn: bool
    fighting: bool
    fight_is_on: bool
    setting_up: bool
    win_announced: bool


HasConstants: TypeAlias = State | Constants
HasPlayers: TypeAlias = State | PlayersSnapshot
PlayerLike: TypeAlias = Player | PlayerSnapshot
FightLike: TypeAlias = Fight | FightSnapshot
