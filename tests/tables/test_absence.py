from types import SimpleNamespace

import pytest

from gamenight.tables.session import presence
from gamenight.tables.session import timers as clock
from tests.support.server import NEVER, SOON
from tests.support.socket_client import Client, eventually, idle


@pytest.fixture
def time(monkeypatch):
    """The tables' time stands still, but for what a test adds to `now`."""
    time = SimpleNamespace(now=round(clock.time.monotonic()), monotonic=lambda: time.now)
    monkeypatch.setattr(clock, "time", time)
    monkeypatch.setattr(presence, "time", time)
    return time


async def countdowns(client):
    await client.ask("focus", seat=client.update["seat"])
    return {one["seat"]: one["countdown"]["left"] for one in client.clocks["absences"]}


def stood_in_for(client):
    return [seat for seat, player in enumerate(client.players) if player["stood_in_for"]]


async def test_after_a_visible_timer_a_bot_stands_in_until_the_player_is_back(serve):
    server = await serve(stand_in_if_away=SOON)
    ann, bo = await server.game(2, timer="none")
    await bo.disconnect()
    await ann.act("end_turn")
    await ann.until(lambda: ann.is_asked)
    timers = [message["clocks"]["absences"] for message in ann.received("update")]
    assert [absence["seat"] for absence in timers[1]] == [1]
    assert stood_in_for(ann) == [1]

    await bo.connect()
    await ann.act("end_turn")
    await idle(ann, bo)
    assert (bo.is_asked, stood_in_for(ann)) == (True, [])


async def test_a_phone_may_sleep_until_the_game_needs_it(server, time):
    ann, bo = await server.game(2, players=2, timer="none")
    await bo.disconnect()
    time.now += 5000
    assert await countdowns(ann) == {}
    await ann.ask("configure", timer="relaxed")
    await ann.act("fight")
    assert await countdowns(ann) == {1: NEVER}


async def test_an_absence_adds_up_from_one_question_to_the_next(server, time):
    ann, bo, cy = await server.game(3, players=3)
    await bo.disconnect()
    await ann.act("fight")
    time.now += 1000
    await cy.act("boost", target=0)
    time.now += 1000
    assert (await countdowns(ann))[1] == NEVER - 2000
    await (await bo.connect()).disconnect()
    assert (await countdowns(ann))[1] == NEVER


async def test_windows_that_run_out_first_do_not_put_off_a_stand_in_for_ever(serve):
    server = await serve(stand_in_if_away=5 * SOON)
    ann, bo = await server.game(2, players=2, timer="brisk")
    await bo.disconnect()
    for _ in range(20):
        await ann.act("fight")
        await ann.until(lambda: ann.is_asked)
    assert stood_in_for(ann) == [1]


async def test_acting_restarts_the_idle_timer_but_talking_does_not(server, time):
    ann, _ = await server.game(2, players=2)
    time.now += 1000
    await ann.ask("say", remark={"type": "boast", "claim": 1})
    assert await countdowns(ann) == {0: NEVER - 1000}
    await ann.act("rumour")  # Bo's standing pass follows at once, so the last move is his.
    assert await countdowns(ann) == {0: NEVER}


async def test_a_game_that_everyone_has_put_down_does_not_play_itself(serve):
    server = await serve(stand_in_if_idle=SOON)
    ann, bo = await server.game(2)
    await bo.until(lambda: bo.is_asked)
    await idle(ann, bo)
    assert (stood_in_for(bo), bo.waiting_for) == ([0], [1])
    await ann.ask("configure", timer="none")
    await ann.ask("come_back")
    assert stood_in_for(ann) == []


async def test_acting_takes_the_seat_back(serve):
    server = await serve(beat={"instant": NEVER})
    [ann] = await server.game(1)
    await ann.ask("stand_in", seat=0)
    assert stood_in_for(ann) == [0]
    await ann.act("dawdle")
    assert stood_in_for(ann) == []


async def test_onlookers_cause_no_stand_ins(serve):
    server = await serve(stand_in_if_away=SOON, stand_in_if_idle=SOON)
    [ann] = await server.game(1)
    watcher, _latecomer = await server.watch(ann), await server.join(ann, "Bo")
    await ann.disconnect()
    await idle(watcher)
    assert (stood_in_for(watcher), watcher.update["move"]) == ([], 0)


async def test_a_table_with_nobody_connected_waits_and_leaves_memory(serve):
    server = await serve(idle_table=SOON, beat={"slow": NEVER, "instant": 0})
    [ann] = await server.game(1, pace="slow")
    await ann.act("end_turn")
    await ann.disconnect()
    async with server.registry.visit(ann.code) as table:
        assert table._timers.next_due() is None
    await eventually(lambda: server.registry.tables_in_memory == 0)
    await ann.connect()
    assert ann.waiting_for == [1]


async def test_bots_carry_on_when_someone_comes_back_to_their_turn(serve):
    server = await serve(beat={"instant": NEVER})
    [ann] = await server.game(1)
    await ann.act("end_turn")
    await server.stop()
    ann = await Client(await serve(), ann.code, ann.token).connect()
    await ann.until(lambda: ann.is_asked)
    assert ann.update["move"] == 4


async def test_the_host_role_passes_on_and_returns_with_the_host(serve):
    server = await serve(host_away=SOON)
    ann, bo = await server.game(2)
    await ann.disconnect()
    await bo.until(lambda: bo.table["host"] == bo.table["you"])
    await bo.ask("pause")
    await ann.connect()
    assert await bo.refused("pause", paused=False) == "not_host"


async def test_a_host_keeps_the_role_through_a_reload_and_a_break(server, time):
    ann, bo = await server.game(2)
    await ann.disconnect()
    assert await bo.refused("pause") == "not_host"
    time.now += NEVER + 1
    bo = await bo.reload()
    assert bo.table["host"] == bo.table["you"]
    await bo.disconnect()
    time.now += NEVER
    await bo.connect()
    assert bo.table["host"] == ann.table["you"]


async def test_a_bot_takes_the_seat_of_someone_who_leaves(server):
    ann, bo = await server.game(2)
    await bo.send("leave")
    await bo.closed()
    await ann.act("end_turn")
    await ann.until(lambda: ann.is_asked)
    assert (ann.players[1]["person"], ann.players[1]["name"]) == (None, "Bo")


async def test_a_latecomer_watches_until_the_host_gives_them_a_bots_seat(server):
    [ann] = await server.game(1)
    bo = await server.join(ann, "Bo")
    assert (bo.update["seat"], bo.update["view"]["private"]) == (None, None)
    await ann.ask("give_seat", seat=1, person=bo.table["you"])
    await ann.act("end_turn")
    await idle(ann, bo)
    assert (bo.update["seat"], bo.is_asked, bo.players[1]["name"]) == (1, True, "Bo")
    assert bo.heard("whisper") == [{"type": "whisper", "seat": 1, "secret": 2}]


async def test_a_seat_is_taken_only_from_the_absent_who_can_have_it_back(server):
    ann, bo = await server.game(2)
    assert await ann.refused("give_seat", seat=1) == "bad_setting"
    await bo.disconnect()
    await ann.ask("give_seat", seat=1)
    await bo.connect()
    assert bo.update["view"]["private"] is None
    await ann.ask("give_seat", seat=1, person=bo.table["you"])
    assert (await bo.settle()).update["seat"] == 1


async def test_nobody_is_given_a_second_hand_to_look_into(server):
    ann, bo = await server.game(2)
    cy = await server.join(ann, "Cy")
    assert await ann.refused("give_seat", seat=2, person=ann.table["you"]) == "bad_setting"
    await bo.disconnect()
    await ann.ask("give_seat", seat=1, person=cy.table["you"])
    assert await ann.refused("give_seat", seat=2, person=bo.table["you"]) == "bad_setting"
    assert await ann.refused("give_seat", seat=2, person=99) == "bad_setting"
    assert await ann.refused("give_seat", seat=4) == "bad_setting"
