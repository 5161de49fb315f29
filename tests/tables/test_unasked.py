"""What a table never answers for a player, and the time that people get before bots."""

from types import SimpleNamespace

import pytest

from gamenight.games.munchkin.model import actions as act
from gamenight.tables.session import timers
from tests.games.munchkin.scenario import player
from tests.games.munchkin.scenario_shortcuts import fighting
from tests.support.server import NEVER
from tests.support.socket_client import idle
from tests.tables.munchkin_table import does, seated, waiting

KILLER = "walking-volcano"


async def test_a_fighter_who_passed_for_the_fight_is_still_offered_her_reroll(server, deal):
    table = fighting(KILLER, ann=player(level=5, races=["halfling"], hand=["elf"]), rolls=[4])
    table.bo.offers_help()
    ann, bo, cy = await seated(server, deal, table)
    await ann.ask("pass_rest")
    if any(action["type"] == "pass" for action in ann.prompt["actions"]):
        await ann.act("pass")
    await does(ann, "declare")
    for other in (bo, cy):
        await other.ask("pass_rest")
    if waiting(await ann.settle()) == "run":
        await does(ann, "run_from")
    assert (waiting(ann), ann.is_asked, ann.heard("died")) == ("roll", True, [])


async def test_a_counter_offer_is_never_refused_in_the_fighters_name(server, deal):
    table = fighting(KILLER)
    table.ann.asks_for_help(table.bo)
    ann, bo, _ = await seated(server, deal, table)
    await ann.ask("pass_rest")
    await does(bo, "offer_help")
    await bo.act("propose", treasures=2, helper_first=False)
    assert ((await ann.settle()).is_asked, ann.heard("offer_ended")) == (True, [])


async def test_a_helper_who_passed_on_a_win_is_asked_before_having_to_run(server, deal):
    table = fighting("bog-auditor", bo=player(level=6), cy=player(hand=["second-phase"]))
    table.bo.helps()
    table.ann.declares()
    ann, bo, cy = await seated(server, deal, table)
    await bo.ask("pass_rest")
    assert not bo.is_asked
    await does(cy, "play", card="second-phase")
    await does(ann, "declare")
    assert (await bo.settle()).is_asked


async def test_a_standing_pass_takes_no_curse(server, deal):
    table = fighting(
        "bog-auditor",
        ann=player(level=3),
        bo=player(level=6, carried=["pinch-of-salt"]),
        cy=player(hand=["slept-funny"]),
    )
    table.bo.helps()
    table.ann.declares()
    _, bo, cy = await seated(server, deal, table)
    await bo.ask("pass_rest")
    await does(cy, "play", card="slept-funny", target=1)
    assert (waiting(await bo.settle()), bo.is_asked) == ("curse", True)


async def test_a_standing_pass_never_lets_the_game_be_won(server, deal):
    table = fighting("bog-auditor", ann=player(level=9))
    table.ann.declares()
    _, bo, _ = await seated(server, deal, table)
    await bo.ask("pass_rest")
    assert bo.is_asked


async def test_no_timer_passes_a_players_own_roll(server, deal):
    table = fighting(KILLER, ann=player(level=5, races=["halfling"], hand=["elf"]), rolls=[4])
    while table.public.waiting.kind != "roll":
        table.ann.does(act.RunFrom) if table.ann.can(act.RunFrom) else table.window_closes()
    ann, *_ = await seated(server, deal, table, timer="brisk")
    await idle(ann)
    assert (waiting(await ann.settle()), ann.clocks["window"]["countdown"]) == ("roll", None)


async def test_the_timer_passes_for_those_asked_to_help_but_not_for_the_fighter(server, deal):
    table = fighting(KILLER)
    table.ann.asks_for_help()
    table.bo.offers_help(treasures=2)
    ann, *_ = await seated(server, deal, table, timer="brisk")
    await ann.until(lambda: ann.heard("offer_ended"))
    await idle(ann)
    assert [ended["target"] for ended in (await ann.settle()).heard("offer_ended")] == [2]


@pytest.fixture
def bots_wait(monkeypatch):
    """Stops the table's clock, and reads how long the bots have yet to wait."""
    now = timers.time.monotonic() + NEVER
    monkeypatch.setattr(timers, "time", SimpleNamespace(monotonic=lambda: now))

    async def read(server, person):
        async with server.registry.visit(person.code) as table:
            return round(table._timers.bots_due - now, 3)

    return read


def asking_everyone():
    table = fighting("bog-auditor", bo=player(level=6), cy=player(level=6))
    table.ann.asks_for_help(treasures=2)
    return table


async def test_a_bot_leaves_an_open_offer_until_the_people_have_answered(server, deal, bots_wait):
    ann, bo = await seated(server, deal, asking_everyone(), people=2)
    assert await bots_wait(server, ann) == 8
    await bo.ask("hold_on")
    assert await bots_wait(server, ann) == 16
    await bo.act("pass")
    assert await bots_wait(server, ann) == 0


async def test_a_bot_waits_while_a_friends_counter_offer_is_weighed(server, deal, bots_wait):
    table = asking_everyone()
    table.bo.offers_help(treasures=1)
    ann, _ = await seated(server, deal, table, people=2)
    assert await bots_wait(server, ann) == 8


async def test_a_bot_does_not_wait_for_nobody(server, deal, bots_wait):
    [alone] = await seated(server, deal, asking_everyone(), people=1)
    assert await bots_wait(server, alone) == 0
    ann, bo = await seated(server, deal, asking_everyone(), people=2)
    await ann.ask("stand_in", seat=1)
    assert await bots_wait(server, bo) == 0


async def test_a_bot_takes_the_offer_once_the_head_start_is_over(serve, deal):
    ann, _ = await seated(await serve(head_start=0.05), deal, asking_everyone(), people=2)
    await ann.until(lambda: ann.heard("helper_joined"))
    assert ann.heard("helper_joined")[0]["seat"] == 2


async def test_a_windows_timer_starts_once_what_led_to_it_has_been_shown(serve, deal, bots_wait):
    server = await serve(beat={"slow": 2}, window={"relaxed": 25})
    ann, *_ = await seated(server, deal, fighting(KILLER), pace="slow")
    await does(ann, "declare")
    assert ann.clocks["window"]["countdown"]["left"] == 27
