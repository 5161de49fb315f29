"""Runs a server until it is told to stop, and then finishes what it has in hand."""

import asyncio
import signal
import socket
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from aiohttp import web

from gamenight.server.app import make_app
from gamenight.server.logs import http_log
from gamenight.server.settings import Settings
from gamenight.storage import open_store

_DRAIN_SECONDS = 10


@asynccontextmanager
async def serving(
    listeners: Sequence[socket.socket], database: str, settings: Settings
) -> AsyncIterator[web.Application]:
    store = await open_store(database)
    try:
        app = make_app(store, settings)
        # No access log: an address holds a table's code.
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=http_log,
            auto_decompress=False,
            shutdown_timeout=_DRAIN_SECONDS,
        )
        await runner.setup()
        try:
            for listener in listeners:
                await web.SockSite(runner, listener, backlog=1024).start()
            yield app
        finally:
            await runner.cleanup()
    finally:
        await store.close()


def serve_until_stopped(
    listeners: Sequence[socket.socket],
    database: str,
    settings: Settings,
    when_ready: Callable[[], None],
) -> None:
    async def serve() -> None:
        stop = asyncio.Event()
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        async with serving(listeners, database, settings):
            when_ready()
            await stop.wait()

    _allow_many_sockets()
    with suppress(KeyboardInterrupt):
        _run(serve())


def _allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _run(main: Coroutine[Any, Any, None]) -> None:
    try:
        import uvloop
    except ImportError:
        asyncio.run(main)
    else:
        uvloop.run(main)
