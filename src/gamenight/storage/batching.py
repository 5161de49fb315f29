"""Group commit: changes that arrive while the disk is busy share the next transaction."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from gamenight.storage.store import Change, Conflict, StorageError, Unsettled

LARGEST_BATCH = 500
_Waiting = tuple[Change, asyncio.Future[None]]


class Batcher:
    def __init__(self, write: Callable[[Sequence[Change]], Awaitable[set[str]]]) -> None:
        """`write` stores changes, each to another table, in one transaction, and returns the codes
        of those in conflict."""
        self._write = write
        self._waiting: list[_Waiting] = []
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
                await self._write_batch(self._take_batch())
        finally:
            self._writer = None

    def _take_batch(self) -> list[_Waiting]:
        batch: dict[str, _Waiting] = {}
        for waiting in self._waiting[:LARGEST_BATCH]:
            if batch.setdefault(waiting[0].code, waiting) is not waiting:
                break
        del self._waiting[: len(batch)]
        return list(batch.values())

    async def _write_batch(self, batch: list[_Waiting]) -> None:
        failure: Exception | None = None
        conflicts = set()
        try:
            conflicts = await self._write([change for change, _ in batch])
        except Exception as error:
            failure = error
        for change, stored in batch:
            if stored.cancelled():
                continue
            if isinstance(failure, Unsettled):
                stored.set_exception(failure)
            elif failure is not None:
                stored.set_exception(StorageError(str(failure)))
            elif change.code in conflicts:
                stored.set_exception(Conflict(change.code))
            else:
                stored.set_result(None)
