"""Runs a server until it is told to stop, and then finishes what it has in hand."""

import asyncio
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from aiohttp import web

from gamenight.server.app import make_app
from gamenight.server.context import CONTEXT
from gamenight.server.garbage import collect_garbage_rarely
from gamenight.server.host.controls import HostControls, HostSetup
from gamenight.server.host.page import make_host_app
from gamenight.server.settings import Settings
from gamenight.server.transport.accept import answering
from gamenight.storage import open_store


@asynccontextmanager
async def serving(
    listeners: Sequence[socket.socket],
    database: str,
    settings: Settings,
    metrics_listener: socket.socket | None = None,
    host: HostSetup | None = None,
    stop: Callable[[], None] = lambda: None,
) -> AsyncIterator[web.Application]:
    async with AsyncExitStack() as running:
        store = await open_store(database)
        running.push_async_callback(store.close)
        if metrics_listener is None:
            app = make_app(store, settings)
        else:
            from gamenight.server.monitoring.metrics import Metrics

            metrics = Metrics()
            app = make_app(store, settings, metrics)
            registry, sockets = app[CONTEXT].registry, app[CONTEXT].sockets
            metrics.gauge("tables_in_memory", "Tables in memory", lambda: registry.tables_in_memory)
            metrics.gauge("sockets", "Open WebSockets", lambda: len(sockets))
            await running.enter_async_context(answering(metrics.make_app(), [metrics_listener]))
        players = await running.enter_async_context(answering(app, listeners))
        if host:
            controls = HostControls(host, players, stop)
            await running.enter_async_context(controls.running())
            if host.page_listener:
                page = answering(make_host_app(controls, store), [host.page_listener])
                await running.enter_async_context(page)
            await controls.tunnel.switch(on=host.share)
        yield app


def serve_until_stopped(
    listeners: Sequence[socket.socket],
    database: str,
    settings: Settings,
    when_ready: Callable[[], None],
    metrics_listener: socket.socket | None = None,
    host: HostSetup | None = None,
) -> None:
    async def serve() -> None:
        stop = asyncio.Event()
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            for number in _stop_signals():
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        async with serving(listeners, database, settings, metrics_listener, host, stop.set):
            collect_garbage_rarely()
            when_ready()
            await stop.wait()

    _allow_many_sockets()
    with suppress(KeyboardInterrupt):
        _run(serve())


def _stop_signals() -> list[signal.Signals]:
    """Closing the terminal stops it too, unless `nohup` has said otherwise."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    return numbers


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
