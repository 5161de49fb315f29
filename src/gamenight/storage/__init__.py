"""Where tables are kept: one interface, and the databases behind it."""

from pathlib import Path

from gamenight.storage.sqlite import SqliteStore
from gamenight.storage.store import (
    Change,
    Conflict,
    FinishedGame,
    StorageError,
    Store,
    StoredMove,
    StoredTable,
    UnusableDatabase,
)

__all__ = [
    "Change",
    "Conflict",
    "FinishedGame",
    "StorageError",
    "Store",
    "StoredMove",
    "StoredTable",
    "UnusableDatabase",
    "open_store",
]


async def open_store(database: str) -> Store:
    """Open or create a database, or raise `UnusableDatabase`."""
    if "://" in database:
        raise UnusableDatabase("the database must be the path of a SQLite file")
    return SqliteStore(Path(database))
