"""Servers find each other through PostgreSQL alone.

Each keeps one session, which listens for news and holds an advisory lock. When the lock is free the
server is gone, and its notes go. A table is led by the living server that came to it first. Two may
briefly both believe that they lead, which is harmless: only one can store the next version.
"""

import asyncio
import logging
import secrets
from contextlib import suppress

import asyncpg

from gamenight.storage.peers import PeerListener, Peers
from gamenight.storage.postgres.connections import FAILURES, PATIENCE, Link, cause_of

log = logging.getLogger(__name__)
CHANNEL = "gamenight"
"""Its news is words: `CODE:VERSION` for a change, and `CODE@SERVER` for a server's note."""
PULSE = 1
_SILENCE_MS = "5000"
"""PostgreSQL then ends the session of a server that has hung, or whose machine has gone."""

_BURY_THE_DEAD = f"""
    WITH dead AS (
        DELETE FROM servers WHERE id <> $1 AND (id = $2 OR pg_try_advisory_xact_lock(id))
        RETURNING id
    )
    SELECT pg_notify('{CHANNEL}', code || '@' || server) FROM presence JOIN dead ON id = server
"""
_ATTEND = f"""
    WITH noted AS (
        INSERT INTO presence (code, server, note) VALUES ($1, $2, $3)
        ON CONFLICT (code, server) DO UPDATE SET note = $3
    )
    SELECT pg_notify('{CHANNEL}', $1 || '@' || $2)
"""
_LEAVE = f"""
    WITH gone AS (DELETE FROM presence WHERE code = $1 AND server = $2 RETURNING code)
    SELECT pg_notify('{CHANNEL}', code || '@' || $2) FROM gone
"""


class PostgresPeers(Peers):
    _session: asyncpg.Connection
    _pulse: asyncio.Task[None]

    def __init__(self, link: Link) -> None:
        self._link = link
        self._id = 0

    async def open(self) -> None:
        await self._join()
        self._pulse = asyncio.create_task(self._keep_in_touch())

    async def close(self) -> None:
        self._pulse.cancel()
        await asyncio.wait([self._pulse])
        self._session.terminate()

    async def attend(self, code: str, note: bytes | None) -> None:
        if note is None:
            await self._link.fetch(_LEAVE, code, self._id)
        else:
            await self._link.fetch(_ATTEND, code, self._id, note)

    async def company(self, code: str) -> PeerListener:
        query = "SELECT server, note FROM presence WHERE code = $1 ORDER BY since, server"
        notes = dict(await self._link.fetch(query, code))
        first = next(iter(notes), self._id)
        notes.pop(self._id, None)
        return PeerListener(notes, None if first == self._id else first)

    async def _join(self) -> None:
        """Under a new id each time, because the others may already have buried the last."""
        session = await self._link.connect(
            idle_session_timeout=_SILENCE_MS, tcp_user_timeout=_SILENCE_MS
        )
        new_id = secrets.randbits(63)
        try:
            async with asyncio.timeout(PATIENCE):
                await session.add_listener(CHANNEL, self._hear)
                await session.execute("SELECT pg_advisory_lock($1)", new_id)
                await session.execute("INSERT INTO servers VALUES ($1)", new_id)
                await session.execute(_BURY_THE_DEAD, new_id, self._id)
        except BaseException:
            session.terminate()
            raise
        self._session, self._id = session, new_id

    async def _keep_in_touch(self) -> None:
        while True:
            await asyncio.sleep(PULSE)
            try:
                await self._session.execute(_BURY_THE_DEAD, self._id, None, timeout=PATIENCE)
            except FAILURES as error:
                log.error("the database cannot be reached", extra={"cause": cause_of(error)})
                self._session.terminate()
                await self._rejoin()

    async def _rejoin(self) -> None:
        while self._session.is_closed():
            with suppress(*FAILURES):
                await self._join()
                break
            await asyncio.sleep(PULSE)
        await self._link.renew()
        log.info("the database is back")
        if self.watcher:
            self.watcher.news_missed()

    def _hear(self, session: object, sender: int, channel: str, news: str) -> None:
        if self.watcher is None:
            return
        for word in news.split():
            code, _, version = word.partition(":")
            if version:
                self.watcher.table_changed(code, int(version))
            elif not word.endswith(f"@{self._id}"):
                self.watcher.company_changed(word.partition("@")[0])
