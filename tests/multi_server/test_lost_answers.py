"""What a sender is told is what happened, however the database's answer goes missing."""

import asyncio
from contextlib import asynccontextmanager

import asyncpg
import pytest

from gamenight.server.transport import accept
from gamenight.storage.postgres import connections
from tests.support.postgres import execute
from tests.support.socket_client import Client, eventually

PATIENCE = 1
WAITING = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'advisory' AND datname = $1"
AT_WORK = """
    SELECT pid FROM pg_stat_activity WHERE datname = current_database()
    AND backend_type = 'client backend' AND state <> 'idle' AND pid <> pg_backend_pid()
"""
STALL = """
    CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NULL; END';
    CREATE CONSTRAINT TRIGGER stall AFTER INSERT OR UPDATE ON gamenight.heads
        INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION stall();
    SELECT pg_advisory_lock(1)
"""


@pytest.fixture
async def server(serve, postgres_database, monkeypatch, faults):
    monkeypatch.setattr(accept, "DRAIN_SECONDS", 0.2)
    server = await serve(postgres_database)
    yield server
    await server.stop()
    assert all("cause" in vars(record) for record in faults.take())


@pytest.fixture
def impatient(monkeypatch):
    """From when it is called, the database is soon given up on."""
    return lambda: monkeypatch.setattr(connections, "PATIENCE", PATIENCE)


@asynccontextmanager
async def commits_stalled(database):
    """As on a disk that hangs. Gives a function that makes the stalled commits fail."""
    connection = await asyncpg.connect(database)
    await connection.execute(STALL)

    async def abort():
        for (pid,) in await connection.fetch(WAITING, database.rpartition("/")[2]):
            await connection.execute("SELECT pg_terminate_backend($1, 5000)", pid)

    try:
        yield abort
    finally:
        await connection.close()


async def writes_of_every_kind(server):
    """Requests, each at a table of its own, with a check of whether each took effect."""
    [host], [mover], [player], [talker] = [await server.game(1) for _ in range(4)]
    [link] = [answer for answer in await mover.ask("want_link") if answer["type"] == "link"]

    async def post(path, body, code=None):
        answer = await (await server.request("POST", f"/api/tables{path}", body)).json()
        if "token" in answer:
            await Client(server, code or answer["code"], answer["token"]).connect()
        return answer.get("reason", "done")

    async def send(client, **message):
        answers = await client.answers_to(message)
        return next((one["reason"] for one in answers if one["type"] == "refused"), "done")

    requests = [
        lambda: post("", {"game": "toy", "players": 2, "name": "Cy"}),
        lambda: post(f"/{host.code}/seats", {"name": "Bo"}, host.code),
        lambda: post(f"/{mover.code}/devices", {"key": link["key"]}, mover.code),
        lambda: send(player, type="act", prompt=player.prompt["id"], action={"type": "win"}),
        lambda: send(talker, type="chat", text="hello"),
    ]
    clients = (host, mover, player, talker)
    before = [await server.stored(client.code) for client in clients]

    async def outcomes():
        await eventually(lambda: not server.has_work and execute(server.database, AT_WORK) == [])
        made = execute(server.database, "SELECT count(*) FROM gamenight.tables") == ["5"]
        changed = [await server.stored(one.code) != one for one in before]
        if changed[2]:
            await player.until(lambda: player.update["over"])
        return ["done" if stored else "storage" for stored in (made, *changed)]

    return requests, outcomes


async def test_with_postgresql_frozen_every_answer_is_what_happened(server, postgres, impatient):
    requests, outcomes = await writes_of_every_kind(server)
    impatient()
    with postgres.frozen():
        answers = asyncio.gather(*(request() for request in requests))
        await asyncio.sleep(2.5 * PATIENCE)
    assert await answers == await outcomes()


@pytest.mark.parametrize("kind", range(5), ids=["table", "seat", "device", "move", "chat"])
async def test_a_commit_that_ends_late_is_reported_as_done(server, impatient, faults, kind):
    requests, outcomes = await writes_of_every_kind(server)
    impatient()
    async with commits_stalled(server.database):
        answer = asyncio.create_task(requests[kind]())
        await eventually(lambda: faults.records)
    assert await answer == (await outcomes())[kind] == "done"


async def test_others_are_refused_meanwhile_and_a_commit_that_fails_late_can_be_repeated(
    server, impatient, faults
):
    [ann] = await server.game(1)
    seats = ("POST", f"/api/tables/{ann.code}/seats", {"name": "Bo"})
    impatient()
    async with commits_stalled(server.database) as abort:
        answer = asyncio.create_task(server.refusal(*seats))
        await eventually(lambda: faults.records)
        assert await ann.refused("chat", text="anyone?") == "storage"
        assert (answer.done(), ann.names[1]) == (False, None)
        await abort()
        assert await answer == (503, "storage")
    await server.call(*seats)
    await ann.until(lambda: ann.names[1:3] == ["Bo", None])


async def test_a_write_that_arrives_after_it_was_refused_stores_nothing(server, monkeypatch):
    [ann] = await server.game(1)
    link, delayed = server.store._link, []
    fetch, before = link.fetch, await server.stored(ann.code)

    async def delay_writes(query, *parameters):
        if "new_heads" not in query:
            return await fetch(query, *parameters)
        delayed.append((query, *parameters))
        raise connections.AnswerLost("the network has it")

    monkeypatch.setattr(link, "fetch", delay_writes)
    assert await ann.refused("chat", text="hello") == "storage"
    with pytest.raises(connections.StorageError, match="receipts_pkey"):
        await fetch(*delayed[0])
    assert await server.stored(ann.code) == before


async def test_a_server_stops_while_a_change_is_in_doubt_and_refuses_nothing(
    server, impatient, faults
):
    [ann] = await server.game(1)
    impatient()
    async with commits_stalled(server.database):
        await ann.send("act", prompt=ann.prompt["id"], action={"type": "win"})
        await eventually(lambda: faults.records)
        await asyncio.wait_for(server.stop(), 50)
    assert ann.received("refused") == []
    await server.start()
    await (await ann.connect()).until(lambda: ann.update["over"])


async def test_receipts_do_not_pile_up(server):
    await server.game(4)
    assert execute(server.database, "SELECT count(*) FROM gamenight.receipts") == ["1"]


async def test_a_bots_move_in_doubt_is_played_once(server, impatient, faults, monkeypatch):
    [ann] = await server.game(1, players=2)
    commit, stalled = server.store.commit, asyncio.Event()

    async def commit_once_stalled(change):
        if change.move == 2:
            await stalled.wait()
        await commit(change)

    monkeypatch.setattr(server.store, "commit", commit_once_stalled)
    await ann.send("act", prompt=ann.prompt["id"], action={"type": "end_turn"})
    await ann.until(lambda: ann.update["move"] == 1)
    impatient()
    async with commits_stalled(server.database):
        stalled.set()
        await eventually(lambda: faults.records)
    await ann.until(lambda: ann.is_asked)
    assert [event["player"] for event in ann.heard("did")] == [0, 1]
