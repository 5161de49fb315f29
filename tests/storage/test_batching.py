import asyncio

import pytest

from gamenight.storage import Change, StorageError
from gamenight.storage.batching import Batcher


def change(code):
    return Change(code, 1, 0, None)


async def test_changes_that_arrive_during_a_write_share_the_next_and_wait_for_it():
    batches, disk = [], asyncio.Semaphore(0)

    async def write(changes):
        batches.append("".join(one.code for one in changes))
        await disk.acquire()
        return set()

    batcher = Batcher(write)
    first = batcher.submit(change("A"))
    await asyncio.sleep(0)
    given_up, last = batcher.submit(change("B")), batcher.submit(change("C"))
    given_up.cancel()
    disk.release()
    await first
    assert not last.done()
    disk.release()
    await last
    assert batches == ["A", "BC"]


async def test_a_failed_write_fails_its_own_changes_only():
    async def write(changes):
        if changes[0].code == "A":
            raise OSError("no space")
        return set()

    batcher = Batcher(write)
    with pytest.raises(StorageError, match="no space"):
        await batcher.submit(change("A"))
    await batcher.submit(change("B"))
