import asyncio
import json
from types import SimpleNamespace

import pytest

from gamenight.storage import Change, StorageError
from gamenight.tables.session import timers
from tests.support.outage import EVERYTHING, WRITES
from tests.support.server import NEVER
from tests.support.socket_client import Client, eventually


async def test_a_move_is_shown_to_nobody_until_it_is_stored(server):
    ann, bo = await server.game(2)
    elsewhere = await server.host()
    commit, begun, disk = server.store.commit, asyncio.Event(), asyncio.Event()

    async def slow_commit(change):
        begun.set()
        await disk.wait()
        await commit(change)

    server.store.commit = slow_commit
    await ann.send("act", prompt=ann.prompt["id"], action={"type": "win"})
    await begun.wait()
    await bo.socket.send_str("a refusal brings a fresh view")
    watcher = await Client(server, ann.code).open()
    await watcher.send("hello")
    await eventually(lambda: len(server.registry._tables[ann.code]._lock._waiters or ()) == 2)
    await elsewhere.settle()  # Whatever was sent before this answer has arrived too.
    assert (ann.update["move"], bo.update["move"], watcher.update) == (0, 0, None)
    disk.set()
    for client in (ann, bo, watcher):
        assert (await client.settle()).update["over"]


async def test_a_server_that_is_stopping_finishes_the_move_in_hand(server):
    [ann] = await server.game(1)
    commit, begun = server.store.commit, asyncio.Event()

    async def slow_commit(change):
        begun.set()
        await ann.closed()
        await commit(change)

    server.store.commit = slow_commit
    await ann.send("act", prompt=ann.prompt["id"], action={"type": "win"})
    await begun.wait()
    await server.restart()
    assert (await ann.connect()).update["over"]


async def test_without_its_database_a_server_refuses_clearly_and_then_goes_on(server, outage):
    ann, bo = await server.game(2)
    seen, table = len(bo.messages), {"game": "toy", "players": 2, "name": "Cy"}
    win = {"prompt": ann.prompt["id"], "action": {"type": "win"}}
    outage(*EVERYTHING)
    assert await ann.refused("act", **win) == "storage"
    assert await ann.refused("chat", text="hello?") == "storage"
    assert await ann.refused("back_to_lobby") == "storage"
    for method, path in [
        ("GET", "/healthz"),
        ("GET", "/api/tables/ZZZZZZ"),
        ("POST", "/api/tables"),
        ("POST", f"/api/tables/{ann.code}/seats"),
    ]:
        assert await server.refusal(method, path, table) == (503, "storage")
    assert (await bo.settle()).messages[seen:] == []
    outage()
    await ann.ask("act", **win)
    assert (ann.update["over"], ann.chat, ann.names[2]) == (True, [], None)


async def test_a_hello_that_failed_leaves_no_seat_on_the_connection(server, outage):
    [ann] = await server.game(1)
    client = await Client(server, ann.code).open()
    outage("events")
    assert await client.refused("hello", token=ann.token) == "storage"
    outage()
    await client.ask("hello")
    assert client.update["seat"] is None


async def test_when_a_bots_move_cannot_be_stored_everyone_is_told_once(server, outage, faults):
    [ann] = await server.game(1)
    commit = server.store.commit

    async def last_commit(change):
        outage(*WRITES)
        await commit(change)

    server.store.commit = last_commit
    await ann.act("end_turn")
    await eventually(lambda: len(faults.records) > 4)
    assert [one["reason"] for one in (await ann.settle()).received("refused")] == ["storage"]
    assert ann.update["move"] == 1
    outage()
    await ann.until(lambda: ann.is_asked)


async def test_an_answer_that_could_not_be_stored_gets_its_time_again(server, outage, monkeypatch):
    time = SimpleNamespace(now=round(timers.time.monotonic()), monotonic=lambda: time.now)
    monkeypatch.setattr(timers, "time", time)
    ann, bo = await server.game(2, players=2)
    await ann.act("fight")
    time.now += NEVER - 1
    outage(*WRITES)
    boost = {"type": "boost", "target": 0}
    assert (
        await bo.refused("act", prompt=(await bo.settle()).prompt["id"], action=boost) == "storage"
    )
    assert bo.clocks["window"]["countdown"]["left"] == NEVER


async def test_a_replay_can_be_read_while_there_is_no_room_to_pack_it(server, outage):
    [ann] = await server.game(1)
    outage("pack")
    await ann.act("win")
    assert len((await server.replay(ann))["moves"]) == 2


async def test_a_move_that_was_stored_but_reported_as_failed_is_not_played_twice(server, faults):
    ann, bo = await server.game(2)

    async def commit_and_fail(change):
        del server.store.commit
        await server.store.commit(change)
        raise StorageError("the answer was lost")

    server.store.commit = commit_and_fail
    tap = {"type": "act", "prompt": ann.prompt["id"], "action": {"type": "dawdle"}}
    for _ in range(2):
        await ann.answers_to(tap)
    assert [refusal["reason"] for refusal in ann.received("refused")] == ["storage", "stale"]
    assert len(ann.heard("did")) == len((await bo.settle()).heard("did")) == len(faults.take()) == 1


@pytest.mark.parametrize("part", ["record", "state"])
@pytest.mark.parametrize(
    ("damage", "complaint"), [({"version": 99}, "upgrade"), ({"game": 1}, "damaged")]
)
async def test_a_newer_or_damaged_table_is_refused_clearly_and_left_as_it_is(
    server, faults, part, damage, complaint
):
    [ann], [bo] = await server.game(1), await server.game(1)
    await server.restart()
    stored = await server.stored(ann.code)
    parts = {"record": stored.record, "state": stored.state}
    parts[part] = json.dumps(json.loads(parts[part]) | damage).encode()
    await server.store.commit(Change(ann.code, stored.version + 1, stored.move, **parts))
    refusal = await (await server.request("GET", f"/api/tables/{ann.code}")).json()
    assert complaint in refusal["message"]
    assert [complaint in record.cause for record in faults.take()] == [True]
    assert getattr(await server.stored(ann.code), part) == parts[part]
    await (await bo.connect()).act("win")
