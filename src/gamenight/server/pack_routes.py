"""A host's upload of a card pack, and the cards of a table's packs."""

import asyncio
import functools

import msgspec
from aiohttp import web
from msgspec import Struct

from gamenight.engine.pack import Pack
from gamenight.games import Card, find_box
from gamenight.games.box import Reading
from gamenight.games.packs import format_of
from gamenight.server.context import CONTEXT
from gamenight.server.table_routes import json_response
from gamenight.tables import packs
from gamenight.tables.refusals import Refusal

routes = web.RouteTableDef()


class Uploaded(Struct):
    id: str
    notes: dict[str, list[str]]


class PackRefused(Struct, tag="refused"):
    reason: str
    message: str
    mistakes: dict[str, list[str]]


class PackCards(Struct):
    cards: list[Card]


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
        if not context.door.caller(request).uploads.take():
            raise Refusal("too_fast", "this address has uploaded too many packs; wait a minute")
        data, name = await _file(request), request.query.get("name", "")
        try:
            reading = await asyncio.to_thread(_read, game, data, name)
            await table.edit_as_host(token, lambda record: packs.add(record, reading.pack))
        except packs.Unfit as unfit:
            context.meter.refused(unfit.reason)
            return json_response(PackRefused(unfit.reason, str(unfit), unfit.lines), 400)
    return json_response(Uploaded(reading.pack.id, reading.notes))


@routes.get("/api/tables/{code}/packs/{pack_id}")
async def get_pack(request: web.Request) -> web.Response:
    async with request.app[CONTEXT].visit(request) as (table, _):
        pack = await table.pack(request.match_info["pack_id"])
    if pack is None:
        raise Refusal("bad_setting", "that pack is neither at this table nor on offer")
    response = web.Response(
        body=await asyncio.to_thread(_cards, pack),
        content_type="application/json",
        headers={"Cache-Control": "private, max-age=3600"},
    )
    response.enable_compression()
    return response


def _read(game: str, data: bytes, name: str) -> Reading:
    with packs.refusing():
        return format_of(find_box(game)).read(data, name)


@functools.lru_cache(maxsize=32)
def _cards(pack: Pack) -> bytes:
    return msgspec.json.encode(PackCards(packs.cards_in([pack])))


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
