import asyncio
import json
import socket
from contextlib import suppress
from ipaddress import ip_network
from unittest.mock import patch

import aiohttp
import pytest
from aiohttp import web
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from gamenight.server.context import CONTEXT
from gamenight.server.limits.token_bucket import TokenBucket
from gamenight.server.settings import Limits
from gamenight.tables import registry
from tests.support.limits import TABLE, status_from
from tests.support.server import NEVER, SOON
from tests.support.socket_client import PATIENCE, Client, eventually

pytestmark = pytest.mark.usefixtures("limits_clock")


async def deaf_client(server, host):
    """A spectator that reads nothing, with small buffers at both ends so that they soon fill."""
    lines = server.app[CONTEXT].sockets._open
    before, deaf = set(lines), await Client(server, host.code).connect()
    [line] = lines.keys() - before
    line._transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    deaf.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    deaf.socket._conn.transport.pause_reading()
    return deaf, line._transport


def test_an_allowance_refills_evenly_and_saves_up_no_more_than_it_holds(limits_clock):
    two_a_minute = TokenBucket(2, 60)
    assert [two_a_minute.take() for _ in range(3)] == [True, True, False]
    limits_clock.now += 30
    assert [two_a_minute.take() for _ in range(2)] == [True, False]
    limits_clock.now += 6000
    assert [two_a_minute.take() for _ in range(3)] == [True, True, False]


async def test_nine_phones_behind_one_router_are_well_within_the_limits(serve):
    server = await serve(rate_limits=True)
    phones = await server.game(9, "bristol", timer="none")
    phones = [await phone.reload() for phone in phones]
    await asyncio.gather(*(phone.play() for phone in phones))
    assert not any("too_" in one["reason"] for phone in phones for one in phone.received("refused"))


async def test_a_message_or_a_body_may_be_just_so_large(serve):
    server = await serve(message_bytes=200)
    ann = await server.host()
    await ann.answers_to('{"type": "start"}'.ljust(200))
    assert ann.update
    assert await ann.refused_for('{"type": "pause"}'.ljust(201)) == "too_large"
    await server.call("POST", "/api/tables", data=json.dumps(TABLE).ljust(200))
    body = json.dumps(TABLE).ljust(201)
    assert await server.refusal("POST", "/api/tables", data=body) == (413, "too_large")


async def test_a_compressed_body_is_never_unpacked(server):
    packed = {"data": json.dumps(TABLE).ljust(1_000_000), "compress": True}
    assert await server.refusal("POST", "/api/tables", **packed) == (400, "malformed")


async def test_broken_http_is_refused_without_a_word_in_the_log(server, faults):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"GET /healthz HTTP/1.1\r\nHost: x\r\nnot a header\r\n\r\n")
    assert b" 400 " in await asyncio.wait_for(reader.read(), PATIENCE)
    writer.close()
    assert faults.take() == []


async def test_a_huge_message_is_not_read_at_all(serve):
    ann = await (await serve(message_bytes=200)).host()
    await ann.socket.send_str(" " * 13_000)
    assert await ann.closed() == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_the_size_limit_can_be_raised_as_far_as_the_flag_allows(serve):
    assert (await (await serve(message_bytes=10**12 - 1)).host()).table


async def test_nesting_is_limited_but_brackets_in_text_are_text(server):
    ann = await server.host()
    deepest = Limits.nesting - 1
    await ann.ask("chat", text='\\"' + "[{" * 100, later=json.loads("[" * deepest + "]" * deepest))
    too_deep = json.loads("[" * Limits.nesting + "]" * Limits.nesting)
    assert await ann.refused("chat", text="hi", later=too_deep) == "too_large"
    assert await server.refusal("POST", "/api/tables", data="[" * 9000) == (413, "too_large")


async def test_a_flood_is_refused_and_then_cut_off_while_others_play_on(serve):
    server = await serve(messages_per_minute=30)
    ann, bo = await server.game(2)
    with suppress(ConnectionError):
        for _ in range(40):
            await bo.send("ping")
    assert await bo.closed() == aiohttp.WSCloseCode.POLICY_VIOLATION
    assert {refusal["reason"] for refusal in bo.received("refused")} == {"too_fast"}
    await ann.act("win")


async def test_the_sockets_own_pings_count_as_messages(serve):
    ann = await (await serve(messages_per_minute=30)).host()
    with suppress(ConnectionError):
        for _ in range(40):
            await ann.socket.ping()
    assert await ann.closed() == aiohttp.WSCloseCode.POLICY_VIOLATION


async def test_too_much_talk_does_not_stop_play(serve, limits_clock):
    [ann] = await (await serve(talk_per_minute=2)).game(1)
    await ann.ask("chat", text="one")
    await ann.ask("want_hint")
    assert await ann.refused("chat", text="three") == "too_fast"
    assert await ann.refused("say", remark={"type": "boast", "claim": 1}) == "too_fast"
    await ann.act("dawdle")
    limits_clock.now += 30
    await ann.ask("chat", text="three")


async def test_reading_the_whole_log_again_and_again_is_limited(serve):
    [ann] = await (await serve(catch_ups_per_minute=2)).game(1)
    await ann.ask("focus", seat=0)
    assert await ann.refused("focus", seat=0) == "too_fast"
    assert await (await Client(ann.server, ann.code).open()).refused("hello") == "too_fast"


async def test_spectators_cannot_crowd_a_player_out(serve):
    server = await serve(spectators_per_table=1, sockets_per_person=2)
    ann = await server.host()
    first = await server.watch(ann)
    second, third = [await Client(server, ann.code).open() for _ in "12"]
    assert await second.refused("hello") == "too_many"
    await Client(server, ann.code, ann.token).connect()
    assert await third.refused("hello", token=ann.token) == "too_many"
    await first.disconnect()
    await second.ask("hello")


async def test_an_address_has_only_so_many_sockets(serve):
    server = await serve(sockets_per_address=2)
    ann, bo = await server.lobby(2)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await server.watch(ann)
    await bo.reload()


async def test_an_address_opens_only_so_many_tables_and_replays(serve):
    server = await serve(tables_per_hour=1, replays_per_minute=1)
    [ann] = await server.game(1)
    assert await server.refusal("POST", "/api/tables", TABLE) == (429, "too_fast")
    await ann.act("win")
    await server.replay(ann)
    assert await server.refusal("GET", f"/api/replays/{'0' * 20}") == (429, "too_fast")


async def test_load_tests_can_turn_the_rate_limits_off(serve):
    limits = {"tables_per_hour": 1, "sockets_per_address": 1, "messages_per_minute": 1}
    server = await serve(rate_limits=False, **limits)
    assert [len(await server.game(2)) for _ in "12"] == [2, 2]


async def test_guessing_codes_does_not_pay_even_in_parallel(serve, limits_clock):
    server = await serve(wrong_codes_per_hour=3, trusted_proxies=(ip_network("127.0.0.1"),))
    own = await server.host()
    elsewhere = {"X-Forwarded-For": "192.0.2.1"}
    other = await server.call("POST", "/api/tables", TABLE, headers=elsewhere)
    load, waiting, release = server.store.load, [], asyncio.Event()

    async def slow_load(code):
        waiting.append(code)
        await release.wait()
        return await load(code)

    server.store.load = slow_load
    guesses = []
    for code in [*(f"WRONG{number}" for number in range(5)), other["code"]]:
        guesses.append(asyncio.create_task(server.request("GET", f"/api/tables/{code}")))
        await eventually(lambda: len(waiting) == len(guesses))
    release.set()
    assert [(await guess).status for guess in guesses] == [404, 404, 404, 429, 429, 429]
    await own.reload()
    limits_clock.now += 3600
    await server.call("GET", f"/api/tables/{other['code']}")


async def test_a_forwarded_address_is_ignored_unless_a_configured_proxy_gives_it(serve):
    server = await serve(tables_per_hour=1, trusted_proxies=(ip_network("192.0.2.0/24"),))
    assert [await status_from(server, f"198.51.100.{host}") for host in (1, 2)] == [200, 429]


async def test_behind_a_proxy_the_caller_is_the_last_hop_that_is_not_trusted(serve):
    proxies = (ip_network("127.0.0.0/8"), ip_network("192.0.2.0/24"))
    server = await serve(tables_per_hour=1, trusted_proxies=proxies)
    for forwarded, status in [
        ("198.51.100.1", 200),
        ("198.51.100.2", 200),
        ("203.0.113.9, 198.51.100.1, 192.0.2.7", 429),
        ("::ffff:198.51.100.2", 429),
        ("2001:db8::1", 200),
        ("2001:db8::2", 429),
        ("nonsense", 200),
        ("203.0.113.8, more nonsense", 429),
    ]:
        assert await status_from(server, forwarded) == status, forwarded


async def test_a_client_that_does_not_read_is_dropped_and_holds_nobody_up(serve):
    server = await serve(backlog_bytes=20_000, rate_limits=False)
    ann = await server.host()
    _, transport = await deaf_client(server, ann)
    for _ in range(3000):
        await ann.ask("chat", text="字" * 300)
        assert transport.get_write_buffer_size() < 25_000
        if not ann.table["spectators"]:
            break
    assert server.sockets == 1


async def test_a_client_that_does_not_read_cannot_keep_the_server_from_stopping(server):
    ann = await server.host()
    _, transport = await deaf_client(server, ann)
    while transport.get_write_buffer_size() < 70_000:
        await ann.ask("chat", text="字" * 300)
    await asyncio.wait_for(server.stop(), PATIENCE)
    assert transport.get_write_buffer_size() == 0


async def test_a_link_that_has_gone_silent_is_pinged_and_then_dropped(serve):
    server = await serve(heartbeat=SOON, patience=NEVER)
    url = f"{server.url}/api/tables/{(await server.call('POST', '/api/tables', TABLE))['code']}"
    async with server.http.ws_connect(f"{url}/socket", autoping=False) as silent:
        assert (await silent.receive(PATIENCE)).type is aiohttp.WSMsgType.PING
        await eventually(lambda: server.sockets == 0)


async def test_the_sockets_own_ping_is_answered(server):
    url = f"{server.url}/api/tables/{(await server.host()).code}/socket"
    async with server.http.ws_connect(url, autoping=False) as client:
        await client.ping(b"there?")
        assert (await client.receive(PATIENCE))[:2] == (aiohttp.WSMsgType.PONG, b"there?")


async def bare_socket(server):
    """A WebSocket whose frames the test writes itself."""
    path = f"/api/tables/{(await server.host()).code}/socket"
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}{path}"))
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    client.send_request(client.connect())

    async def exchange():
        writer.writelines(client.data_to_send())
        while not (events := client.events_received()):
            client.receive_data(await asyncio.wait_for(reader.read(2**16), PATIENCE))
        return events

    await exchange()
    return client, writer, exchange


async def test_a_message_may_come_in_parts_with_a_ping_between_them(server):
    client, writer, exchange = await bare_socket(server)
    client.send_text(b'{"type":', fin=False)
    client.send_ping(b"")
    assert [frame.opcode for frame in await exchange()] == [Opcode.PONG]
    client.send_continuation(b" " * 9000, fin=False)
    client.send_continuation(b'"ping"}', fin=True)
    assert [json.loads(frame.data) for frame in await exchange()] == [{"type": "pong"}]
    writer.close()


async def test_a_broken_frame_closes_the_socket_and_is_no_fault(server, faults):
    client, writer, exchange = await bare_socket(server)
    writer.write(b"\x83\x80mask")
    await exchange()
    assert client.close_rcvd.code == aiohttp.WSCloseCode.PROTOCOL_ERROR
    writer.close()
    await eventually(lambda: server.sockets == 1)
    assert faults.take() == []


async def test_what_was_sent_just_before_the_link_closed_still_counts(server):
    ann = await server.host()
    bo = await server.watch(ann)
    await bo.send("chat", text="bye", name="Bo")
    bo.socket._conn.transport.close()
    await eventually(lambda: server.sockets == 1)
    await ann.ask("chat", text="hello?")
    assert "bye" in json.dumps(ann.received("chat_lines"))


async def test_a_burst_larger_than_the_read_buffer_is_all_answered(serve):
    client, writer, exchange = await bare_socket(await serve(rate_limits=False))
    for _ in range(100):
        client.send_text(b'{"type":"ping"}'.ljust(5000))
    answers = 0
    while answers < 100:
        answers += len(await exchange())
    assert answers == 100
    writer.close()


async def test_a_hello_or_a_body_that_never_comes_is_not_waited_for(serve):
    server = await serve()
    ann = await server.host()
    object.__setattr__(server.settings, "patience", SOON)
    await (await Client(server, ann.code).open()).closed()
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
    assert b" 400 " in await asyncio.wait_for(reader.readline(), PATIENCE)
    writer.close()
    await ann.ask("start")


async def test_a_client_that_goes_half_way_through_a_body_is_no_fault(server, faults, monkeypatch):
    handlers, read = [], web.Request.read

    async def noted(request):
        handlers.append(asyncio.current_task())
        return await read(request)

    monkeypatch.setattr(web.Request, "read", noted)
    _, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
    await eventually(lambda: handlers)
    writer.close()
    await eventually(handlers[0].done)
    await server.call("GET", "/api/games")
    assert faults.take() == []


async def expiry_has_run(server):
    """From start to end: the second run begins only after the first."""
    with patch.object(server.store, "expire", wraps=server.store.expire) as expire:
        await eventually(lambda: expire.call_count >= 2)


@pytest.mark.parametrize("retention", [None, SOON])
async def test_abandoned_lobbies_expire_and_games_only_if_the_operator_says(
    serve, monkeypatch, retention
):
    monkeypatch.setattr(registry, "_FIRST_EXPIRY", SOON)
    monkeypatch.setattr(registry, "_EXPIRY_INTERVAL", SOON)
    server = await serve()
    lobby, [player], in_use = await server.host(), await server.game(1), await server.host()
    await player.act("win")
    await server.restart()
    await in_use.connect()
    await expiry_has_run(server)
    assert await server.stored(lobby.code)

    vars(server.settings.table_settings).update(lobby_lifetime=SOON, retention=retention)
    async with asyncio.timeout(PATIENCE):
        while await server.stored(player.code if retention else lobby.code):
            await expiry_has_run(server)
    await expiry_has_run(server)
    await in_use.ask("start")
    assert await server.refusal("GET", f"/api/tables/{lobby.code}") == (404, "no_such_table")
    replay = await server.request("GET", f"/api/replays/{player.update['game_id']}")
    assert replay.status == (404 if retention else 200)
