"""Who goes by which name at a table, so that no two can be confused."""

import re
from collections.abc import Iterable

from gamenight.games import GAMES
from gamenight.tables.lobby.clean_text import clean_name
from gamenight.tables.model.records import Person, Seat, TableRecord
from gamenight.tables.model.settings import TableSettings
from gamenight.tables.session.presence import Connection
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


def of_player(
    record: TableRecord, person: Person, connection: Connection, asked: str | None
) -> str:
    """On a shared device: the player whom it names, or else the one whose hand it shows."""
    players = record.match.players if record.match else []
    own = [seat.name for seat in (*record.seats, *players) if seat.person == person.id]
    if asked is not None and asked in own:
        return asked
    if connection.seat in record.seats_in_play(person.id):
        return players[connection.seat].name or person.name
    return person.name


def of_spectator(
    record: TableRecord,
    connection: Connection,
    connections: Iterable[Connection],
    asked: str | None,
    table_settings: TableSettings,
) -> str | None:
    """A connection keeps the name that it was given until it asks for another."""
    if asked is not None and asked != connection.name_asked:
        others = [other.name for other in connections if other is not connection]
        connection.name = unique(asked, [*of_seats(record.seats), *others], table_settings)
        connection.name_asked = asked
    return connection.name
