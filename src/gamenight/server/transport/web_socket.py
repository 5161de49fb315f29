"""One open WebSocket. Nothing here waits for a client, or holds much for one."""

import asyncio
import logging
import struct
from contextlib import suppress

from aiohttp import web
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import OPEN, SERVER, Protocol

from gamenight.server.settings import Settings

_FINAL = 0x80
_REFUSED_UP_TO = 64
"""Times the size limit. A message beyond that is not even read: the socket closes."""
_PARSED_AT_ONCE = 4096
"""The parser answers every ping that it is given, so it must not get ahead of the rate limit."""
_MOST_UNREAD = 65_536
_SECONDS_TO_CLOSE = 2
_parser_log = logging.getLogger(__name__)
_parser_log.setLevel(logging.WARNING)  # Below that, it would log frames, which hold tokens.


def frame_header(kind: Opcode, length: int) -> bytes:
    """RFC 6455, section 5.2. It is several times quicker than building a `Frame`."""
    if length < 126:
        return struct.pack("!BB", _FINAL | kind, length)
    if length < 2**16:
        return struct.pack("!BBH", _FINAL | kind, 126, length)
    return struct.pack("!BBQ", _FINAL | kind, 127, length)


class Handshake(web.WebSocketResponse[bool]):
    """aiohttp answers the upgrade, and then gives the connection up. If it kept it, the request,
    its parser and its tasks would stay in memory too, and weigh more than a game."""

    def __init__(self) -> None:
        super().__init__(compress=False)

    async def upgrade(self, request: web.Request, settings: Settings) -> "WebSocket":
        await self.prepare(request)
        transport, http = request.transport, request.protocol
        if transport is None or transport.is_closing():
            raise ConnectionResetError
        http.transport = None
        http.connection_lost(None)
        return WebSocket(transport, settings)

    async def write_eof(self) -> None:  # type: ignore[override]
        """The connection is no longer this response's to close."""


class WebSocket(asyncio.Protocol):
    __slots__ = (
        "_fragments", "_frames", "_heard_at", "_is_lost", "_loop", "_news", "_parser",
        "_settings", "_timer", "_transport", "_unread",
    )  # fmt: skip

    def __init__(self, transport: asyncio.Transport, settings: Settings) -> None:
        self._transport, self._settings = transport, settings
        largest = settings.limits.message_bytes * _REFUSED_UP_TO
        self._parser = Protocol(SERVER, max_size=largest, logger=_parser_log)
        self._unread, self._fragments = b"", bytearray()
        self._frames: list[Frame] = []
        """Parsed, and yet to be received. The next is the last."""
        self._news: asyncio.Future[None] | None = None
        self._is_lost = False
        self._loop = loop = asyncio.get_running_loop()
        self._heard_at = loop.time()
        self._timer = loop.call_later(settings.heartbeat, self._check_silence)
        transport.set_protocol(self)
        transport.resume_reading()

    async def receive(self) -> bytes | None:
        """The next frame's whole message, or None for a ping, a pong or a message's early part.
        Raises `EOFError` once the socket is closed."""
        while not self._frames:
            if self._unread:
                self._parse_some()
            elif self._parser.state is not OPEN or self._transport.is_closing():
                raise EOFError
            else:
                await self._next_news()
        frame = self._frames.pop()
        if frame.opcode > Opcode.BINARY:
            return None
        if frame.fin and not self._fragments:
            return bytes(frame.data)
        self._fragments += frame.data
        if not frame.fin:
            return None
        message, self._fragments = self._fragments, bytearray()
        return bytes(message)

    def send_text(self, message: bytes) -> None:
        self._send(Opcode.TEXT, message)

    def send_binary(self, message: bytes) -> None:
        self._send(Opcode.BINARY, message)

    def hang_up(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        self._frames.clear()
        if self._parser.state is OPEN:
            self._parser.fail(code)
            self._send_for_parser()

    async def wait_closed(self) -> None:
        """After `hang_up`. The client has a moment to close its end."""
        while not self._is_lost:
            await self._next_news()

    # The transport calls these three.

    def data_received(self, data: bytes) -> None:
        if self._parser.state is OPEN:
            self._heard_at = self._loop.time()
            self._unread += data
            if len(self._unread) > _MOST_UNREAD:
                self._transport.pause_reading()
            self._wake_receiver()

    def eof_received(self) -> None:
        self._wake_receiver()

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_lost = True
        self._timer.cancel()
        self._wake_receiver()

    def _parse_some(self) -> None:
        parser, unread = self._parser, self._unread
        self._unread = unread[_PARSED_AT_ONCE:]
        if len(self._unread) <= _MOST_UNREAD < len(unread):
            self._transport.resume_reading()
        parser.receive_data(unread[:_PARSED_AT_ONCE])
        self._frames = parser.events_received()[::-1]  # type: ignore[assignment]
        self._send_for_parser()

    def _send(self, kind: Opcode, message: bytes) -> None:
        if self._parser.state is OPEN:
            self._write(frame_header(kind, len(message)) + message)

    def _send_for_parser(self) -> None:
        for data in self._parser.data_to_send():
            if data:
                self._write(data)
            else:
                self._finish()

    def _write(self, data: bytes) -> None:
        """A client that does not read is dropped. It catches up when it reconnects."""
        transport = self._transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._settings.limits.backlog_bytes:
            transport.abort()
        else:
            transport.write(data)

    def _finish(self) -> None:
        """To close with data unread would reset the connection, and could lose the last frames."""
        transport, self._unread = self._transport, b""
        self._timer.cancel()
        self._wake_receiver()
        if not self._is_lost:
            self._timer = self._loop.call_later(_SECONDS_TO_CLOSE, transport.abort)
        if not transport.is_closing():
            transport.resume_reading()
            with suppress(OSError):
                transport.write_eof()

    def _check_silence(self, pinged_at: float | None = None) -> None:
        heartbeat, now = self._settings.heartbeat, self._loop.time()
        if pinged_at is not None and self._heard_at < pinged_at and not self._unread:
            self._transport.abort()
        elif (left := self._heard_at + heartbeat - now) > 0:
            self._timer = self._loop.call_later(left, self._check_silence)
        else:
            self._send(Opcode.PING, b"")
            self._timer = self._loop.call_later(heartbeat / 2, self._check_silence, now)

    def _next_news(self) -> asyncio.Future[None]:
        self._news = self._loop.create_future()
        return self._news

    def _wake_receiver(self) -> None:
        if self._news and not self._news.done():
            self._news.set_result(None)
