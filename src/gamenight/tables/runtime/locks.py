"""Letting go of a table's lock while waiting for something slow."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


@asynccontextmanager
async def released(lock: asyncio.Lock) -> AsyncIterator[None]:
    lock.release()
    try:
        yield
    finally:
        await _acquire_even_if_cancelled(lock)


async def _acquire_even_if_cancelled(lock: asyncio.Lock) -> None:
    """The caller's `async with` will release it, whatever is raised."""
    try:
        await lock.acquire()
    except asyncio.CancelledError:
        await _acquire_even_if_cancelled(lock)
        raise
