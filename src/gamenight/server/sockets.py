"""A table's WebSocket: it reads messages, keeps to the limits, and hands the rest to the table."""

import asyncio
import sys
from contextlib import ExitStack, suppress

from aiohttp import WSCloseCode, WSMsgType, web

from gamenight.server.context import CONTEXT, Context
from gamenight.server.door import MINUTE, Caller
from gamenight.server.lines import SocketLine
from gamenight.server.reading import ANY_REQUEST, read
from gamenight.tables import requests
from gamenight.tables.audience import send
from gamenight.tables.presence import Guest
from gamenight.tables.refusals import Refusal
from gamenight.tables.replies import Pong
from gamenight.tables.table import Table

routes = web.RouteTableDef()
_REFUSED_UP_TO = 64
"""Times the size limit. A message beyond that is not even read: the socket closes."""
_LARGEST_READ = 2**30
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_CONTROL = (WSMsgType.PING, WSMsgType.PONG)
_TALK = (requests.Chat, requests.Say, requests.WantHint, requests.WantLink)
_CATCH_UP = (requests.Hello, requests.Focus)
"""Each may read a whole game from the database."""


@routes.get("/api/tables/{code}/socket")
async def open_socket(request: web.Request) -> web.StreamResponse:
    context = request.app[CONTEXT]
    settings, caller = context.settings, context.door.caller(request)
    socket = web.WebSocketResponse[bool](
        timeout=2,
        heartbeat=settings.heartbeat,
        autoping=False,  # Its answers would escape the limits on rate and backlog.
        compress=False,
        decode_text=False,
        max_msg_size=min(settings.limits.message_bytes * _REFUSED_UP_TO, _LARGEST_READ),
        writer_limit=sys.maxsize,  # A table never waits for a client.
    )
    async with context.visit(request) as (table, watch_only):
        if not socket.can_prepare(request):
            raise Refusal("malformed", "this address is for a WebSocket")
        with context.door.socket(caller):
            await socket.prepare(request)
            if request.transport is None:
                return socket
            line = SocketLine(socket, request.transport, settings.limits.backlog_bytes)
            conversation = _Conversation(context, caller, table, line, watch_only)
            context.lines.add(line)
            try:
                # A task of its own, so that no message wakes it through all the layers of HTTP.
                await asyncio.create_task(conversation.hold(socket))
            finally:
                await line.close()
                context.lines.remove(line)
    return socket


class _Conversation:
    def __init__(
        self, context: Context, caller: Caller, table: Table, line: SocketLine, watch_only: bool
    ) -> None:
        self._settings, self._door = context.settings, context.door
        self._caller, self._table, self._line = caller, table, line
        self._guest = Guest(line, watch_only)
        self._place = ExitStack()
        limits, allowance = context.settings.limits, context.door.allowance
        self._messages = allowance(limits.messages_per_minute, MINUTE)
        self._excess = allowance(limits.messages_per_minute // 10 + 1, MINUTE)
        self._talk = allowance(limits.talk_per_minute, MINUTE)

    async def hold(self, socket: web.WebSocketResponse[bool]) -> None:
        """Until the socket closes, or its client has broken the limits for too long."""
        deadline = asyncio.get_running_loop().time() + self._settings.patience
        try:
            with self._place, suppress(TimeoutError):
                while True:
                    if self._guest.greeted:
                        message = await socket.receive()
                    else:
                        async with asyncio.timeout_at(deadline):
                            message = await socket.receive()
                    if not await self._answer(message.type, message.data):
                        return
        finally:
            await self._table.part(self._guest)

    async def _answer(self, kind: WSMsgType, data: bytes) -> bool:
        if kind not in _DATA and kind not in _CONTROL:
            return False
        try:
            if not self._messages.take():
                if not self._excess.take():
                    self._line.hang_up(WSCloseCode.POLICY_VIOLATION)
                    return False
                raise Refusal("too_fast", "too many messages; slow down")
            if kind in _DATA:
                await self._pass_on(read(data, ANY_REQUEST, self._settings.limits))
            elif kind is WSMsgType.PING:
                await self._line.send(data, WSMsgType.PONG)
        except Refusal as refusal:
            await self._table.refuse(self._guest, refusal)
        return True

    async def _pass_on(self, request: requests.Request) -> None:
        guest = self._guest
        if isinstance(request, requests.Ping):
            await send(guest, Pong())
            return
        if isinstance(request, _TALK) and not self._talk.take():
            raise Refusal("too_fast", "too much talk; wait a moment")
        if isinstance(request, _CATCH_UP) and not self._caller.catch_ups.take():
            raise Refusal("too_fast", "this address has reconnected too often; wait a moment")
        if isinstance(request, requests.Hello) and not guest.greeted:
            token = None if guest.watch_only else request.token
            self._place.close()
            self._place.enter_context(self._door.place(self._table.code, token))
        await self._table.handle(guest, request)
