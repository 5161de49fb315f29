"""A table's WebSocket: it reads messages, keeps to the limits, and hands the rest to the table."""

import asyncio
import sys
from contextlib import suppress

from aiohttp import WSMsgType, web

from gamenight.server.context import CONTEXT, Context
from gamenight.server.door import MINUTE
from gamenight.server.reading import ANY_REQUEST, read
from gamenight.tables import requests
from gamenight.tables.audience import send
from gamenight.tables.presence import Guest
from gamenight.tables.refusals import Refusal
from gamenight.tables.replies import Pong
from gamenight.tables.table import Table

routes = web.RouteTableDef()
_HEARTBEAT = 20
_HELLO_WITHIN = 30
_REFUSED_UP_TO = 64
"""Times the size limit. A message beyond that is not even read: the socket closes."""
_TALK = (requests.Chat, requests.Say, requests.WantHint, requests.WantLink)


class SocketLine:
    def __init__(
        self, socket: web.WebSocketResponse[bool], transport: asyncio.Transport, backlog: int
    ) -> None:
        self._socket, self._transport, self._backlog = socket, transport, backlog
        self._closing: asyncio.Task[bool] | None = None

    async def send(self, message: bytes) -> None:
        """A client that does not read is dropped. It catches up when it reconnects."""
        try:
            if self._transport.is_closing():
                return
            if self._transport.get_write_buffer_size() > self._backlog:
                self._transport.abort()
            else:
                await self._socket.send_frame(message, WSMsgType.TEXT)
        except ConnectionError:
            pass  # The reading side notices, and leaves the table.

    def hang_up(self) -> None:
        self._closing = self._closing or asyncio.create_task(self._socket.close())


@routes.get("/api/tables/{code}/socket")
async def open_socket(request: web.Request) -> web.StreamResponse:
    context = request.app[CONTEXT]
    limits = context.settings.limits
    socket = web.WebSocketResponse[bool](
        timeout=2,
        heartbeat=_HEARTBEAT,
        compress=False,
        decode_text=False,
        max_msg_size=limits.message_bytes * _REFUSED_UP_TO,
        writer_limit=sys.maxsize,  # A table never waits for a client.
    )
    async with context.visit(request) as (table, watch_only):
        # Counted by the code used, so that spectators cannot crowd the players out.
        code = table.watch_code if watch_only else table.code
        with context.door.socket(context.door.caller(request), code):
            await socket.prepare(request)
            if request.transport is None:
                return socket
            guest = Guest(SocketLine(socket, request.transport, limits.backlog_bytes), watch_only)
            context.sockets.add(socket)
            try:
                with suppress(TimeoutError):
                    await _converse(context, socket, table, guest)
            finally:
                context.sockets.discard(socket)
                await table.part(guest)
    return socket


async def _converse(
    context: Context, socket: web.WebSocketResponse[bool], table: Table, guest: Guest
) -> None:
    limits, door = context.settings.limits, context.door
    messages = door.allowance(limits.messages_per_minute, MINUTE)
    excess = door.allowance(limits.messages_per_minute // 10 + 1, MINUTE)
    talk = door.allowance(limits.talk_per_minute, MINUTE)
    async with asyncio.timeout(_HELLO_WITHIN) as patience:
        async for message in socket:
            if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                return
            try:
                if not messages.take():
                    if not excess.take():
                        return
                    raise Refusal("too_fast", "too many messages; slow down")
                request = read(message.data, ANY_REQUEST, limits)
                if isinstance(request, _TALK) and not talk.take():
                    raise Refusal("too_fast", "too much talk; wait a moment")
            except Refusal as refusal:
                await table.refuse(guest, refusal)
                continue
            if isinstance(request, requests.Ping):
                await send(guest, Pong())
            elif guest.greeted:
                await table.handle(guest, request)
            else:
                # The time limit must not cut into the table's work.
                deadline = patience.when()
                patience.reschedule(None)
                await table.handle(guest, request)
                patience.reschedule(None if guest.greeted else deadline)
