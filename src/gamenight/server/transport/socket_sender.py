"""The sending side of sockets. Nothing here waits for a client, or holds much for one."""

import asyncio

from aiohttp import WSCloseCode, WSMsgType, web


class SocketSender:
    def __init__(
        self, socket: web.WebSocketResponse[bool], transport: asyncio.Transport, backlog: int
    ) -> None:
        self._socket, self._transport, self._backlog = socket, transport, backlog
        self._closing: asyncio.Task[None] | None = None

    async def send(self, message: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        """A client that does not read is dropped. It catches up when it reconnects."""
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > self._backlog:
            self._transport.abort()
            return
        try:
            await self._socket.send_frame(message, kind)
        except ConnectionError:
            return  # The reading side notices, and leaves the table.

    def hang_up(self, code: WSCloseCode = WSCloseCode.OK) -> None:
        self._closing = self._closing or asyncio.create_task(self._close(code))

    async def close(self) -> None:
        self.hang_up()
        assert self._closing
        await self._closing

    async def _close(self, code: WSCloseCode) -> None:
        await self._socket.close(code=code, drain=False)
        # A closed transport stays open until all is sent, which a client can put off for ever.
        if self._transport.get_write_buffer_size():
            self._transport.abort()


class OpenSockets:
    """A server's open sockets."""

    def __init__(self) -> None:
        self._open: set[SocketSender] = set()
        self._stopping = False

    def __len__(self) -> int:
        return len(self._open)

    def add(self, sender: SocketSender) -> None:
        self._open.add(sender)
        if self._stopping:
            sender.hang_up(WSCloseCode.SERVICE_RESTART)

    def remove(self, sender: SocketSender) -> None:
        self._open.remove(sender)

    def stop(self) -> None:
        """Tell every client to come back, and any that is still on its way in."""
        self._stopping = True
        for sender in self._open:
            sender.hang_up(WSCloseCode.SERVICE_RESTART)
