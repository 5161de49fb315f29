import asyncio

import pytest

from gamenight import to_data
from gamenight.engine.game import open_window
from gamenight.engine.remarks import TalkingBot
from gamenight.games import GAMES, loads
from tests.support.server import GAME_NAMES, every_game, position
from tests.support.socket_client import Client
from tests.support.toy_game import Boast, MildBot, Whisper


def asks_several(game):
    return open_window(game) and len(game.waiting_for) > 1


async def table_in_a_window(server, deal, game):
    """Four people, of whom those returned are being asked."""
    deal(position(game, asks_several))
    people = await server.lobby(4, game)
    for person in people:
        await person.ask("ask_me", when="always")
    await people[0].ask("start")
    return [person for person in people if (await person.settle()).is_asked]


def passing(client):
    return {"prompt": client.prompt["id"], "action": client.clocks["window"]["pass_action"]}


@every_game
async def test_people_and_bots_play_a_whole_game_and_all_see_the_same_end(server, game):
    ann, bo = await server.game(2, game)
    watcher = await server.watch(ann)
    await asyncio.gather(ann.play(), bo.play(), watcher.play())
    ends = [(one.update["move"], one.update["view"]["public"]) for one in (ann, bo, watcher)]
    assert ends[0] == ends[1] == ends[2]
    assert ann.prompt is None
    assert ann.table["match"]["over"]
    assert {refused["reason"] for refused in ann.received("refused")} <= {"stale", "game_over"}
    assert await ann.refused("act", prompt="", action={}) == "game_over"


@every_game
async def test_an_update_holds_the_engines_whole_view_and_its_actions(server, game):
    people = await server.game(4, game)
    stored = await server.stored(people[0].code)
    engine = loads(stored.state)
    for seat, person in enumerate(people):
        update = person.update
        assert (update["game"], update["seat"], update["move"]) == (game, seat, stored.move)
        assert update["view"] == to_data(engine.view(seat))
        assert (person.prompt or {}).get("actions", []) == to_data(engine.legal_actions(seat))
        assert person.is_asked == (seat in engine.waiting_for)


async def test_a_reload_returns_you_to_your_seat_with_the_whole_log(server):
    ann, bo = await server.game(2)
    await ann.act("end_turn")
    again = await (await bo.settle()).reload()
    assert (again.update["seat"], again.prompt, again.events) == (1, bo.prompt, bo.events)


async def test_a_phone_that_slept_is_sent_just_what_it_missed(server):
    ann, bo = await server.game(2)
    await ann.act("dawdle")
    seen = (await bo.settle()).update["move"]
    await bo.disconnect()
    await ann.act("end_turn")
    await bo.connect(since=seen)
    assert bo.update["since"] == seen
    assert bo.update["events"] == [{"type": "did", "player": 0, "what": "end_turn"}]


@pytest.mark.parametrize("since", [-7, 99, 10**30])
async def test_a_since_that_never_was_gets_the_whole_log(server, since):
    [ann] = await server.game(1)
    again = await Client(server, ann.code, ann.token).connect(since=since)
    assert (again.update["since"], again.events) == (-1, ann.events)


async def test_two_windows_of_one_player_stay_in_step(server):
    ann, bo = await server.game(2)
    other = await Client(server, ann.code, ann.token).connect()
    await other.act("dawdle")
    assert (await ann.settle()).prompt == other.prompt
    await other.disconnect()
    assert (await bo.settle()).table["people"][0]["connected"]


@every_game
async def test_a_restart_carries_on_mid_turn_with_nothing_forgotten(server, deal, game):
    first, *others = await table_in_a_window(server, deal, game)
    await first.ask("act", **passing(first))
    await first.ask("chat", text="back soon")
    before = [(await one.settle()).update for one in others]
    await server.restart()
    for one, update in zip(others, before, strict=True):
        assert await one.closed() == 1012
        again = await Client(server, one.code, one.token).connect()
        for field in ("move", "view", "prompt"):
            assert again.update[field] == update[field]
        assert (again.events, again.chat) == (one.events, ["back soon"])
    await again.ask("act", **passing(one))


async def test_a_double_tap_does_not_answer_the_next_question(server):
    [ann] = await server.game(1)
    tap = {"prompt": ann.prompt["id"], "action": {"type": "dawdle"}}
    await ann.send("act", **tap)
    await ann.send("act", **tap)
    await ann.settle()
    assert [message["type"] for message in ann.messages[-3:]] == ["update", "refused", "update"]
    assert ann.messages[-2]["reason"] == "stale"
    assert len(ann.heard("did")) == 1


async def test_a_tap_does_not_carry_over_into_a_rematch(server):
    [ann] = await server.game(1)
    tap = {"prompt": ann.prompt["id"], "action": {"type": "win"}}
    await ann.ask("act", **tap)
    await ann.ask("start")
    assert await ann.refused("act", **tap) == "stale"


@every_game
async def test_players_who_pass_together_all_count(server, deal, game):
    asked = await table_in_a_window(server, deal, game)
    taps = [passing(one) for one in asked]
    await asyncio.gather(*(one.ask("act", **tap) for one, tap in zip(asked, taps, strict=True)))
    assert (await asked[0].settle()).update["move"] == len(asked)


async def test_of_two_who_change_a_fight_together_one_is_told_why_not(server):
    ann, bo, cy = await server.game(3, players=3)
    await ann.act("fight")
    prompts = {one: (await one.settle()).prompt["id"] for one in (bo, cy)}
    for one, prompt in prompts.items():
        await one.send("act", prompt=prompt, action={"type": "boost", "target": 0})
    await asyncio.gather(bo.settle(), cy.settle())
    assert [one["reason"] for one in bo.received("refused") + cy.received("refused")] == ["stale"]
    assert (await ann.settle()).update["view"]["public"]["boosts"] == 1


async def test_a_pass_sent_before_a_change_does_not_count(server):
    ann, bo, cy = await server.game(3, players=3)
    await ann.act("fight")
    late = passing(await bo.settle())
    await cy.act("boost", target=0)
    assert await bo.refused("act", **late) == "stale"
    assert bo.is_asked


@every_game
async def test_nobody_wins_by_speed(server, deal, game):
    slow, *fast = await table_in_a_window(server, deal, game)
    prompt = slow.prompt
    for one in fast:
        await one.ask("act", **passing(one))
    assert (await slow.settle()).waiting_for == [slow.update["seat"]]
    assert slow.prompt == prompt


@every_game
async def test_a_connection_never_changes_an_outcome(server, deal, game):
    gone, stayer, *_ = await table_in_a_window(server, deal, game)
    before = await server.stored(gone.code)
    await gone.disconnect()
    assert (await stayer.settle()).update["move"] == before.move
    await gone.connect()
    assert (await server.stored(gone.code)).state == before.state


async def test_a_wrong_act_is_refused_with_its_reason(server):
    ann, bo = await server.lobby(2)
    assert await ann.refused("act", prompt="", action={}) == "no_game"
    await ann.ask("start")
    prompt, win = ann.prompt["id"], {"type": "win"}
    for action in ({}, {"type": "pass"}, {"type": "win", "extra": 1}, {"type": ["win"]}):
        assert await ann.refused("act", prompt=prompt, action=action) == "illegal"
    assert await bo.refused("act", prompt=prompt, action=win) == "stale"
    assert await bo.refused("act", prompt=prompt.replace(".0.", ".1.", 1), action=win) == (
        "not_your_turn"
    )
    for seat in (0, 2, -3, 4):
        assert await bo.refused("act", prompt=prompt, action=win, seat=seat) == "not_seated"
    await ann.act("win")


async def test_a_bot_is_told_what_its_seat_may_know_and_nothing_else(server, monkeypatch):
    turns = []

    def choose(bot, view, actions):
        turns.append((view.seat, view.private.secret, list(bot.seen)))
        return actions[0]

    monkeypatch.setattr(MildBot, "choose", choose)
    [ann] = await server.game(1, players=2)
    await ann.act("end_turn")
    await ann.until(lambda: ann.is_asked)
    await server.restart()
    await (await ann.connect()).act("end_turn")
    await ann.until(lambda: ann.is_asked)
    (seat, secret, first), (_, _, second) = turns
    assert (seat, secret) == (1, 2)
    assert second[: len(first)] == first
    assert {event.seat for event in second if isinstance(event, Whisper)} == {1}


async def test_bots_pass_together(server):
    [ann] = await server.game(1)
    await ann.act("fight")
    await ann.until(lambda: ann.heard("resolved"))
    assert [update["move"] for update in ann.received("update")] == [0, 1, 4]


async def test_a_remark_reaches_everyone_and_bots_answer_it(server):
    ann, bo = await server.game(2, players=3)
    prompt = ann.prompt
    await bo.ask("say", remark={"type": "boast", "claim": 2, "speaker": 0})
    assert (await ann.settle()).heard("boast") == [to_data(Boast(speaker=1, claim=2))]
    assert ann.prompt == prompt
    assert await bo.refused("say", remark={"type": "boast", "claim": 3}) == "illegal"
    await ann.act("end_turn")
    await bo.act("end_turn")
    await ann.until(lambda: to_data(Boast(speaker=2, claim=9)) in ann.events)


async def test_a_hint_is_for_the_asker_alone_and_plays_nothing(server):
    ann, bo = await server.game(2)
    [hint] = await ann.ask("want_hint")
    wanted = {"prompt": ann.prompt["id"], "action": {"type": "end_turn"}, "reason": "mild"}
    assert hint == {"type": "hint", **wanted}
    assert await bo.refused("want_hint") == "not_your_turn"
    assert (bo.received("hint"), bo.update["move"]) == ([], 0)


@every_game
async def test_a_hint_can_be_played_and_explained_or_is_clearly_not_offered(server, game):
    definition, people = GAMES[game], await server.game(4, game)
    asked = next(person for person in people if person.is_asked)
    if not issubclass(definition.bot("casual"), TalkingBot):
        assert await asked.refused("want_hint") == "illegal"
        return
    [hint] = await asked.ask("want_hint")
    assert definition.words("en").say(f"why-{hint['reason']}", **hint["action"])
    await asked.ask("act", prompt=hint["prompt"], action=hint["action"])


@pytest.mark.parametrize(
    "game", ["toy", *(game for game in GAME_NAMES if GAMES[game].remark_types)]
)
async def test_every_kind_of_remark_on_offer_can_be_made_and_is_kept(server, game):
    ann, bo, *_ = await server.game(4, game)
    view = loads((await server.stored(ann.code)).state).view(0)
    remarks = {type(one): to_data(one) for one in GAMES[game].possible_remarks(view)}.values()
    for remark in remarks:
        await ann.ask("say", remark=remark)
    assert remarks
    assert (await bo.reload()).events[-len(remarks) :] == list(remarks)
