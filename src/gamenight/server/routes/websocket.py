"""A table's WebSocket: it reads messages, keeps to the limits, and hands the rest to the table."""

import asyncio
import logging

from aiohttp import web
from websockets.frames import CloseCode

from gamenight.server.context import CONTEXT, Context, code_in, is_watch_code
from gamenight.server.limits.client_limits import MINUTE, Caller, Release
from gamenight.server.transport.decode_request import ANY_REQUEST, read
from gamenight.server.transport.web_socket import Handshake, WebSocket
from gamenight.storage import StorageError
from gamenight.tables.protocol import requests
from gamenight.tables.protocol.refusals import Refusal
from gamenight.tables.protocol.replies import Refused
from gamenight.tables.session.broadcast import send
from gamenight.tables.session.handler_types import FixedReply, Rate
from gamenight.tables.session.handlers import HANDLERS
from gamenight.tables.session.presence import Connection
from gamenight.tables.table import Table

log = logging.getLogger(__name__)
routes = web.RouteTableDef()


@routes.get("/api/tables/{code}/socket")
async def open_socket(request: web.Request) -> web.StreamResponse:
    context, handshake = request.app[CONTEXT], Handshake()
    conversation = _Conversation(context, context.client_limits.caller(request), code_in(request))
    try:
        await conversation.look_for_table()
        if not handshake.can_prepare(request):
            raise Refusal("malformed", "this address is for a WebSocket")
        conversation.count_socket()
        socket = await handshake.upgrade(request, context.settings)
    except BaseException:
        conversation.release()
        raise
    context.sockets.add(socket, conversation.hold(socket))
    return handshake


class _Conversation:
    """It outlives its HTTP request, and must keep nothing of that in memory."""

    def __init__(self, context: Context, caller: Caller, code: str) -> None:
        self._context, self._caller, self._code = context, caller, code
        self._table: Table | None = None
        self._release_socket: Release | None = None
        self._release_place: Release | None = None
        limits, allowance = context.settings.limits, context.client_limits.allowance
        self._messages = allowance(limits.messages_per_minute, MINUTE)
        self._excess = allowance(limits.messages_per_minute // 10 + 1, MINUTE)
        self._talk = allowance(limits.talk_per_minute, MINUTE)

    async def look_for_table(self) -> None:
        """With no guesses left, every code gets a socket, and only a seat's token gets further."""
        if self._caller.may_try(self._code) or self._caller.knows_to_be_wrong(self._code):
            self._table = await self._context.enter(self._caller, self._code)

    def count_socket(self) -> None:
        self._release_socket = self._context.client_limits.take_socket(self._caller)

    def release(self) -> None:
        for release in filter(None, (self._release_socket, self._release_place)):
            release()
        if self._table:
            self._context.registry.leave(self._table)

    async def hold(self, socket: WebSocket) -> None:
        """Until the socket closes, or its client has broken the limits for too long."""
        watch_only = self._table is not None and is_watch_code(self._code, self._table)
        connection = Connection(socket, watch_only)
        deadline = asyncio.get_running_loop().time() + self._context.settings.patience
        try:
            while True:
                if connection.greeted:
                    message = await socket.receive()
                else:
                    message = await _receive_by(deadline, socket)
                try:
                    self._count_frame(socket)
                    if message is not None:
                        await self._pass_on(connection, message)
                except Refusal as refusal:
                    await self._refuse(connection, refusal)
        except EOFError:
            pass
        except Exception:
            log.exception("a socket faulted")
        finally:
            socket.hang_up()
            try:
                if self._table:
                    await self._table.part(connection)
            finally:
                self.release()
            await socket.wait_closed()

    def _count_frame(self, socket: WebSocket) -> None:
        if self._messages.take():
            return
        if self._excess.take():
            raise Refusal("too_fast", "too many messages; slow down")
        socket.hang_up(CloseCode.POLICY_VIOLATION)
        raise EOFError

    async def _pass_on(self, connection: Connection, message: bytes) -> None:
        request = read(message, ANY_REQUEST, self._context.settings.limits)
        handler = HANDLERS[type(request)]
        if handler.rate is Rate.TALK and not self._talk.take():
            raise Refusal("too_fast", "too much talk; wait a moment")
        if handler.rate is Rate.CATCH_UP and not self._caller.catch_ups.take():
            raise Refusal("too_fast", "this address has reconnected too often; wait a moment")
        if isinstance(handler, FixedReply):  # Also before a table has been found.
            send(connection, handler.reply)
            return
        table = self._table or await self._find_table(connection, request)
        if not connection.greeted and isinstance(request, requests.Hello):
            self._take_place(table, None if connection.watch_only else request.token)
        await table.handle(connection, request)

    def _take_place(self, table: Table, token: str | None) -> None:
        if self._release_place:
            self._release_place()
            self._release_place = None
        self._release_place = self._context.client_limits.take_place(table.code, token)

    async def _find_table(self, connection: Connection, hello: requests.Request) -> Table:
        if not isinstance(hello, requests.Hello):
            raise Refusal("hello_first", "the first message must be `hello`")
        try:
            self._table = await self._context.enter(self._caller, self._code, hello.token)
        except StorageError:
            raise Refusal("storage", "the server cannot reach its database; try again") from None
        connection.watch_only = is_watch_code(self._code, self._table)
        return self._table

    async def _refuse(self, connection: Connection, refusal: Refusal) -> None:
        if self._table:
            await self._table.refuse(connection, refusal)
        else:
            self._context.meter.refused(refusal.reason)
            send(connection, Refused(refusal.reason, str(refusal)))


async def _receive_by(deadline: float, socket: WebSocket) -> bytes | None:
    try:
        async with asyncio.timeout_at(deadline):
            return await socket.receive()
    except TimeoutError:
        raise EOFError from None
