"""Answering HTTP on sockets that already listen."""

import asyncio
import socket
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from aiohttp import web

from gamenight.server.monitoring.logs import http_log

DRAIN_SECONDS = 10
_BACKLOG = 1024
_SECONDS_AFTER_FAILURE = 0.05
_ERROR_NETNAME_DELETED = 64
_LOOP_GIVES_UP = sys.platform == "win32"
"""Windows' event loop closes a listener for good if one client leaves while it is being accepted
(CPython bug gh-93821). Its other loop is no way out, because that one stops at 512 sockets."""


@asynccontextmanager
async def answering(
    app: web.Application, listeners: Sequence[socket.socket]
) -> AsyncIterator[web.AppRunner]:
    # No access log: an address holds a table's code.
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=http_log,
        auto_decompress=False,
        shutdown_timeout=DRAIN_SECONDS,
    )
    await runner.setup()
    async with AsyncExitStack() as running:
        running.push_async_callback(runner.cleanup)
        for listener in listeners:
            await running.enter_async_context(accepting(runner, listener))
        yield runner


@asynccontextmanager
async def accepting(runner: web.AppRunner, listener: socket.socket) -> AsyncIterator[None]:
    """Closes the listener afterwards. The connections that it accepted stay open."""
    if not _LOOP_GIVES_UP:
        site = web.SockSite(runner, listener, backlog=_BACKLOG)
        await site.start()
        try:
            yield
        finally:
            await site.stop()
        return
    asyncio.get_running_loop().set_exception_handler(_report_unless_a_client_left)
    listener.setblocking(False)
    listener.listen(_BACKLOG)
    task = asyncio.create_task(_accept_for_ever(runner, listener))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        listener.close()


async def _accept_for_ever(runner: web.AppRunner, listener: socket.socket) -> None:
    loop = asyncio.get_running_loop()
    assert runner.server
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
        except OSError:
            await asyncio.sleep(_SECONDS_AFTER_FAILURE)  # Or a lasting cause would use a core.
            continue
        with suppress(OSError):
            await loop.connect_accepted_socket(runner.server, connection)


def _report_unless_a_client_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """That loop would also print a traceback for every phone that drops off the network."""
    error = context.get("exception")
    name_deleted = getattr(error, "winerror", None) == _ERROR_NETNAME_DELETED
    if not (name_deleted or isinstance(error, ConnectionError)):
        loop.default_exception_handler(context)
