"""A cache of slow work. All who ask for the same thing, at once or soon after, share one run."""

import asyncio
import functools
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class SharedResults(Generic[T]):
    """Keeps the `most` that were last asked for. A failure is not kept."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._runs = OrderedDict[Hashable, asyncio.Task[T]]()

    async def get(self, key: Hashable, make: Callable[[], Coroutine[Any, Any, T]]) -> T:
        if key not in self._runs:
            self._runs[key] = asyncio.create_task(make())
            self._runs[key].add_done_callback(functools.partial(self._finished, key))
        self._runs.move_to_end(key)
        # One asker who gives up must not cancel the work of the others.
        return await asyncio.shield(self._runs[key])

    def clear(self) -> None:
        self._runs.clear()

    def _finished(self, key: Hashable, run: asyncio.Task[T]) -> None:
        if run.cancelled() or run.exception():
            if self._runs.get(key) is run:
                del self._runs[key]
        elif len(self._runs) > self._most:
            self._runs.popitem(last=False)
