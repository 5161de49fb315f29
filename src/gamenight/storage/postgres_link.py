"""Connections to PostgreSQL. However one fails, the caller soon gets a `StorageError`."""

import asyncio
from typing import Any

import asyncpg

from gamenight.storage.postgres_url import SCHEMA
from gamenight.storage.store import StorageError

PATIENCE = 5
"""Seconds, for a connection or a query."""
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_MOST_CONNECTIONS = 6
_SETTINGS = {
    "application_name": "gamenight",
    "search_path": SCHEMA,
    "synchronous_commit": "on",
    "default_transaction_isolation": "read committed",
    "jit": "off",
}


def cause_of(error: BaseException) -> str:
    return str(error) or "the database does not answer"


class Link:
    def __init__(self, url: str) -> None:
        self._url = url
        self._pool = asyncpg.create_pool(
            url,
            min_size=0,
            max_size=_MOST_CONNECTIONS,
            server_settings=_SETTINGS,
            reset=_nothing_to_reset,
        )

    async def open(self) -> None:
        await self._pool

    async def connect(self, **settings: str) -> asyncpg.Connection:
        """One that is not shared."""
        settings = _SETTINGS | settings
        return await asyncpg.connect(self._url, timeout=PATIENCE, server_settings=settings)

    async def fetch(self, query: str, *parameters: object, patience: float = PATIENCE) -> list[Any]:
        """One statement is one transaction, so a server that hangs holds no row's lock."""
        try:
            async with asyncio.timeout(patience), self._pool.acquire() as connection:
                try:
                    return list(await connection.fetch(query, *parameters))
                except asyncio.CancelledError:
                    connection.terminate()  # Or the pool would wait for it to answer.
                    raise
        except FAILURES as error:
            raise StorageError(cause_of(error)) from None

    async def renew(self) -> None:
        """After an outage, when a connection may be dead without knowing it."""
        await self._pool.expire_connections()

    def close(self) -> None:
        self._pool.terminate()


async def _nothing_to_reset(connection: asyncpg.Connection) -> None:
    """Saves a round trip for every query."""
