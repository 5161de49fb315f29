"""Malformed and ill-timed input. The `faults` fixture fails a test in which anything faulted."""

import asyncio
import json
from contextlib import suppress

import msgspec
import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import gamenight
from gamenight.engine.errors import SaveError
from gamenight.tables.lobby import people, seats
from gamenight.tables.match.replays import ReplayError, finish, read_replay
from gamenight.tables.model.records import RecordError, read_record
from gamenight.tables.model.settings import TableSettings
from gamenight.tables.protocol.requests import REQUEST_TYPES, NewTable
from tests.support.server import GAME_NAMES
from tests.support.socket_client import Client

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=5,
)
SEAT, NAME = st.integers(-1, 4), st.text(max_size=4)
PLAUSIBLE = {
    **dict.fromkeys(["seat", "to", "person", "since", "protocol", "players"], SEAT),
    **dict.fromkeys(["fill", "paused", "passing"], st.booleans()),
    "game": st.sampled_from(["toy", *GAME_NAMES]),
    "rules": st.sampled_from(["standard", "publisher"]),
    "options": st.dictionaries(st.just("loud"), ANY_JSON),
    "timer": st.sampled_from(["none", "relaxed", "brisk"]),
    "pace": st.just("instant"),
    "when": st.sampled_from(["always", "fights", "concerned"]),
    "bot": st.sampled_from(["casual", "random"]),
    "character": st.sampled_from(["ant", "fox"]),
    "action": st.fixed_dictionaries({"type": ANY_JSON}),
    "remark": st.fixed_dictionaries({"type": st.just("boast"), "claim": SEAT}),
}


def quick(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def shaped_like(kind, wild=False):
    fields = {True: {}, False: {}}
    for field in msgspec.structs.fields(kind):
        fields[field.required][field.name] = ANY_JSON if wild else PLAUSIBLE.get(field.name, NAME)
    tag = {"type": st.just(kind.__struct_config__.tag)}
    return st.fixed_dictionaries(tag | fields[True], optional=fields[False])


KINDS = [kind for kind in REQUEST_TYPES if kind.__struct_config__.tag not in ("ping", "leave")]
SENSIBLE = st.sampled_from(KINDS).flatmap(shaped_like)
WILD = st.sampled_from(KINDS).flatmap(lambda kind: shaped_like(kind, wild=True))
GARBAGE = st.binary(max_size=20) | (WILD | ANY_JSON).map(json.dumps)
HUMAN = st.sampled_from(["play", "play", "play", "play", "reload", "start"]).map(lambda one: (one,))
STEPS = st.tuples(
    st.integers(0, 3),
    st.sampled_from([SENSIBLE, SENSIBLE, HUMAN, GARBAGE]).flatmap(lambda one: one),
)


async def for_examples(strategy, count, check):
    """Hypothesis runs in a thread, and each example on the loop that the server is on."""
    loop = asyncio.get_running_loop()

    @quick(count)
    @given(strategy)
    def run(example):
        asyncio.run_coroutine_threadsafe(check(example), loop).result()

    await asyncio.to_thread(run)


async def take_step(client, step, choice):
    if step == ("reload",):
        await client.socket.close()
        await client.open()
        await client.send("hello", token=client.token)
    elif step == ("start",):
        await client.send("start")
    elif step == ("play",):
        if client.update and (prompt := client.prompt):
            action = prompt["actions"][choice % len(prompt["actions"])]
            await client.send("act", prompt=prompt["id"], action=action)
    elif isinstance(step, bytes):
        await client.socket.send_bytes(step)
    else:
        await client.socket.send_str(step if isinstance(step, str) else json.dumps(step))


async def test_whatever_is_sent_in_whatever_order_the_table_is_as_it_was_stored(server):
    async def check(example):
        game, started, steps = example
        ann, bo = await (server.game if started else server.lobby)(2, game)
        clients = [ann, ann, bo, await Client(server, ann.code).connect()]
        for number, (who, step) in enumerate(steps):
            with suppress(ConnectionError):  # The host may have removed them.
                await take_step(clients[who], step, number)
            await ann.settle()
        for client in clients[1:]:
            await client.socket.close()
        async with server.registry.visit(ann.code) as table, table._lock:
            persistent, stored = table._persistent, await server.stored(ann.code)
            assert persistent.record == read_record(stored.record)
            assert (persistent.match and persistent.match.save()) == stored.state
        await (await ann.connect()).ask("back_to_lobby")
        await ann.ask("start")
        await ann.socket.close()

    games = st.sampled_from(["toy", *GAME_NAMES])
    scripts = st.tuples(games, st.booleans(), st.lists(STEPS, min_size=25, max_size=40))
    await for_examples(scripts, 30, check)


async def test_any_body_on_any_route_gets_an_answer_or_a_reason(server):
    code = (await server.host()).code
    paths = ["/api/tables", f"/api/tables/{code}/seats", f"/api/tables/{code}/devices"]
    tables = shaped_like(NewTable) | shaped_like(NewTable, wild=True)
    bodies = GARBAGE | (tables | st.fixed_dictionaries({"name": NAME, "key": NAME})).map(json.dumps)
    encodings = st.sampled_from([{}, {}, {}, {"Content-Encoding": "gzip"}])

    async def check(example):
        path, body, headers = example
        response = await server.request("POST", path, data=body, headers=headers)
        assert response.status < 500
        assert ("reason" if response.status >= 400 else "token") in await response.json()

    await for_examples(st.tuples(st.sampled_from(paths), bodies, encodings), 150, check)


def stored_examples():
    record = seats.new_record(NewTable(GAME_NAMES[0], 4, "Ann"), TableSettings())
    people.admit(record, "Ann", TableSettings())
    record.match = seats.line_up(record, fill=True)
    yield pytest.param(read_record, RecordError, msgspec.json.encode(record), id="record")
    yield pytest.param(read_replay, ReplayError, finish(record.match).header, id="replay")
    for game in GAME_NAMES:
        save = gamenight.dumps(gamenight.new_game(game, 4, seed=1))
        yield pytest.param(gamenight.loads, SaveError, save, id=game)


@pytest.mark.parametrize(("load", "refusal", "good"), list(stored_examples()))
@quick(100)
@given(data=st.data())
def test_a_loader_opens_damaged_bytes_or_refuses_them_clearly(load, refusal, good, data):
    start = data.draw(st.integers(0, len(good)))
    patch = data.draw(st.binary(max_size=4) | ANY_JSON.map(lambda one: json.dumps(one).encode()))
    assert load(good)
    with suppress(refusal):
        load(good[:start] + patch + good[start + data.draw(st.integers(0, 20)) :])
    with pytest.raises(refusal, match="damaged"):
        load(good[: min(start, len(good) - 1)])
