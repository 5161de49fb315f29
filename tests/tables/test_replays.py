import json

import pytest

from gamenight.games import GAMES
from gamenight.tables.match.replays import ReplayError, read_replay
from tests.support.server import every_game
from tests.support.toy_game import ToyRules


def views(replay, seat):
    """A seat's view after each move, as docs/protocol.md says to rebuild it."""
    public = private = None
    for move in replay["moves"]:
        frame = move["frame"]
        public, private = frame["public"] or public, frame["private"][seat] or private
        parts = {"public": public, "private": private}
        yield {
            "seat": seat,
            "waiting_for": frame["waiting_for"],
            "winners": frame["winners"],
        } | parts


async def test_there_is_no_replay_while_the_game_runs(server):
    [ann] = await server.game(1)
    await ann.ask("pause")
    for game_id in (ann.update["game_id"], "0" * 20, "%27%00"):
        assert await server.refusal("GET", f"/api/replays/{game_id}") == (404, "no_replay")


@every_game
async def test_a_replay_holds_all_that_was_shown_and_every_hand(server, game):
    [ann] = await server.game(1, game)
    await ann.play()
    replay = await server.replay(ann)
    assert (replay["format"], replay["version"], replay["game"]) == ("gamenight-replay", 1, game)
    assert [player["name"] for player in replay["players"]] == ["Ann", None, None, None]
    rebuilt = list(views(replay, 0))
    assert all(rebuilt[update["move"]] == update["view"] for update in ann.received("update"))
    told = [told for move in replay["moves"] for told in move["events"]]
    assert [one["event"] for one in told if one["to"] in ("all", 0)] == ann.events
    assert {one["to"] for one in told} >= {"all", 0, 1, 2, 3}


async def test_a_later_change_of_rules_cannot_change_a_replay(server, monkeypatch):
    [ann] = await server.game(1)
    await ann.act("win")
    replay = await server.replay(ann)
    await server.restart()
    for rule in ("set_up", "apply", "waiting_for", "public_view", "private_view"):
        monkeypatch.setattr(ToyRules, rule, None)
    monkeypatch.delitem(GAMES, "toy")
    assert await server.replay(ann) == replay


async def test_a_finished_game_is_packed_and_can_still_be_caught_up_on(server):
    ann, bo = await server.game(2)
    await ann.act("dawdle")
    await ann.act("win")
    await server.restart()
    assert await server.store.moves(ann.update["game_id"]) == []
    await bo.connect(since=1)
    assert bo.update["events"] == [{"type": "did", "player": 0, "what": "win"}]
    assert bo.update["over"]


async def test_the_host_ends_a_game_and_it_has_a_replay_as_far_as_it_went(server):
    ann, bo = await server.game(2)
    await ann.act("dawdle")
    await ann.ask("back_to_lobby")
    assert (await bo.settle()).messages[-1]["type"] == "lobby"
    [past] = bo.table["past_games"]
    replay = await server.call("GET", f"/api/replays/{past['id']}")
    assert [move["frame"]["waiting_for"] for move in replay["moves"]] == [[0], [0]]


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ({"format": "gamenight-replay", "version": 2}, "version 2.*upgrade"),
        ({"format": "gamenight-replay", "version": 0}, "damaged"),
        ({"format": "gamenight-replay", "version": 1}, "damaged"),
        ({"format": "gamenight-save", "version": 1}, "not a replay"),
        ([], "not a replay"),
    ],
)
def test_what_is_not_a_replay_of_a_known_version_is_refused_clearly(data, complaint):
    with pytest.raises(ReplayError, match=complaint):
        read_replay(json.dumps(data).encode())
