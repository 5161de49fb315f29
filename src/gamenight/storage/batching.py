"""Group commit: changes that arrive while the disk is busy share the next transaction."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from gamenight.storage.store import Change, Conflict, StorageError

LARGEST_BATCH = 500


class Batcher:
    def __init__(self, write: Callable[[Sequence[Change]], Awaitable[set[int]]]) -> None:
        """`write` stores changes in one transaction, and returns the indexes in conflict."""
        self._write = write
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    def submit(self, change: Change) -> asyncio.Future[None]:
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, stored))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_all())
        return stored

    async def drain(self) -> None:
        if self._writer:
            await self._writer

    async def _write_all(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
                await self._write_batch(batch)
        finally:
            self._writer = None

    async def _write_batch(self, batch: list[tuple[Change, asyncio.Future[None]]]) -> None:
        failure, conflicts = None, set()
        try:
            conflicts = await self._write([change for change, _ in batch])
        except Exception as error:
            failure = str(error)
        for index, (change, stored) in enumerate(batch):
            if stored.cancelled():
                continue
            if failure is not None:
                stored.set_exception(StorageError(failure))
            elif index in conflicts:
                stored.set_exception(Conflict(change.code))
            else:
                stored.set_result(None)
