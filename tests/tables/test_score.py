"""A table's score and name outlast its games."""

import dataclasses

import pytest

from gamenight.games import GAMES
from gamenight.games.deeds import Deeds, Honour
from gamenight.storage import StorageError
from gamenight.tables.match import scoring
from gamenight.tables.model.records import PAST_GAMES_LISTED, read_record
from tests.support.server import every_game
from tests.support.socket_client import Client
from tests.support.toy_game import TOY


@pytest.fixture
def tell_deeds(server, monkeypatch):
    return lambda tell: monkeypatch.setitem(GAMES, "toy", dataclasses.replace(TOY, tell_deeds=tell))


def standings(client):
    return {
        one["who"]["name"] or one["who"]["character"]: (one["games"], one["wins"], one["streak"])
        for one in client.table["score"]["standings"]
    }


async def first_seat_wins(host, winner=None):
    await host.ask("start")
    await (winner or host).act("win")
    await host.settle()


async def test_wins_and_streaks_outlast_rematches_and_a_restart(server):
    ann, bo = await server.lobby(2, players=3)
    assert ann.table["score"] is None
    await first_seat_wins(ann)
    await first_seat_wins(ann)
    assert standings(ann) == {"Ann": (2, 2, 2), "Bo": (2, 0, 0), "cat": (2, 0, 0)}
    await server.restart()
    ann, bo = [await Client(server, one.code, one.token).connect() for one in (ann, bo)]
    await ann.ask("move_seat", seat=1, to=0)
    await ann.ask("move_seat", seat=2, to=1)
    await first_seat_wins(ann, bo)
    await ann.ask("back_to_lobby")
    score = ann.table["score"]
    assert standings(ann) == {"Ann": (3, 2, 0), "Bo": (3, 1, 1), "cat": (3, 0, 0)}
    assert [one["best_streak"] for one in score["standings"]] == [2, 1, 0]
    assert [one["winners"][0]["name"] for one in score["results"]] == ["Ann", "Ann", "Bo"]
    assert [one["id"] for one in score["results"]] == [one["id"] for one in ann.table["past_games"]]


async def test_players_who_share_a_phone_keep_their_scores_when_they_swap_names(server):
    [ann] = await server.lobby(1, players=2)
    await ann.ask("share_device", name="Bo")
    await first_seat_wins(ann)
    for seat, name in [(0, "Cy"), (1, "Ann"), (0, "Bo")]:
        await ann.ask("edit_seat", seat=seat, name=name)
    assert standings(ann) == {"Bo": (1, 1, 1), "Ann": (1, 0, 0)}
    assert ann.table["score"]["results"][0]["winners"][0]["name"] == "Bo"
    await ann.ask("move_seat", seat=1, to=0)
    await first_seat_wins(ann)
    assert standings(ann) == {"Bo": (2, 1, 0), "Ann": (2, 1, 1)}


async def test_a_score_waits_for_its_player_and_not_for_the_next_in_their_seat(server):
    ann, _ = await server.lobby(2, players=3)
    await first_seat_wins(ann)
    await ann.ask("remove_seat", seat=1)
    await server.join(ann, "Cy")
    await first_seat_wins(ann)
    await server.join(ann, "Bo")
    await first_seat_wins(ann)
    games = {name: played for name, (played, _, _) in standings(ann).items()}
    assert games == {"Ann": 3, "Bo": 2, "Cy": 2, "cat": 2}


async def test_a_game_counts_for_whoever_took_a_seat_over(server):
    [ann] = await server.game(1, players=2)
    bo = await server.join(ann, "Bo")
    await ann.ask("give_seat", seat=1, person=bo.table["you"])
    await ann.act("win")
    await ann.ask("edit_seat", seat=1, name="Bob")
    assert standings(ann) == {"Ann": (1, 1, 1), "Bob": (1, 0, 0)}


async def test_a_game_that_the_host_ended_counts_for_nobody(server, tell_deeds):
    tell_deeds(lambda events, game: Deeds(ordinary=[Honour(0, "keen")]))
    [ann] = await server.lobby(1)
    await first_seat_wins(ann)
    before = ann.table["score"]
    await ann.ask("start")
    assert ann.table["score"] is None, "the messages of a running game stay small"
    await ann.ask("back_to_lobby")
    assert ann.table["score"] == before
    ended = await server.call("GET", f"/api/replays/{ann.table['past_games'][-1]['id']}")
    assert ended["honours"] == []


async def test_the_score_is_stored_with_the_last_move_or_not_at_all(server, faults, monkeypatch):
    ann, _ = await server.game(2)
    changes, commit = [], server.store.commit

    async def fail_at_first(change):
        changes.append(change)
        if len(changes) == 1:
            raise StorageError("the disk is full")
        await commit(change)

    monkeypatch.setattr(server.store, "commit", fail_at_first)
    assert await ann.refused("act", prompt=ann.prompt["id"], action={"type": "win"}) == "storage"
    assert faults.take()
    await ann.act("win")
    _, last = changes
    assert last.moves
    assert read_record(last.record).score.games == ann.table["score"]["games"] == 1


async def test_an_ordinary_move_neither_stores_nor_sends_the_score(server, monkeypatch):
    ann, _ = await server.lobby(2)
    await first_seat_wins(ann)
    await ann.ask("start")
    changes, commit = [], server.store.commit
    monkeypatch.setattr(server.store, "commit", lambda one: changes.append(one) or commit(one))
    await ann.act("dawdle")
    assert [change.record for change in changes] == [None]
    assert "table" not in ann.update


async def test_attacks_add_up_by_player_and_not_by_seat(server, tell_deeds):
    tell_deeds(lambda events, game: Deeds(attacks=[(0, 1), (0, 1), (1, 0), (2, 0)]))
    ann, bo = await server.lobby(2, players=3)
    await first_seat_wins(ann)
    await first_seat_wins(ann)
    await ann.ask("move_seat", seat=1, to=0)
    await first_seat_wins(ann, bo)
    score = ann.table["score"]
    names = {one["who"]["id"]: one["who"]["name"] for one in score["standings"]}
    told = [(names[one["by"]], names[one["victim"]], one["count"]) for one in score["rivalries"]]
    assert told == [("Ann", "Bo", 5)]


async def test_the_score_stays_small_however_many_come_and_go(server, tell_deeds, monkeypatch):
    monkeypatch.setattr(scoring, "STANDINGS_KEPT", 4)
    tell_deeds(lambda events, game: Deeds(attacks=[(0, 1), (1, 0)]))
    [ann] = await server.lobby(1, players=2)
    for number in range(PAST_GAMES_LISTED + 3):
        await ann.ask("share_device", name=f"Guest {number}")
        await first_seat_wins(ann)
        await ann.ask("remove_seat", seat=1)
    score = read_record((await server.stored(ann.code)).record).score
    assert list(standings(ann)) == ["Ann", "Guest 22", "Guest 21", "Guest 20"]
    assert (score.games, len(score.results)) == (23, PAST_GAMES_LISTED + 1)
    assert (len(score.attacks["toy"]), len(score.attacks["toy"][0])) == (4, 3)


async def test_a_fault_in_the_honours_does_not_keep_a_game_from_ending(server, tell_deeds, faults):
    tell_deeds(lambda events, game: 1 / 0)
    [ann] = await server.lobby(1)
    await first_seat_wins(ann)
    assert (standings(ann)["Ann"], len(faults.take())) == ((1, 1, 1), 1)


@every_game
async def test_a_game_is_told_from_all_of_its_events_and_adds_to_another_games_score(
    server, game, monkeypatch
):
    told, definition = [], GAMES[game]

    def tell(events, finished):
        told.extend(events)
        return definition.tell_deeds(events, finished)

    monkeypatch.setitem(GAMES, game, dataclasses.replace(definition, tell_deeds=tell))
    [ann] = await server.game(1, game)
    await ann.play()
    replay, honours = await server.replay(ann), ann.table["score"]["honours"]
    assert len(told) == sum(len(move["events"]) for move in replay["moves"])
    assert [honour["seat"] for honour in honours] == [0, 1, 2, 3]
    assert replay["honours"] == honours
    won = 0 in ann.update["view"]["winners"]
    await ann.ask("configure", game="toy")
    await first_seat_wins(ann)
    assert standings(ann)["Ann"] == (2, 1 + won, 1 + won)


async def test_the_host_names_the_table(server):
    ann, bo = await server.game(2)
    assert ann.table["name"] is None
    assert await bo.refused("configure", name="Mine") == "not_host"
    for bad in (" \u200b", "x" * 25):
        assert await ann.refused("configure", name=bad) == "bad_name"
    await ann.ask("configure", name=" \u202e週五\n<b>團 ")
    await server.restart()
    ann = await Client(server, ann.code, ann.token).connect()
    assert ann.table["name"] == "週五 <b>團"
    await ann.ask("configure", name="")
    assert ann.table["name"] is None
