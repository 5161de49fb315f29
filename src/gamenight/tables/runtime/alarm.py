"""Calls a table back at a time of its choosing."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any

from gamenight.tables.runtime.background_tasks import Background

Work = Callable[[], Coroutine[Any, Any, None]]


class Alarm:
    __slots__ = ("_background", "_due", "_timer", "_work")

    def __init__(self, background: Background, work: Work) -> None:
        self._background = background
        self._work: Work | None = work
        self._timer: asyncio.TimerHandle | None = None
        self._due = 0.0

    def set(self, due: float) -> None:
        """An earlier time stands. Work that finds nothing to do yet must set the alarm again."""
        if self._timer is None or due < self._due:
            self.cancel()
            delay, self._due = max(0, due - time.monotonic()), due
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def close(self) -> None:
        """Let go of the table, so that it leaves memory without waiting for the collector."""
        self.cancel()
        self._work = None

    def _ring(self) -> None:
        self._timer = None
        if self._work:
            self._background.run(self._work())
