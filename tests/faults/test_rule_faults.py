"""An exception in rules or in a bot. Each is reproduced from its line in the log alone."""

import json

import msgspec
import pytest

import gamenight
from gamenight.server.monitoring.logs import JsonLines
from gamenight.tables.registry import TableRegistry
from gamenight.tables.session.broadcast import Broadcaster
from tests.support.socket_client import Client, eventually
from tests.support.toy_game import TOY, Did, MildBot, Resolved, ToyRules, Whisper


class Planted(Exception):
    pass


def logged(record):
    return json.loads(JsonLines().format(record))


def replayed(line):
    game = gamenight.new_game(**line["deal"]) if "deal" in line else gamenight.loads(line["save"])
    for seat, data in line.get("actions", []):
        [action] = [one for one in game.legal_actions(seat) if gamenight.to_data(one) == data]
        game.apply(seat, action)
    return game


def fault_after(monkeypatch, rule, condition):
    real = getattr(ToyRules, rule)

    def faulty(rules, state, *arguments):
        result = real(rules, state, *arguments)
        if condition(state):
            raise Planted
        return result

    monkeypatch.setattr(ToyRules, rule, faulty)


@pytest.mark.parametrize("rule", ["apply", "public_view", "legal_actions"])
async def test_a_fault_in_the_rules_leaves_the_last_good_state_and_touches_no_other_table(
    server, faults, monkeypatch, rule
):
    (ann, bo), [other] = await server.game(2), await server.game(1)
    fault_after(monkeypatch, rule, lambda state: state.turn == 1)
    await ann.act("dawdle")
    before = ann.update
    assert (
        await ann.refused("act", prompt=ann.prompt["id"], action={"type": "end_turn"}) == "internal"
    )
    assert (ann.update["view"], ann.prompt) == (before["view"], before["prompt"])
    assert (await bo.settle()).update["move"] == 1

    [line] = map(logged, faults.take())
    assert line["game_id"] == ann.update["game_id"]
    assert "Planted" in line["traceback"]
    with pytest.raises(Planted):
        (game := replayed(line)).legal_actions(game.view(None).waiting_for[0])
    await other.act("win")
    await ann.act("win")


async def test_a_fault_in_the_deal_is_logged_with_its_seed(server, faults, monkeypatch):
    def set_up(rules, players, options, chance, events):
        raise Planted(repr(chance))

    ann = await server.host()
    monkeypatch.setattr(ToyRules, "set_up", set_up)
    assert await ann.refused("start") == "internal"
    [record] = faults.take()
    with pytest.raises(Planted) as again:
        replayed(logged(record))
    assert again.value.args == record.exc_info[1].args


async def test_a_bots_fault_is_logged_with_all_it_knew_and_the_game_goes_on(
    server, faults, monkeypatch
):
    def choose(bot, view, actions):
        luck = bot.random.random()
        if bot.seen[-2:] == [Resolved(0), Did(0, "end_turn")]:
            raise Planted(view, bot.seen, luck)
        return actions[0]

    monkeypatch.setattr(MildBot, "choose", choose)
    [ann] = await server.game(1, players=2)
    await ann.act("fight")
    await ann.until(lambda: ann.is_asked)
    await ann.act("end_turn")
    await ann.until(lambda: ann.update["move"] > 3)
    [record] = faults.take()
    line = logged(record)
    game, seat, seed = replayed(line), line["bot"]["seat"], line["bot"]["seed"]
    bot = TOY.bot(line["bot"]["level"])(seat, seed)
    bot.observe(msgspec.convert(line["bot"]["events"], list[Did | Resolved | Whisper]))
    with pytest.raises(Planted) as again:
        bot.choose(game.view(seat), game.legal_actions(seat))
    assert again.value.args == record.exc_info[1].args


def raises(*arguments):
    raise Planted


@pytest.mark.parametrize(
    ("method", "broken"),
    [
        ("__init__", raises),
        ("observe", raises),
        ("remark", raises),
        ("choose", lambda *arguments: object()),
    ],
)
async def test_a_bot_that_never_works_still_cannot_stop_a_game(
    server, faults, monkeypatch, method, broken
):
    monkeypatch.setattr(MildBot, method, broken)
    [ann] = await server.game(1, players=2)
    await ann.act("end_turn")
    await ann.until(lambda: ann.update["move"] > 1)
    await ann.ask("back_to_lobby")
    assert logged(faults.take()[0])["bot"]["seat"] == 1


async def test_when_the_rules_fault_whatever_a_bot_does_the_table_is_told_and_can_be_ended(
    server, faults, monkeypatch
):
    [ann] = await server.game(1, players=2)
    fault_after(monkeypatch, "apply", lambda state: state.question > 1)
    await ann.act("end_turn")
    await eventually(lambda: len(faults.records) >= 3)
    assert [one["reason"] for one in (await ann.settle()).received("refused")] == ["internal"]
    await ann.ask("back_to_lobby")
    faults.take()


async def test_a_fault_in_a_route_is_a_refusal_like_any_other(server, faults, monkeypatch):
    monkeypatch.setattr(TableRegistry, "replay", raises)
    assert await server.refusal("GET", "/api/replays/abc") == (500, "internal")
    assert len(faults.take()) == 1


async def test_a_fault_after_a_change_is_stored_is_not_a_refusal(server, faults, monkeypatch):
    ann = await server.host()

    async def fault_once(*arguments):
        monkeypatch.setattr(Broadcaster, "show_table", show_table)
        raise Planted

    show_table = Broadcaster.show_table
    monkeypatch.setattr(Broadcaster, "show_table", fault_once)
    seat = await server.call("POST", f"/api/tables/{ann.code}/seats", {"name": "Bo"})
    await ann.closed()
    assert (await Client(server, ann.code, seat["token"]).connect()).names[:2] == ["Ann", "Bo"]
    assert [record.exc_info[0] for record in faults.take()] == [Planted]
