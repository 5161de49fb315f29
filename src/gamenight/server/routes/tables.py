"""Making, finding and joining tables, and fetching replays."""

import asyncio
import gzip
from collections.abc import Callable
from typing import TypeVar

import msgspec
from aiohttp import web

from gamenight.server.context import CONTEXT, code_in
from gamenight.server.transport.decode_request import read, too_large
from gamenight.tables.lobby import claims, people
from gamenight.tables.model.records import TableRecord
from gamenight.tables.protocol.refusals import Refusal
from gamenight.tables.protocol.requests import NewClaim, NewDevice, NewPerson, NewTable

T = TypeVar("T")
routes = web.RouteTableDef()


class Lookup(msgspec.Struct):
    token: str


def json_response(data: object, status: int = 200) -> web.Response:
    body, headers = msgspec.json.encode(data), {"Cache-Control": "no-store"}
    return web.Response(body=body, status=status, content_type="application/json", headers=headers)


async def gzipped_json(request: web.Request, body: bytes) -> web.Response:
    """For what is compressed once, and sent often."""
    headers = {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
    else:
        body = await asyncio.to_thread(gzip.decompress, body)
    return web.Response(body=body, content_type="application/json", headers=headers)


@routes.post("/api/tables")
async def create_table(request: web.Request) -> web.Response:
    context, wanted = request.app[CONTEXT], await _body(request, NewTable)
    caller = context.client_limits.caller(request)
    if not caller.tables.take():
        raise Refusal("too_fast", "this address has opened too many tables; wait a minute")
    record, token = await context.registry.create(wanted)
    caller.found(record.code)
    return json_response({"code": record.code, "watch_code": record.watch_code, "token": token})


@routes.get("/api/tables/{code}")
async def describe_table(request: web.Request) -> web.Response:
    async with request.app[CONTEXT].visit(request) as (table, watch_only):
        return json_response(await table.info(watch_only))


@routes.post("/api/tables/{code}/lookup")
async def look_up_own_table(request: web.Request) -> web.StreamResponse:
    """A wrong code and a wrong token get the same answer, so neither counts as a guess."""
    context, token = request.app[CONTEXT], (await _body(request, Lookup)).token
    if not await context.recognise(context.client_limits.caller(request), code_in(request), token):
        raise Refusal("bad_token", "that token holds no seat at a table with that code")
    return await describe_table(request)


@routes.post("/api/tables/{code}/seats")
async def take_seat(request: web.Request) -> web.Response:
    person = await _body(request, NewPerson)
    settings = request.app[CONTEXT].settings.table_settings
    token = await _edit_seats(
        request, lambda record: people.admit(record, person.name, settings, person.new_token)
    )
    return json_response({"token": token})


@routes.post("/api/tables/{code}/claims")
async def claim_seat(request: web.Request) -> web.Response:
    context, wanted = request.app[CONTEXT], await _body(request, NewClaim)
    if not context.client_limits.caller(request).tables.take():
        raise Refusal("too_fast", "this address has claimed too many seats; wait a minute")
    settings = context.settings.table_settings
    claim = await _edit_seats(request, lambda record: claims.make(record, wanted, settings))
    return json_response({"id": claim.id, "number": claim.number})


@routes.post("/api/tables/{code}/claims/withdraw")
async def withdraw_claim(request: web.Request) -> web.Response:
    token = (await _body(request, Lookup)).token
    await _edit_seats(request, lambda record: claims.withdraw(record, token))
    return json_response({})


@routes.post("/api/tables/{code}/devices")
async def change_device(request: web.Request) -> web.Response:
    device = await _body(request, NewDevice)
    async with request.app[CONTEXT].visit(request, device.key) as (table, _):
        token = await table.edit(
            lambda record: people.redeem_link(record, device.key, device.token, device.new_token)
        )
        return json_response({"token": token})


@routes.get("/api/replays/{game_id}")
async def get_replay(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]

    def count() -> None:
        if not context.client_limits.caller(request).replays.take():
            raise Refusal("too_fast", "this address has fetched too many replays; wait a moment")

    game_id = request.match_info["game_id"]
    response = await gzipped_json(request, await context.registry.gzipped_replay(game_id, count))
    response.headers["Content-Disposition"] = f'attachment; filename="replay-{game_id}.json"'
    return response


async def _edit_seats(request: web.Request, edit: Callable[[TableRecord], T]) -> T:
    async with request.app[CONTEXT].visit(request) as (table, watch_only):
        if watch_only:
            raise Refusal("watch_only", "this code is for watching; ask for the table's own")
        return await table.edit(edit)


async def _body(request: web.Request, kind: type[T]) -> T:
    settings = request.app[CONTEXT].settings
    limits = settings.limits
    try:
        async with asyncio.timeout(settings.patience):
            data = await request.read()
    except TimeoutError:
        raise Refusal("malformed", "the request's body did not arrive") from None
    except web.HTTPRequestEntityTooLarge:
        raise too_large(limits) from None
    except web.RequestPayloadError:
        raise Refusal("malformed", "the request's body cannot be decoded") from None
    return read(data, msgspec.json.Decoder(kind), limits)
