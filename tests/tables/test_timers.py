"""Response windows, standing passes and the pace of bots."""

from types import SimpleNamespace

import pytest

from gamenight import new_game
from gamenight.engine.game import open_window
from gamenight.games.munchkin import MUNCHKIN
from gamenight.games.munchkin.model import events as ev
from gamenight.tables.match.move_log import STAGED_BEATS, beats_to_show, tell
from gamenight.tables.session import timers
from tests.support.server import NEVER, every_game, position
from tests.support.socket_client import idle


def total(client):
    return client.clocks["window"]["countdown"]["total"]


async def fight(server, **settings):
    ann, bo, cy = await server.game(3, players=3, **settings)
    await ann.act("fight")
    return ann, await bo.settle(), await cy.settle()


async def test_a_window_ends_as_soon_as_all_have_passed(server):
    _, bo, cy = await fight(server)
    assert total(bo) == NEVER
    await bo.act("pass")
    await cy.act("pass")
    assert cy.heard("resolved")
    assert cy.clocks["window"] is None


@every_game
async def test_when_the_timer_runs_out_those_who_have_not_answered_pass(server, deal, game):
    start = position(game, open_window)
    deal(start)
    people = await server.lobby(4, game, timer="brisk")
    for person in people:
        await person.ask("ask_me", when="always")
    ann = people[0]
    await ann.ask("start")
    await ann.until(lambda: ann.update["move"] >= len(start.waiting_for))
    game_id = ann.update["game_id"]
    await ann.ask("back_to_lobby")
    moves = (await server.call("GET", f"/api/replays/{game_id}"))["moves"]
    passes = [move["frame"] for move in moves[1 : len(start.waiting_for) + 1]]
    pass_action = ann.received("update")[0]["clocks"]["window"]["pass_action"]
    assert [(one["seat"], one["action"]) for one in passes] == [
        (seat, pass_action) for seat in start.waiting_for
    ]


async def test_waiting_until_idle_outlasts_a_timer_that_does_run(serve):
    """Otherwise the tests that show that nothing happens could not fail."""
    server = await serve(window={"relaxed": NEVER, "brisk": 0.3})
    _, bo, _ = await fight(server, timer="brisk")
    await idle(bo)
    assert bo.heard("resolved")


async def test_a_table_without_timers_waits(serve):
    server = await serve(window={"relaxed": 0.01, "brisk": 0.01}, stand_in_if_idle=0.01)
    _, bo, _ = await fight(server, timer="none")
    await idle(bo)
    assert bo.is_asked
    assert bo.clocks["window"]["countdown"] is None
    assert not bo.clocks["window"]["can_hold_on"]
    assert await bo.refused("hold_on") == "stale"


async def test_holding_on_extends_a_window_once_and_so_does_bargaining(server):
    ann, bo, cy = await fight(server)
    assert await ann.refused("hold_on") == "stale"
    await bo.ask("hold_on")
    assert total(await cy.settle()) == 2 * NEVER
    assert not cy.clocks["window"]["can_hold_on"]
    assert await cy.refused("hold_on") == "stale"
    await cy.act("bargain")
    await cy.act("bargain")
    assert total(cy) == 3 * NEVER


async def test_a_change_reopens_the_window_for_all_with_a_new_timer(server):
    _, bo, cy = await fight(server)
    await bo.ask("hold_on")
    await bo.act("pass")
    await cy.act("boost", target=0)
    assert (cy.waiting_for, total(cy)) == ([1, 2], NEVER)
    assert cy.clocks["window"]["can_hold_on"]


async def test_a_pause_stops_people_bots_and_timers(server):
    ann, bo, _ = await fight(server)
    await ann.ask("pause")
    await ann.ask("configure", timer="brisk")
    await ann.ask("stand_in", seat=2)
    await idle(bo)
    assert await bo.refused("act", prompt=bo.prompt["id"], action={"type": "pass"}) == "paused"
    assert (bo.table["match"]["paused"], bo.waiting_for) == (True, [1, 2])
    await ann.ask("pause", paused=False)
    await ann.until(lambda: ann.heard("resolved"))


@pytest.mark.parametrize(
    ("when", "window", "asked"),
    [
        (None, "fight", True),
        (None, "rumour", False),
        ("always", "rumour", True),
        ("concerned", "fight", False),
    ],
)
async def test_a_player_chooses_when_to_be_asked(server, when, window, asked):
    ann, bo, cy = await server.game(3, players=3)
    await cy.ask("ask_me", when="always")
    if when:
        await bo.ask("ask_me", when=when)
    await ann.act(window)
    assert (await bo.settle()).is_asked == asked
    await cy.act("boost", target=1)
    assert (await bo.settle()).is_asked


async def test_passing_for_the_rest_of_a_fight_lasts_for_that_fight(server):
    ann, bo, cy = await fight(server)
    await bo.ask("pass_rest")
    assert bo.table["passing_episode"] == bo.clocks["window"]["episode"]
    assert (await cy.settle()).table["passing_episode"] is None
    await cy.act("boost", target=0)
    assert cy.waiting_for == [2]
    await cy.act("pass")
    assert await bo.refused("pass_rest") == "stale"
    await ann.act("fight")
    assert ann.waiting_for == [1, 2]


async def test_one_who_passed_for_the_rest_is_asked_again_if_it_comes_to_concern_them(server):
    _, bo, cy = await fight(server)
    await bo.ask("pass_rest")
    await cy.act("boost", target=1)
    assert cy.waiting_for == [1, 2]
    await bo.ask("pass_rest")
    await cy.act("boost", target=1)
    assert cy.waiting_for == [2]


async def test_passing_for_the_rest_can_be_taken_back(server):
    _, bo, cy = await fight(server)
    await bo.ask("pass_rest")
    await bo.ask("pass_rest", passing=False)
    await cy.act("boost", target=0)
    assert cy.waiting_for == [1, 2]


async def test_a_bots_delay_follows_the_pace_and_never_a_secret(serve, deal, monkeypatch):
    """Ending a turn makes as many private events as the player's secret says."""
    now = timers.time.monotonic() + NEVER
    monkeypatch.setattr(timers, "time", SimpleNamespace(monotonic=lambda: now))
    server = await serve(beat={"slow": 2, "fast": 1})

    async def delay(secret, pace):
        game = new_game("toy", 2)
        game._state.secrets = [secret, secret]
        deal(game)
        [ann] = await server.game(1, players=2, pace=pace)
        await ann.act("end_turn")
        async with server.registry.visit(ann.code) as table:
            return round(table._timers.bots_due - now, 3)

    assert await delay(1, "fast") == await delay(7, "fast") == 2
    assert await delay(1, "slow") == 4


def test_bots_leave_time_to_read_a_card_that_is_put_on_the_stage():
    events = [ev.DoorOpened(0, "exam-owl"), ev.FightBegan(0, "exam-owl"), ev.CardsReceived(0, ())]
    assert beats_to_show(map(tell, events), MUNCHKIN.staged_events) == STAGED_BEATS + 1
