"""Every release opens the files of every earlier one: see scripts/make_release_fixtures.py."""

import json
import lzma
import random
from pathlib import Path

import pytest

import gamenight
from gamenight.games import BOXES
from gamenight.tables.replays import read_replay
from tests.conformance.play import decisions
from tests.server.client import Client

RELEASES = sorted(Path(__file__).with_name("releases").iterdir())


def tables(*stages):
    return pytest.mark.parametrize(
        ("release", "table"),
        [
            pytest.param(release, table, id=f"{release.name}-{table['game']}-{table['stage']}")
            for release in RELEASES
            for table in map(json.loads, (release / "tables.jsonl").read_text("utf-8").splitlines())
            if table["stage"] in stages
        ],
    )


def unpacked(file):
    return lzma.decompress(file.read_bytes())


def holds(new, old):
    """Fields may have been added since."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], part) for name, part in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.fixture
async def host(serve, tmp_path, release, table):
    database = tmp_path / "old.sqlite3"
    database.write_bytes(unpacked(release / "database.xz"))
    host = await Client(await serve(database), table["code"], table["token"]).connect()
    assert (host.names[0], host.chat) == ("小白", ["你好"])
    return host


@tables("lobby")
async def test_an_old_lobby_can_be_joined_and_started(host):
    guest = await host.server.join(host, "Bo")
    await host.ask("start")
    assert (await guest.settle()).update["seat"] == 1


@tables("running")
async def test_an_old_game_is_as_it_was_left_and_is_played_to_its_end(host, table):
    assert holds(host.update, {field: table[field] for field in ("game_id", "move", "view")})
    await host.play()
    assert len((await host.server.replay(host))["moves"]) == host.update["move"] + 1


@tables("finished")
async def test_an_old_finished_table_has_the_same_replay_and_a_rematch(host, release, table):
    assert holds(host.update["view"], table["view"])
    replay = json.loads(unpacked(release / f"{table['game']}.replay.xz"))
    assert holds(await host.server.replay(host), replay)
    await host.ask("start")
    assert host.update["game_id"] != table["game_id"]


@tables("running")
def test_an_old_saved_game_plays_on(release, table):
    game = gamenight.loads((release / f"{table['game']}.save").read_bytes())
    assert holds(gamenight.to_data(game.view(0)), table["view"])
    for seat, action in decisions(game, random.Random(0)):
        game.apply(seat, action)
    assert game.is_over


@tables("finished")
def test_an_old_replay_file_can_be_told(release, table):
    replay = read_replay(unpacked(release / f"{table['game']}.replay.xz"))
    words = BOXES[replay.game].words("en", ["A", "B", "C", "D"])
    events = [json.loads(bytes(told.event)) for move in replay.moves for told in move.events]
    lines = [words.term("event", event) for event in events]
    assert any(lines)
    assert list(replay.moves[-1].frame.winners) == table["view"]["winners"]
