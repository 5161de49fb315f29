"""Whose name a line of chat is signed with."""

from collections.abc import Iterable

from gamenight.tables.lobby.names import of_seats, unique
from gamenight.tables.model.records import Person, TableRecord
from gamenight.tables.model.settings import TableSettings
from gamenight.tables.session.presence import Connection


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
