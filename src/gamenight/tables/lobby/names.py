"""Who goes by which name at a table, so that no two can be confused."""

import re
from collections.abc import Iterable

from gamenight.games import GAMES
from gamenight.tables.lobby.clean_text import clean_name
from gamenight.tables.model.records import Seat
from gamenight.tables.model.settings import TableSettings
from gamenight.words import LANGUAGES, catalogue_source

_NAME_MESSAGE = re.compile(r"^(?:character-[\w-]+|figure-name) = (.+)$", re.MULTILINE)
_BOTS_NAMES = frozenset(
    name.replace("{ $number }", str(number))
    for definition in GAMES.values()
    for language in LANGUAGES
    for name in _NAME_MESSAGE.findall(catalogue_source(definition.package, language))
    for number in range(1, 10)
)
"""And ghosts', in every game and language: a table changes games, and each player reads their own
language. They are picked out by pattern, because parsing every catalogue is slow."""


def unique(name: str, others: Iterable[str | None], table_settings: TableSettings) -> str:
    """A name that someone else has, or that a bot could have, gets a number."""
    return clean_name(name, table_settings.name_length, {*others, *_BOTS_NAMES})


def of_seats(seats: Iterable[Seat], besides: Seat | None = None) -> list[str | None]:
    return [seat.name for seat in seats if seat is not besides]
