"""All of a server's tables. One is in memory only while it is visited, and a little longer."""

import asyncio
import gzip
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from gamenight.engine.errors import SaveError
from gamenight.storage import Conflict, StorageError, Store
from gamenight.tables.cluster.shared_table import SharedTable
from gamenight.tables.lobby import people, seats, temperaments
from gamenight.tables.lobby.pack_pictures import PackPictures
from gamenight.tables.lobby.pack_worker import PackWorker
from gamenight.tables.match.move_log import encode
from gamenight.tables.match.replays import fetch_replay, picture_hashes, with_pictures
from gamenight.tables.model import tokens
from gamenight.tables.model.records import RecordError, TableRecord, read_record
from gamenight.tables.model.settings import TableSettings
from gamenight.tables.protocol.refusals import Refusal
from gamenight.tables.protocol.requests import NewTable
from gamenight.tables.runtime.background_tasks import Background
from gamenight.tables.runtime.shared_results import SharedResults
from gamenight.tables.runtime.storage_check import StorageCheck
from gamenight.tables.runtime.worker_pool import Pool
from gamenight.tables.services import Services, TableMetrics
from gamenight.tables.table import Table

log = logging.getLogger(__name__)
_FIRST_EXPIRY = 60
"""Soon, because a server at home may never run for an hour."""
_EXPIRY_INTERVAL = 3600
_REPLAYS_KEPT = 128
_REPLAY_BYTES_KEPT = 64 * 2**20
"""A replay with pictures can have many megabytes."""
_SECONDS_TO_DENY = 0.25
"""Far longer than a look-up takes, so that the time does not tell whether the table exists."""


class TableRegistry:
    def __init__(
        self, store: Store, table_settings: TableSettings, meter: TableMetrics | None = None
    ) -> None:
        self._store, self._table_settings = store, table_settings
        pool = Pool(table_settings.bot_workers, table_settings.runaway)
        self.pack_worker = PackWorker(table_settings.runaway)
        self.pictures = PackPictures(store, table_settings.pack_pictures)
        self._services = Services(
            store,
            table_settings,
            meter or TableMetrics(),
            pool,
            Background(),
            self.pack_worker,
            self.pictures,
            Pool(1, table_settings.runaway),
        )
        self._tables: dict[str, Table] = {}
        """By code, and by watch code."""
        self._visitors = Counter[Table]()
        self._evictions: dict[Table, asyncio.TimerHandle] = {}
        self._replays = SharedResults[bytes](_REPLAYS_KEPT, _REPLAY_BYTES_KEPT)
        self._storage_check = StorageCheck(store)
        self._expiry = asyncio.create_task(self._expire_regularly())
        if store.peers:
            store.peers.watcher = self

    @property
    def tables_in_memory(self) -> int:
        return len(self._tables) // 2

    async def create(self, request: NewTable) -> tuple[TableRecord, str]:
        """A new table, and its host's token."""
        while True:
            record = seats.new_record(request, self._table_settings)
            token = people.admit(record, request.name, self._table_settings)
            temperaments.assign(record)
            with suppress(Conflict):
                await self._store.create(record.code, record.watch_code, encode(record))
                return record, token

    @asynccontextmanager
    async def visit(self, code: str) -> AsyncIterator[Table]:
        table = await self.enter(code)
        try:
            yield table
        finally:
            self.leave(table)

    async def enter(self, code: str) -> Table:
        """The table stays in memory until the visitor calls `leave`."""
        table = self._tables.get(code) or await self._load(code)
        self._visitors[table] += 1
        if eviction := self._evictions.pop(table, None):
            eviction.cancel()
        return table

    def leave(self, table: Table) -> None:
        self._visitors[table] -= 1
        if not self._visitors[table]:
            del self._visitors[table]
            self._evict_later(table)

    async def has_issued(self, code: str, secret: str) -> bool:
        """Whether this is the token, or the link's key, of a person at that table."""
        deny_at = time.monotonic() + _SECONDS_TO_DENY
        stored = await self._store.load(code) if tokens.is_plain(code) else None
        digest = tokens.digest(secret)
        # Only one who has the secret gets as far as the record, which may be slow or damaged.
        if stored and stored.code == code and digest.encode() in stored.record:
            with _opening():
                persons = read_record(stored.record).people
            if any(digest in (one.token_hash, one.link_hash) for one in persons):
                return True
        await asyncio.sleep(deny_at - time.monotonic())
        return False

    async def replay(self, game_id: str) -> bytes:
        replay = await fetch_replay(self._store, game_id) if tokens.is_plain(game_id) else None
        if replay is None:
            raise Refusal("no_replay", "no finished game has that id")
        if pictures := await self.pictures.find(await asyncio.to_thread(picture_hashes, replay)):
            return await asyncio.to_thread(with_pictures, replay, pictures)
        return replay

    async def gzipped_replay(self, game_id: str, before_reading: Callable[[], None]) -> bytes:
        """All at a table ask for it together. `before_reading` may refuse to use the database."""

        async def read() -> bytes:
            before_reading()
            return await asyncio.to_thread(gzip.compress, await self.replay(game_id), 6)

        return await self._replays.get(game_id, read)

    async def check_storage(self) -> None:
        await self._storage_check.run()

    def table_changed(self, code: str, version: int) -> None:
        if isinstance(table := self._tables.get(code), SharedTable):
            table.hear_of_change(version)

    def company_changed(self, code: str) -> None:
        if isinstance(table := self._tables.get(code), SharedTable):
            table.hear_of_company()

    def news_missed(self) -> None:
        for table in set(self._tables.values()):
            if isinstance(table, SharedTable):
                table.hear_of_outage()

    async def close(self) -> None:
        self._expiry.cancel()
        if self._store.peers:
            self._store.peers.watcher = None
        self._services.pool.close()
        self._services.preview_pool.close()
        await self._services.background.close()
        self.pack_worker.close()
        for table in set(self._tables.values()):
            table.close()
        for eviction in self._evictions.values():
            eviction.cancel()

    async def _load(self, code: str) -> Table:
        stored = await self._store.load(code) if tokens.is_plain(code) else None
        if stored is None:
            raise Refusal("no_such_table", "no table has that code")
        # Another visitor may have loaded it meanwhile.
        if stored.code not in self._tables:
            services, peers = self._services, self._store.peers
            with _opening():
                table = SharedTable(services, stored, peers) if peers else Table(services, stored)
            self._tables[table.code] = self._tables[table.watch_code] = table
        return self._tables[stored.code]

    def _evict_later(self, table: Table) -> None:
        call_later = asyncio.get_running_loop().call_later
        self._evictions[table] = call_later(self._table_settings.idle_table, self._evict, table)

    def _evict(self, table: Table) -> None:
        if not table.may_be_forgotten:
            self._evict_later(table)
            return
        table.close()
        del self._evictions[table], self._tables[table.code], self._tables[table.watch_code]

    async def _expire_regularly(self) -> None:
        table_settings, interval = self._table_settings, _FIRST_EXPIRY
        while True:
            await asyncio.sleep(min(interval, table_settings.lobby_lifetime))
            now, interval = time.time(), _EXPIRY_INTERVAL
            games_before = (
                None if table_settings.retention is None else now - table_settings.retention
            )
            in_use = {table.code for table in self._tables.values()}
            try:
                gone = await self._store.expire(
                    now - table_settings.lobby_lifetime, games_before, in_use
                )
            except StorageError as error:
                log.error("old tables could not be expired", extra={"cause": str(error)})
            else:
                log.debug("expired old tables", extra={"tables": gone})
            self._replays.clear()  # Their games may have gone, here or by another server.
            self.pictures.forget()


@contextmanager
def _opening() -> Iterator[None]:
    try:
        yield
    except (RecordError, SaveError) as error:
        log.error("a table cannot be opened", extra={"cause": str(error)})
        raise Refusal("internal", str(error)) from None
