"""Where tables are kept: one interface, and the databases behind it."""

from pathlib import Path

from gamenight.storage import sqlite_file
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
    "back_up",
    "open_store",
]


async def open_store(database: str) -> Store:
    """Open or create a database, or raise `UnusableDatabase`."""
    return SqliteStore(_sqlite_path(database))


def back_up(database: str, target: Path) -> None:
    """Copy a database to a new file, also while it is served, or raise `UnusableDatabase`."""
    sqlite_file.back_up(_sqlite_path(database), target)


def _sqlite_path(database: str) -> Path:
    if "://" in database:
        raise UnusableDatabase("the database must be the path of a SQLite file")
    try:
        return Path(database).expanduser()
    except RuntimeError as error:
        raise UnusableDatabase(f"cannot find {database}: {error}") from None
