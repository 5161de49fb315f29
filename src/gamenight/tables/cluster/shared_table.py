"""A table that other servers may have in memory too. The database decides what has happened."""

import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from gamenight.storage import Peers, StorageError, StoredTable, Unsettled
from gamenight.tables.cluster.peer_sync import PeerSync
from gamenight.tables.protocol.refusals import Refusal
from gamenight.tables.runtime.alarm import Alarm
from gamenight.tables.runtime.locks import released
from gamenight.tables.services import Services
from gamenight.tables.table import Table

T = TypeVar("T")
_AT_ONCE = 0


class SharedTable(Table):
    def __init__(self, services: Services, stored: StoredTable, peers: Peers) -> None:
        super().__init__(services, stored)
        self._peer_sync = PeerSync(peers, stored.code, self._presence, self._timers)
        self._news_alarm = Alarm(services.background, self._follow_news)
        self._latest_version = stored.version
        self._was_cut_off = False
        self._in_doubt = False
        """A change has been sent, and it is not yet known whether it was stored."""

    def hear_of_change(self, version: int) -> None:
        if version > self._persistent.stored.version:
            self._latest_version = max(version, self._latest_version)
            self._news_alarm.set(_AT_ONCE)

    def hear_of_company(self) -> None:
        self._peer_sync.has_news = True
        self._news_alarm.set(_AT_ONCE)

    def hear_of_outage(self) -> None:
        self._peer_sync.start_over()
        self._was_cut_off = True
        self._news_alarm.set(_AT_ONCE)

    @property
    def may_be_forgotten(self) -> bool:
        """Not while the others may still believe that someone is connected here."""
        return self._peer_sync.is_settled and not self._lock.locked() and not self._in_doubt

    def close(self) -> None:
        super().close()
        self._news_alarm.close()

    @property
    def _leads(self) -> bool:
        return self._peer_sync.leads

    async def _was_behind(self) -> bool:
        return await self._catch_up()

    async def _look_around(self) -> None:
        await self._catch_up()
        if await self._peer_sync.listen():
            await self._show_who_is_here()

    def _spread_news(self) -> None:
        if not self._peer_sync.is_settled:
            self._news_alarm.set(_AT_ONCE)

    async def _change(self, edit: Callable[[], Awaitable[T]]) -> T:
        """If the database's answer is lost, the sender waits until the outcome is known."""
        if self._in_doubt:
            raise StorageError("the database has yet to answer about an earlier change")
        results: list[T] = []

        async def noted() -> T:
            results.append(await edit())
            return results[-1]

        try:
            return await super()._change(noted)
        except Unsettled as doubt:
            self._persistent.roll_back()
            # A bot's or a timer's move has no sender, and must not keep the server from stopping.
            if self._services.background.is_current or not await self._settle(doubt):
                raise StorageError("the database did not answer in time") from None
        try:
            if not await self._catch_up():
                await self._show_who_is_here()
        except StorageError:  # It is stored all the same, and is shown when it can be read.
            self.hear_of_outage()
        return results[-1]

    async def _settle(self, doubt: Unsettled) -> bool:
        """Lets go of the lock meanwhile, so that the others are refused and not kept waiting."""
        self._in_doubt = True
        try:
            async with released(self._lock):
                return await doubt.was_stored(self.code)
        finally:
            self._in_doubt = False
            self._timers.stop()  # No timer may run out on those who were refused.

    async def _follow_news(self) -> None:
        async with self._lock:
            try:
                await self._exchange_news()
            except StorageError:  # The store logs an outage, once for all tables.
                self._news_alarm.set(time.monotonic() + self._settings.retry)
            except Refusal:  # The table has expired, as they will learn when they reconnect.
                for connection in self._presence.connections:
                    connection.transport.hang_up()

    async def _exchange_news(self) -> None:
        await self._peer_sync.tell()
        if self._was_cut_off:
            self._was_cut_off = False
            try:
                await self._catch_up()
            except StorageError:
                self._was_cut_off = True
                raise
            # No timer may run out on a player whose answer could not be stored.
            self._timers.stop()
            await self._show_who_is_here()
        elif self._presence.connections and self._latest_version > self._persistent.stored.version:
            await self._catch_up()
        if self._peer_sync.has_news and await self._peer_sync.listen():
            await self._show_who_is_here()
