"""Experts think in real worker processes. Their delay never ends unless a test ends it."""

import os
import pickle
import time

import pytest

import gamenight
from gamenight.engine.game import prompt_id
from gamenight.games import GAMES
from gamenight.tables.bots.expert_job import Problem
from gamenight.tables.match.match import Match
from gamenight.tables.match.move_log import heard_by
from tests.support.processes import is_running
from tests.support.server import NEVER, SOON, every_game
from tests.support.socket_client import eventually, idle
from tests.support.toy_expert_bot import Sage
from tests.support.toy_game import TOY


@pytest.fixture
def sage(tmp_path, monkeypatch):
    monkeypatch.setitem(TOY.bots, "expert", Sage)
    monkeypatch.setenv("SAGE_FOLDER", str(tmp_path))
    return tmp_path


@pytest.fixture
async def server(serve, sage):
    return await serve(thinking=NEVER, hint_thinking=NEVER, bot_workers=1)


async def against_an_expert(server):
    [ann] = await server.lobby(1, players=2)
    await ann.ask("edit_seat", seat=1, bot="expert")
    await ann.ask("start")
    await ann.act("end_turn")
    return ann


def workers(sage):
    return [int(file.name.partition("-")[2]) for file in sage.glob("thinking-*")]


async def has_thought(server):
    await eventually(lambda: not server.registry._services.background._tasks)


async def end_the_delay(server, client):
    """Returns what the bot did."""
    before, table = len(client.heard("did")), server.registry._tables[client.code]
    table._timers.bots_due = 0
    table._set_alarm()
    await client.until(lambda: len(client.heard("did")) > before)
    return client.heard("did")[before]["what"]


async def test_an_expert_thinks_elsewhere_remembers_talks_and_never_answers_early(server, sage):
    ann, done = await against_an_expert(server), []
    for _ in range(3):
        await has_thought(server)
        move = ann.update["move"]
        await idle(ann)
        assert (await ann.settle()).update["move"] == move
        done.append(await end_the_delay(server, ann))
    assert done == ["dawdle", "dawdle", "rumour"]
    assert [boast["claim"] for boast in ann.heard("boast")] == [7]
    assert os.getpid() not in workers(sage)
    assert await server.metric("expert_answers_total", outcome="in_time") == 3


async def test_while_it_thinks_tables_go_on_and_if_it_is_late_casual_answers(server, sage):
    (sage / "stall").touch()
    ann = await against_an_expert(server)
    await eventually(lambda: workers(sage))
    due = server.registry._tables[ann.code]._timers.bots_due
    await ann.ask("say", remark={"type": "boast", "claim": 1})
    await (await server.game(1))[0].act("win")
    assert server.registry._tables[ann.code]._timers.bots_due == due > time.monotonic() + NEVER / 2
    assert await end_the_delay(server, ann) == "end_turn"
    assert await server.metric("expert_answers_total", outcome="late") == 1
    await server.stop()
    await eventually(lambda: not any(map(is_running, workers(sage))))


async def test_casual_answers_for_a_fault_or_a_broken_pool_and_then_the_expert_is_back(
    server, sage, faults
):
    [ann] = await server.lobby(1, players=2)
    await ann.ask("edit_seat", seat=1, bot="expert")
    await ann.ask("start")
    for trouble in ("raise", "cheat", "crash"):
        (sage / trouble).touch()
        await ann.act("end_turn")
        await has_thought(server)
        assert await end_the_delay(server, ann) == "end_turn"
        (sage / trouble).unlink()
    raised, cheated, crashed = faults.take()
    assert (raised.bot["seat"], raised.bot["events"][-1]["type"]) == (1, "did")
    assert gamenight.loads(raised.save).waiting_for == [1]
    assert "not legal" in str(cheated.exc_info[1])
    assert "broke down" in crashed.message
    await ann.act("end_turn")
    await has_thought(server)
    assert await end_the_delay(server, ann) == "dawdle"


async def test_a_worker_that_never_finishes_is_ended(serve, sage, faults):
    server = await serve(thinking=NEVER)
    await against_an_expert(server)
    await has_thought(server)
    (sage / "stall").touch()
    server.registry._services.pool._longest_job = SOON
    await against_an_expert(server)
    await eventually(lambda: faults.records and not any(map(is_running, workers(sage))))
    faults.take()


async def test_a_hint_is_the_experts_and_holds_nobody_up(server, sage):
    ann, bo = await server.game(2)
    (sage / "stall").touch()
    await ann.send("want_hint")
    await eventually(lambda: workers(sage))
    await bo.ask("chat", text="take your time")
    (sage / "stall").unlink()
    [hint] = (await ann.settle()).received("hint")
    assert (hint["action"], hint["reason"]) == ({"type": "dawdle"}, "wise")


async def test_a_late_hint_is_casuals(serve, sage):
    (sage / "stall").touch()
    [ann] = await (await serve(hint_thinking=SOON)).game(1)
    assert [hint["reason"] for hint in await ann.ask("want_hint")] == ["mild"]


@every_game
def test_each_games_best_bot_survives_the_trip_to_a_worker_and_back(game):
    definition, memories = GAMES[game], {}
    match = Match.begin("id", gamenight.new_game(game, 4, seed=1))
    for _ in range(12):
        seat = match.frame.waiting_for[0]
        memory, heard = memories.get(seat, (None, 0))
        news = [bytes(event) for event in heard_by(seat, match.unshown[heard:])]
        level = definition.bots.get("expert", definition.bot("casual"))
        problem = Problem(
            pickle.dumps(match.game), seat, 1, level, memory, news, match.definition.event_types
        )
        plan = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(problem)).plan()))
        memories[seat] = (plan.memory, len(match.unshown))
        assert plan.actions
        for question, action in plan.actions.items():
            assert prompt_id(match.game, seat) == question
            match.play(seat, action)
