"""Opening a SQLite file: one server at a time, and only a schema that this version knows."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from gamenight.storage.backups import new_backup, why_not_writable
from gamenight.storage.store import UnusableDatabase

APPLICATION_ID = int.from_bytes(b"gmnt")
_PAGES_BETWEEN_CHECKPOINTS = 1000

MIGRATIONS = (
    """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        watch_code TEXT NOT NULL UNIQUE,
        record BLOB NOT NULL
    );
    -- Apart from `tables`, so that a move does not rewrite the seats and the chat.
    CREATE TABLE heads (
        code TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        touched REAL NOT NULL,
        move INTEGER NOT NULL,
        state BLOB
    );
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL,
        header BLOB,
        packed BLOB
    );
    CREATE INDEX games_by_table ON games (code);
    CREATE TABLE moves (
        game_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        events BLOB NOT NULL,
        frame BLOB NOT NULL,
        PRIMARY KEY (game_id, number)
    );
    """,
    """
    CREATE TABLE pictures (
        hash TEXT PRIMARY KEY,
        added REAL NOT NULL,
        data BLOB NOT NULL
    );
    CREATE TABLE picture_uses (
        code TEXT NOT NULL,
        hash TEXT NOT NULL,
        played INTEGER NOT NULL,
        PRIMARY KEY (code, hash)
    );
    CREATE INDEX uses_by_picture ON picture_uses (hash);
    """,
)
"""The schema's version is the number of these that have run. Add to the end; never edit one."""


def claim(path: Path) -> sqlite3.Connection:
    """Hold a lock beside the database until closed. The system frees it if the server dies."""
    with closing(sqlite3.connect(path)) as database:
        schema_version(database, path)  # No lock is left beside a file that was named by mistake.
    lock = sqlite3.connect(f"{path}-lock", timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise UnusableDatabase(
            f"another gamenight server is using {path}; stop it, or give this one its own "
            "--database"
        ) from None
    return lock


def connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        version = schema_version(database, path)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
        database.execute("PRAGMA fullfsync = ON")
        # Every move waits during a checkpoint, and a longer log would make that wait longer.
        database.execute(f"PRAGMA wal_autocheckpoint = {_PAGES_BETWEEN_CHECKPOINTS}")
        # Or each statement of a batch would copy the pages that it changes to a temporary file.
        database.execute("PRAGMA temp_store = MEMORY")
        # Some builds write zeros over every freed page, and so write each move twice.
        database.execute("PRAGMA secure_delete = FAST")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            database.executescript(
                f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT"
            )
    except BaseException:
        database.close()
        raise
    return database


def schema_version(database: sqlite3.Connection, path: Path) -> int:
    (application,) = database.execute("PRAGMA application_id").fetchone()
    (version,) = database.execute("PRAGMA user_version").fetchone()
    is_empty = database.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if application != APPLICATION_ID and not is_empty:
        raise UnusableDatabase(f"{path} is some other program's database; choose another file")
    if version > len(MIGRATIONS):
        raise UnusableDatabase(
            f"{path} is from a newer gamenight (schema {version}; this one knows up to "
            f"{len(MIGRATIONS)}); upgrade gamenight to open it"
        )
    return int(version)


def back_up(source: Path, target: Path) -> None:
    """Copy a database as of one moment, also while a server writes to it."""
    with new_backup(source, target) as partial:
        if not source.is_file():
            raise UnusableDatabase(f"there is no database at {source}")
        if not os.access(source, os.R_OK):
            raise UnusableDatabase(f"this user may not read {source}")
        try:
            with closing(sqlite3.connect(_readable(source, partial.parent))) as database:
                if not schema_version(database, source):
                    raise UnusableDatabase(f"{source} is empty: no server has used it")
                with closing(sqlite3.connect(partial)) as copy:
                    database.backup(copy)
        except sqlite3.Error as error:
            raise UnusableDatabase(f"cannot copy {source} to {target}: {error}") from None


def _readable(source: Path, spare_folder: Path) -> Path:
    """Even to read, SQLite needs a `-shm` file beside a database. A running server has made one.
    Without that, a database in a read-only folder is at rest, and its files can be copied."""
    source = source.resolve()
    log, index = Path(f"{source}-wal"), Path(f"{source}-shm")
    if not why_not_writable(source.parent) or (log.exists() and index.exists()):
        return source
    before, copy = source.stat().st_mtime_ns, spare_folder / "source"
    shutil.copyfile(source, copy)
    if log.exists():
        shutil.copyfile(log, f"{copy}-wal")
    if source.stat().st_mtime_ns != before or (log.exists() and index.exists()):
        raise UnusableDatabase(f"a server started on {source} while it was copied; try again")
    return copy
