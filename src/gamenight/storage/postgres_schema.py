"""Gamenight's part of a PostgreSQL database: a schema of its own, brought up to date."""

import asyncpg

from gamenight.storage.postgres_url import SCHEMA
from gamenight.storage.store import UnusableDatabase

OLDEST_POSTGRES = 14
_MIGRATION_LOCK = int.from_bytes(b"gmnt")

MIGRATIONS = (
    """
    CREATE TABLE tables (
        code text PRIMARY KEY,
        watch_code text NOT NULL UNIQUE,
        record bytea NOT NULL
    );
    -- Apart from `tables`, so that a move does not rewrite the seats and the chat.
    CREATE TABLE heads (
        code text PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        version bigint NOT NULL,
        touched double precision NOT NULL,
        move integer NOT NULL,
        state bytea
    ) WITH (fillfactor = 50);
    CREATE TABLE games (
        id text PRIMARY KEY,
        code text NOT NULL REFERENCES tables ON DELETE CASCADE,
        header bytea,
        packed bytea
    );
    CREATE INDEX games_by_table ON games (code);
    CREATE TABLE moves (
        game_id text NOT NULL,
        number integer NOT NULL,
        events bytea NOT NULL,
        frame bytea NOT NULL,
        PRIMARY KEY (game_id, number)
    );
    -- A server lives for as long as it holds the advisory lock of its id.
    CREATE UNLOGGED TABLE servers (id bigint PRIMARY KEY);
    CREATE UNLOGGED TABLE presence (
        code text NOT NULL,
        server bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
        since timestamptz NOT NULL DEFAULT clock_timestamp(),
        note bytea NOT NULL,
        PRIMARY KEY (code, server)
    );
    """,
)
"""The schema's version is the number of these that have run. Add to the end; never edit one."""


async def migrate(connection: asyncpg.Connection, name: str) -> None:
    """Servers that start together take turns."""
    if connection.get_server_version().major < OLDEST_POSTGRES:
        raise UnusableDatabase(f"{name} must be PostgreSQL {OLDEST_POSTGRES} or newer")
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
        version = await _version(connection, name)
        if version > len(MIGRATIONS):
            raise UnusableDatabase(
                f"{name} is from a newer gamenight (schema {version}; this one knows up to "
                f"{len(MIGRATIONS)}); upgrade gamenight to open it"
            )
        for script in MIGRATIONS[version:]:
            await connection.execute(f"{script}; UPDATE schema_version SET number = number + 1")


async def _version(connection: asyncpg.Connection, name: str) -> int:
    rows = await connection.fetch("SELECT tablename FROM pg_tables WHERE schemaname = $1", SCHEMA)
    tables = [table for (table,) in rows]
    if "schema_version" in tables:
        return int(await connection.fetchval("SELECT number FROM schema_version"))
    if tables:
        raise UnusableDatabase(f"the schema {SCHEMA} of {name} is some other program's")
    # Asked first, so that a user who was given the schema needs no right to create one.
    if not await connection.fetchval("SELECT true FROM pg_namespace WHERE nspname = $1", SCHEMA):
        await connection.execute(f"CREATE SCHEMA {SCHEMA}")
    await connection.execute("CREATE TABLE schema_version AS SELECT 0 AS number")
    return 0
