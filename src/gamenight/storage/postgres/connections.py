"""Connections to PostgreSQL. However one fails, the caller soon gets a `StorageError`."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

import asyncpg

from gamenight.storage.postgres.url import SCHEMA
from gamenight.storage.postgres.url_options import driver_arguments
from gamenight.storage.store import StorageError

PATIENCE = 5
"""Seconds, for a connection or a query."""
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_RECENTLY = 0.1
"""Seconds. A database that answered so lately is taken to be there."""
_MOST_CONNECTIONS = 6
_SETTINGS = {
    "search_path": SCHEMA,
    "synchronous_commit": "on",
    "default_transaction_isolation": "read committed",
    "jit": "off",
}


class AnswerLost(StorageError):
    """A statement was sent. It may have been committed, or may be yet."""


def cause_of(error: BaseException) -> str:
    return str(error) or "the database does not answer"


class Link:
    def __init__(self, url: str) -> None:
        self._arguments = {"timeout": PATIENCE} | driver_arguments(url)
        self._last_answer = 0.0
        self._pool = asyncpg.create_pool(
            **self._arguments,
            min_size=0,
            max_size=_MOST_CONNECTIONS,
            init=_configure,
            reset=_nothing_to_reset,
        )

    async def open(self) -> None:
        await self._pool

    async def connect(self, **settings: str) -> asyncpg.Connection:
        """One that is not shared."""
        connection = await asyncpg.connect(**self._arguments)
        await _configure(connection, _SETTINGS | settings)
        return connection

    async def shares_sessions(self) -> bool:
        """Whether one connection sees another's setting, as behind a pooler in transaction mode."""
        mark = secrets.token_hex(8)
        async with self._bare() as first, self._bare() as second, asyncio.timeout(PATIENCE):
            await first.execute(f"SET gamenight.mark = '{mark}'")
            seen = f"SELECT WHERE current_setting('gamenight.mark', true) = '{mark}'"
            found = [await connection.execute(seen) for connection in (first, second)]
        return found != ["SELECT 1", "SELECT 0"]

    async def fetch(
        self, query: str, *parameters: object, patience: float | None = None
    ) -> list[Any]:
        """One statement is one transaction, so a server that hangs holds no row's lock."""
        sent = False
        try:
            async with self._pool.acquire(timeout=self._arguments["timeout"]) as connection:
                sent = True
                try:
                    async with asyncio.timeout(patience or PATIENCE):
                        rows = await connection.fetch(query, *parameters)
                except (TimeoutError, asyncio.CancelledError):
                    connection.terminate()  # Or the pool would wait for it to answer.
                    raise
        except FAILURES as error:
            self._last_answer = 0.0
            kind = AnswerLost if sent and not _was_rolled_back(error) else StorageError
            raise kind(cause_of(error)) from None
        self._last_answer = time.monotonic()
        return list(rows)

    async def check(self) -> None:
        """Raises `StorageError` unless the database has just answered, or does so now."""
        if time.monotonic() - self._last_answer > _RECENTLY:
            await self.fetch("SELECT")

    async def renew(self) -> None:
        """After an outage, when a connection may be dead without knowing it."""
        await self._pool.expire_connections()

    def close(self) -> None:
        self._pool.terminate()

    @asynccontextmanager
    async def _bare(self) -> AsyncIterator[asyncpg.Connection]:
        connection = await asyncpg.connect(**self._arguments)
        try:
            yield connection
        finally:
            connection.terminate()


def _was_rolled_back(error: Exception) -> bool:
    """A session can end after its commit, and class 08 is a pooler that has lost the session."""
    severity, state = getattr(error, "severity_en", None), getattr(error, "sqlstate", None)
    return severity == "ERROR" and not str(state).startswith("08")


async def _configure(
    connection: asyncpg.Connection, settings: Mapping[str, str] = _SETTINGS
) -> None:
    """By statements, because a pooler refuses or drops settings that come with the login."""
    statements = ";".join(f"SET {name} = '{value}'" for name, value in settings.items())
    try:
        await connection.execute(statements, timeout=PATIENCE)
    except BaseException:
        connection.terminate()
        raise


async def _nothing_to_reset(connection: asyncpg.Connection) -> None:
    """Saves a round trip for every query."""
