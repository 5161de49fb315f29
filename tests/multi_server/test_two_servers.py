"""Two servers in this process, on one real PostgreSQL."""

import asyncio
import logging
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest

from gamenight.storage.postgres import peers as postgres_peers
from gamenight.tables.session import presence, timers
from tests.support.claims import claim, is_shut_out
from tests.support.postgres import execute
from tests.support.server import NEVER, SOON
from tests.support.socket_client import Client, eventually, idle


@pytest.fixture
def pair(serve, postgres_database, monkeypatch):
    monkeypatch.setattr(postgres_peers, "PULSE", 0.05)

    async def pair(**changes):
        return [await serve(postgres_database, **changes) for _ in range(2)]

    return pair


def connected(client):
    return [person["connected"] for person in client.table["people"]]


async def apart(first, second, players=2, **settings):
    """Ann on one server and Bo on the other, in a game that has begun."""
    ann = await first.host(players=players, **settings)
    bo = await second.join(ann, "Bo")
    await ann.until(lambda: connected(ann) == [True, True])
    await ann.ask("start")
    await bo.until(lambda: bo.update)
    return ann, bo


async def both_idle(*clients):
    """Like `idle`, with no news on its way either: PostgreSQL delivers news in order."""
    servers, marker = [client.server for client in clients], call.table_changed("MARKER", 1)
    watchers = []
    while not watchers or any(one.mock_calls != [marker] for one in watchers):
        for server in servers:
            server.store.peers.watcher = Mock(wraps=server.registry)
        watchers[:] = [server.store.peers.watcher for server in servers]
        await idle(*clients)
        execute(servers[0].database, f"NOTIFY {postgres_peers.CHANNEL}, 'MARKER:1'")
        await eventually(lambda: all(marker in one.mock_calls for one in watchers))


def deafen(server):
    server.store.peers.watcher = None


async def die(server):
    """As far as the database can tell: no word of farewell."""
    peers = server.store.peers
    deafen(server)
    for table in server.registry._tables.values():
        table._peer_sync.tell = lambda: asyncio.sleep(0)
    await peers.close()
    await server.stop()


async def test_each_sees_the_others_moves_chat_and_spectators_and_only_their_own_secrets(pair):
    first, second = await pair()
    ann, bo = await apart(first, second)
    await second.watch(ann)
    await ann.until(lambda: ann.table["spectators"] == 1)
    await ann.act("end_turn")
    await bo.until(lambda: bo.is_asked)
    await bo.ask("chat", text="hello")
    await bo.act("win")
    await ann.until(lambda: ann.update["over"])
    assert (ann.chat, ann.table["match"]["over"]) == (["hello"], True)
    assert ann.heard("did") == bo.heard("did")
    assert [{event["seat"] for event in one.heard("whisper")} for one in (ann, bo)] == [{0}, {1}]
    assert await first.replay(ann) == await second.replay(bo)


async def test_changes_tell_of_another_servers_moves_just_as_whole_messages_do(pair):
    first, second = await pair()
    ann, bo = await apart(first, second)
    page = await Client(second, bo.code, bo.token).connect(changes=True)
    await ann.act("end_turn")
    await page.until(lambda: page.is_asked)
    await page.act("win")
    await bo.until(lambda: bo.update["over"])
    await both_idle(ann, bo, page)
    assert page.binary_frames
    assert (page.update, page.events) == (bo.update, bo.events)


async def test_two_who_pass_together_on_different_servers_both_count(pair):
    first, second = await pair()
    ann = await first.host(players=3)
    bo, cy = await first.join(ann, "Bo"), await second.join(ann, "Cy")
    await ann.ask("start")
    await ann.act("fight")
    await cy.until(lambda: cy.update and cy.is_asked)
    deafen(second)
    await bo.act("pass")
    await cy.act("pass")
    await ann.until(lambda: ann.heard("resolved"))
    assert await second.metric("conflicts_total") == 1


async def test_a_server_that_has_not_heard_yet_refuses_nothing_that_is_right(pair):
    first, second = await pair()
    ann, bo = await apart(first, second, players=3)
    deafen(second)
    seat = await first.call("POST", f"/api/tables/{ann.code}/seats", {"name": "Cy"})
    await Client(second, ann.code, seat["token"]).connect()
    await ann.ask("pause")
    await bo.ask("chat", text="heard that")
    await ann.ask("pause", paused=False)
    await bo.ask("pass_rest", passing=False)
    assert not bo.table["match"]["paused"]


async def test_a_seat_that_moves_leaves_its_device_on_the_other_server(pair):
    first, second = await pair()
    ann, bo = await apart(first, second)
    [link] = [answer for answer in await bo.ask("want_link") if answer["type"] == "link"]
    await first.call("POST", f"/api/tables/{ann.code}/devices", {"key": link["key"]})
    await bo.closed()
    await ann.until(lambda: connected(ann) == [True, False])


async def test_one_server_runs_the_bots_and_the_other_takes_over_when_it_is_left(pair):
    first, second = await pair()
    ann, bo = await apart(first, second, players=3)
    for _ in range(3):
        for client in (ann, bo):
            await client.until(lambda client=client: client.is_asked)
            await client.act("end_turn")
    await ann.until(lambda: ann.is_asked)
    assert (await second.metric("moves_total"), await second.metric("conflicts_total")) == (3, 0)
    await ann.act("end_turn")
    await ann.disconnect()
    await bo.until(lambda: bo.is_asked)
    await bo.act("end_turn")
    await bo.until(lambda: bo.waiting_for == [0])


async def test_nobody_connected_elsewhere_is_absent_but_a_dead_servers_people_are(pair):
    first, second = await pair(stand_in_if_away=SOON, host_away=NEVER)
    ann, bo = await apart(first, second)
    await both_idle(ann, bo)
    assert (connected(await bo.settle()), bo.update["move"]) == ([True, True], 0)
    await ann.act("end_turn")
    await both_idle(ann, bo)
    await bo.act("end_turn")
    assert not any(player["stood_in_for"] for player in bo.players)
    await die(first)
    await bo.until(lambda: bo.players[0]["stood_in_for"] and bo.is_asked)
    assert connected(bo) == [False, True]


async def test_a_server_that_comes_late_shows_the_same_countdown_and_host(pair, monkeypatch):
    time = SimpleNamespace(now=round(timers.time.monotonic()), monotonic=lambda: time.now)
    for module in (timers, presence):
        monkeypatch.setattr(module, "time", time)
    first, second = await pair(host_away=50)
    ann, bo, _ = await first.game(3, players=3)
    await ann.act("fight")
    await ann.disconnect()
    time.now += 100
    phone = await Client(second, bo.code, bo.token).connect()
    await phone.until(lambda: phone.clocks["window"]["countdown"]["left"] == NEVER - 100)
    assert phone.table["host"] == 1


async def test_news_that_was_missed_while_cut_off_is_caught_up_with(pair, faults):
    first, second = await pair()
    ann, bo = await apart(first, second)
    await both_idle(ann, bo)
    missed = second.store.peers.watcher = Mock()
    await ann.act("end_turn")
    await eventually(lambda: missed.table_changed.called)
    await idle(ann, bo)
    assert not bo.is_asked
    second.store.peers.watcher = second.registry
    second.store.peers._session.terminate()
    await bo.until(lambda: bo.is_asked)
    await bo.act("win")
    await ann.until(lambda: ann.update["over"] and connected(ann) == [True, True])
    assert [record.message for record in faults.take()] == ["the database cannot be reached"]


async def test_when_the_database_crashes_moves_are_refused_and_then_play_goes_on(
    pair, postgres, faults, caplog
):
    caplog.set_level(logging.DEBUG)
    first, second = await pair()
    ann, bo = await apart(first, second, players=3)
    await ann.act("end_turn")
    await bo.until(lambda: bo.is_asked)
    postgres.crash()
    tap = {"type": "act", "prompt": bo.prompt["id"], "action": {"type": "end_turn"}}
    assert "storage" in [answer.get("reason") for answer in await bo.answers_to(tap)]
    assert await first.refusal("GET", "/healthz") == (503, "storage")
    await eventually(lambda: caplog.messages.count("the database cannot be reached") >= 3)

    await asyncio.to_thread(postgres.start)
    await eventually(lambda: caplog.messages.count("the database is back") == 2)
    await bo.ask("act", prompt=tap["prompt"], action=tap["action"])
    await ann.until(lambda: ann.is_asked and connected(ann) == [True, True])
    assert [event["player"] for event in ann.heard("did")] == [0, 1, 2]
    assert all("cause" in vars(record) for record in faults.take())
    assert "hunter" not in str([vars(record) for record in caplog.records])


async def test_a_game_is_counted_once_though_its_last_move_lost_a_race(pair):
    first, second = await pair()
    ann, bo = await apart(first, second)
    await both_idle(ann, bo)
    deafen(first)
    await bo.ask("chat", text="stored before the winning move")
    await ann.act("win")
    assert await first.metric("conflicts_total") == 1
    await bo.until(lambda: bo.update["over"])
    await bo.ask("chat", text="stored after it")
    for client in (await ann.reload(), bo):
        score = client.table["score"]
        assert (score["games"], [one["wins"] for one in score["standings"]]) == (1, [1, 0])


async def test_a_seat_claimed_on_one_server_is_approved_on_the_other(pair):
    first, second = await pair()
    ann, bo = await apart(first, second)
    laptop = await claim(second, ann)
    await bo.until(lambda: bo.table["claims"])
    assert await bo.refused("answer_claim", claim=laptop.claim, approve=True) == "stale"
    await ann.disconnect()
    await bo.until(lambda: not bo.table["claims"][0]["wait"])
    deafen(first)
    await bo.ask("answer_claim", claim=laptop.claim, approve=True)
    assert await is_shut_out(ann)
    assert (await Client(first, ann.code, laptop.token).connect()).update["seat"] == 0
