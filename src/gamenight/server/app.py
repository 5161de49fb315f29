"""The aiohttp application: its routes, its refusals and its headers."""

import logging
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from gamenight.server.content_policy import content_policy
from gamenight.server.context import CONTEXT, Context
from gamenight.server.limits.client_limits import ClientLimits, check_origin
from gamenight.server.public_address import PublicAddress
from gamenight.server.routes import games, packs, tables, websocket
from gamenight.server.routes.front_page import front_page
from gamenight.server.settings import Settings
from gamenight.storage import StorageError, Store
from gamenight.tables.protocol.refusals import Reason, Refusal
from gamenight.tables.protocol.replies import Refused
from gamenight.tables.registry import TableRegistry
from gamenight.tables.services import TableMetrics

log = logging.getLogger(__name__)
STATIC = Path(__file__).with_name("static")

_STATUS: dict[Reason, int] = {
    "bad_link": 403,
    "bad_origin": 403,
    "bad_token": 403,
    "not_host": 403,
    "watch_only": 403,
    "no_replay": 404,
    "no_such_table": 404,
    "already_started": 409,
    "table_full": 409,
    "too_large": 413,
    "too_fast": 429,
    "too_many": 429,
    "internal": 500,
    "storage": 503,
}
SECURITY_HEADERS = {
    "Content-Security-Policy": content_policy(),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_DRAWINGS = ("/static/pictures/", "/static/icons/")
_KEEP_DRAWINGS = "public, max-age=86400, stale-while-revalidate=2592000"
"""Replays store a picture's address, so it has no hash. A stale drawing does no harm."""


def make_app(
    store: Store, settings: Settings, meter: TableMetrics | None = None
) -> web.Application:
    """Call this with the event loop running. The caller closes the store afterwards."""
    app = web.Application(middlewares=[_refusals], client_max_size=settings.limits.message_bytes)
    meter = meter or TableMetrics()
    app[CONTEXT] = Context(
        settings,
        TableRegistry(store, settings.table_settings, meter),
        ClientLimits(settings),
        meter,
        PublicAddress(settings.base_url, settings.lan_url),
    )
    app.add_routes([*tables.routes, *games.routes, *websocket.routes])
    app.add_routes(packs.routes)
    app.router.add_get("/healthz", _health)
    app.router.add_get("/", _front_page)
    if STATIC.is_dir():
        app.router.add_static("/static", STATIC)
    else:
        log.warning("the browser client has not been built, so only the API is served")
    app.on_startup.append(games.prepare)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(_close_sockets)
    app.on_cleanup.append(_close_tables)
    return app


async def _health(request: web.Request) -> web.Response:
    await request.app[CONTEXT].registry.check_storage()
    return tables.json_response({"status": "ready"})


async def _front_page(request: web.Request) -> web.Response:
    return await front_page(request, STATIC / "index.html")


@web.middleware
async def _refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        if request.path.startswith("/api/"):
            check_origin(request, request.app[CONTEXT].address.base_url)
        return await handler(request)
    except StorageError as error:
        log.error("the database cannot be reached", extra={"cause": str(error)})
        refused = Refused("storage", "the server cannot reach its database; try again")
    except Refusal as refusal:
        refused = Refused(refusal.reason, str(refusal))
    except web.HTTPException:
        raise
    except ConnectionError:
        raise web.HTTPBadRequest from None  # The client has gone, which is no fault of ours.
    except Exception:
        log.exception("a request faulted")
        refused = Refused("internal", "the server faulted, and nothing has changed")
    request.app[CONTEXT].meter.refused(refused.reason)
    return tables.json_response(refused, _STATUS.get(refused.reason, 400))


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if request.path.startswith(_DRAWINGS) and response.status in (200, 304):
        response.headers["Cache-Control"] = _KEEP_DRAWINGS
    for name, value in SECURITY_HEADERS.items():
        response.headers.setdefault(name, value)


async def _close_sockets(app: web.Application) -> None:
    app[CONTEXT].sockets.stop()


async def _close_tables(app: web.Application) -> None:
    await app[CONTEXT].sockets.drain()
    await app[CONTEXT].registry.close()
