"""A release's databases open, and their tables and replays are as they were left."""

import asyncio
import hashlib
import json
import random
import subprocess

import pytest

import gamenight
from gamenight.games import GAMES
from gamenight.storage import move_to_postgres
from gamenight.tables.match.move_log import with_defaults
from gamenight.tables.match.replays import read_replay
from scripts.release_files.formats import holds
from tests.support.postgres import program
from tests.support.random_play import decisions
from tests.support.releases import RELEASES, data_in, unpacked
from tests.support.socket_client import Client

PREFIXES = {"sqlite": "", "postgres": "postgres-", "moved": ""}
"""How the names of each database's files begin. `moved` goes from SQLite to PostgreSQL."""


def tables(stage, kinds=("sqlite", "postgres", "moved")):
    return pytest.mark.parametrize(
        ("release", "kind", "table"),
        [
            pytest.param(release, kind, table, id=f"{release.name}-{kind}-{table['game']}")
            for release in RELEASES
            for kind in kinds
            for table in map(
                json.loads, (release / f"{PREFIXES[kind]}tables.jsonl").read_bytes().splitlines()
            )
            if table["stage"] == stage
        ],
    )


@pytest.fixture
def old_database(request, tmp_path, release, kind):
    backup = tmp_path / "old"
    backup.write_bytes(unpacked(release / f"{PREFIXES[kind]}database.xz"))
    if kind != "postgres":
        return backup
    url = request.getfixturevalue("postgres_database")
    subprocess.run([program("pg_restore"), "--no-owner", f"--dbname={url}", backup], check=True)
    return url


@pytest.fixture
async def host(request, serve, old_database, kind, table):
    database = old_database
    if kind == "moved":
        database = request.getfixturevalue("postgres_database")
        await asyncio.to_thread(move_to_postgres, str(old_database), database)
    host = await Client(await serve(database), table["code"], table["token"]).connect()
    assert (host.names[0], host.chat) == ("小白", ["你好"])
    assert holds(host.table, table.get("table", {}))
    for address, digest in table.get("pictures", {}).items():
        async with host.server.http.get(f"{host.server.url}/{address}") as picture:
            assert hashlib.sha256(await picture.read()).hexdigest() == digest
    return host


@tables("lobby")
async def test_an_old_lobby_can_be_joined_and_started(host):
    guest = await host.server.join(host, "Bo")
    await host.ask("start")
    assert (await guest.settle()).update["seat"] == 1


@tables("running")
async def test_an_old_game_is_as_it_was_left_and_is_played_to_its_end(host, table):
    opened = host.received("update")[0]  # Bots that were waited for play on once the host is back.
    assert holds(opened, {field: table[field] for field in ("game_id", "move", "view")})
    await host.play()
    assert (host.table["score"]["games"], len(host.table["score"]["honours"])) == (
        1,
        len(host.players),
    )
    assert len((await host.server.replay(host))["moves"]) == host.update["move"] + 1


@tables("finished")
async def test_an_old_finished_table_has_the_same_replay_and_a_rematch(host, release, kind, table):
    assert holds(host.update["view"], table["view"])
    replay = data_in(release / f"{PREFIXES[kind]}{table['game']}.replay.xz")
    assert holds(await host.server.replay(host), replay)
    await host.ask("start")
    assert host.update["game_id"] != table["game_id"]
    await host.ask("back_to_lobby")
    kept = table.get("table", {"score": None, "name": None})
    assert holds(host.table, {field: kept[field] for field in ("score", "name")})


@tables("running", kinds=["sqlite"])
def test_an_old_saved_game_plays_on(release, kind, table):
    game = gamenight.loads((release / f"{table['game']}.save").read_bytes())
    assert holds(gamenight.to_data(game.view(0)), table["view"])
    for seat, action in decisions(game, random.Random(0)):
        game.apply(seat, action)
    assert game.is_over


@tables("finished", kinds=["sqlite"])
def test_an_old_replay_file_can_be_told(release, kind, table):
    replay = read_replay(unpacked(release / f"{table['game']}.replay.xz"))
    words = GAMES[replay.game].words("en", ["A", "B", "C", "D"])
    stored = [told for move in replay.moves for told in move.events]
    filled = with_defaults(stored, GAMES[replay.game].event_types)
    events = [json.loads(bytes(told.event)) for told in filled]
    lines = [words.term("event", event) for event in events]
    assert any(lines)
    assert list(replay.moves[-1].frame.winners) == table["view"]["winners"]
