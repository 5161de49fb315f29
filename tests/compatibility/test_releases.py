"""A release's databases open, and their tables and replays are as they were left."""

import json
import random
import subprocess

import pytest

import gamenight
from gamenight.games import GAMES
from gamenight.tables.match.move_log import with_defaults
from gamenight.tables.match.replays import read_replay
from scripts.release_files.formats import holds
from tests.support.postgres import program
from tests.support.random_play import decisions
from tests.support.releases import RELEASES, data_in, unpacked
from tests.support.socket_client import Client


def tables(stage, prefixes=("", "postgres-")):
    """A prefix begins the names of one database's files."""
    return pytest.mark.parametrize(
        ("release", "prefix", "table"),
        [
            pytest.param(release, prefix, table, id=f"{release.name}-{prefix}{table['game']}")
            for release in RELEASES
            for prefix in prefixes
            for table in map(
                json.loads, (release / f"{prefix}tables.jsonl").read_bytes().splitlines()
            )
            if table["stage"] == stage
        ],
    )


@pytest.fixture
def database(request, tmp_path, release, prefix):
    backup = tmp_path / "old"
    backup.write_bytes(unpacked(release / f"{prefix}database.xz"))
    if not prefix:
        return backup
    url = request.getfixturevalue("postgres_database")
    subprocess.run([program("pg_restore"), "--no-owner", f"--dbname={url}", backup], check=True)
    return url


@pytest.fixture
async def host(serve, database, table):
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
    assert (host.table["score"]["games"], len(host.table["score"]["honours"])) == (
        1,
        len(host.players),
    )
    assert len((await host.server.replay(host))["moves"]) == host.update["move"] + 1


@tables("finished")
async def test_an_old_finished_table_has_the_same_replay_and_a_rematch(
    host, release, prefix, table
):
    assert holds(host.update["view"], table["view"])
    replay = data_in(release / f"{prefix}{table['game']}.replay.xz")
    assert holds(await host.server.replay(host), replay)
    await host.ask("start")
    assert host.update["game_id"] != table["game_id"]
    await host.ask("back_to_lobby")
    assert (host.table["score"], host.table["name"]) == (None, None)


@tables("running", prefixes=[""])
def test_an_old_saved_game_plays_on(release, prefix, table):
    game = gamenight.loads((release / f"{table['game']}.save").read_bytes())
    assert holds(gamenight.to_data(game.view(0)), table["view"])
    for seat, action in decisions(game, random.Random(0)):
        game.apply(seat, action)
    assert game.is_over


@tables("finished", prefixes=[""])
def test_an_old_replay_file_can_be_told(release, prefix, table):
    replay = read_replay(unpacked(release / f"{table['game']}.replay.xz"))
    words = GAMES[replay.game].words("en", ["A", "B", "C", "D"])
    stored = [told for move in replay.moves for told in move.events]
    filled = with_defaults(stored, GAMES[replay.game].event_types)
    events = [json.loads(bytes(told.event)) for told in filled]
    lines = [words.term("event", event) for event in events]
    assert any(lines)
    assert list(replay.moves[-1].frame.winners) == table["view"]["winners"]
