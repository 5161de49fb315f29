"""A server's open sockets, each with the task that answers it."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from websockets.frames import CloseCode

from gamenight.server.transport import accept
from gamenight.server.transport.web_socket import WebSocket


class OpenSockets:
    def __init__(self) -> None:
        self._open: dict[WebSocket, asyncio.Task[None]] = {}
        self._stopping = False

    def __len__(self) -> int:
        return len(self._open)

    def add(self, socket: WebSocket, answer: Coroutine[Any, Any, None]) -> None:
        self._open[socket] = task = asyncio.create_task(answer)
        task.add_done_callback(lambda _: self._open.pop(socket))
        if self._stopping:
            socket.hang_up(CloseCode.SERVICE_RESTART)

    def stop(self) -> None:
        """Tell every client to come back, and any that is still on its way in."""
        self._stopping = True
        for socket in self._open:
            socket.hang_up(CloseCode.SERVICE_RESTART)

    async def drain(self) -> None:
        """After `stop`. A move that is being stored gets a little time to finish."""
        for _ in range(2):  # Cancelled once, a task still waits to leave its table.
            if self._open:
                _, late = await asyncio.wait(self._open.values(), timeout=accept.DRAIN_SECONDS)
                for task in late:
                    task.cancel()
