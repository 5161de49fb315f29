"""A host's upload of a card pack, and the cards of a table's packs."""

import asyncio

from aiohttp import web
from msgspec import Struct

from gamenight.server.context import CONTEXT
from gamenight.server.routes.tables import gzipped_json, json_response
from gamenight.tables.lobby import packs
from gamenight.tables.protocol.refusals import Refusal

routes = web.RouteTableDef()


class Uploaded(Struct):
    id: str
    notes: dict[str, list[str]]


class PackRefused(Struct, tag="refused"):
    reason: str
    message: str
    mistakes: dict[str, list[str]]


@routes.post("/api/tables/{code}/packs")
async def upload_pack(request: web.Request) -> web.Response:
    """Only the host's file is read at all, and no table waits while it is checked."""
    context = request.app[CONTEXT]
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    if not token.isascii():
        raise Refusal("bad_token", "that token holds no seat at this table")
    async with context.visit(request, token) as (table, watch_only):
        if watch_only:
            raise Refusal("watch_only", "this code is for watching; ask for the table's own")
        game = await table.edit_as_host(token, lambda record: record.game)
        if not context.client_limits.caller(request).uploads.take():
            raise Refusal("too_fast", "this address has uploaded too many packs; wait a minute")
        data, name = await _file(request), request.query.get("name", "")
        try:
            reading = await context.registry.pack_worker.read(game, data, name)
            await table.edit_as_host(token, lambda record: packs.add(record, reading.pack))
        except packs.InvalidPack as invalid:
            context.meter.refused(invalid.reason)
            return json_response(PackRefused(invalid.reason, str(invalid), invalid.lines), 400)
    return json_response(Uploaded(reading.pack.id, reading.notes))


@routes.get("/api/tables/{code}/packs/{pack_id}")
async def get_pack(request: web.Request) -> web.Response:
    async with request.app[CONTEXT].visit(request) as (table, _):
        pack = await table.pack(request.match_info["pack_id"])
    if pack is None:
        raise Refusal("bad_setting", "that pack is neither at this table nor on offer")
    cards = await request.app[CONTEXT].registry.pack_worker.gzipped_cards(pack)
    response = await gzipped_json(request, cards)
    response.headers["Cache-Control"] = "private, max-age=3600"
    return response


async def _file(request: web.Request) -> bytes:
    settings = request.app[CONTEXT].settings
    most, data = settings.limits.upload_bytes, bytearray()
    try:
        async with asyncio.timeout(settings.patience):
            async for chunk in request.content.iter_chunked(2**16):
                data += chunk
                if len(data) > most:
                    raise Refusal("too_large", f"a pack may have at most {most} bytes")
    except TimeoutError:
        raise Refusal("malformed", "the file did not arrive") from None
    except web.RequestPayloadError:
        raise Refusal("malformed", "the request's body cannot be decoded") from None
    return bytes(data)
