"""Slow work is done once, and never in the process that serves the tables."""

import asyncio
import threading

import pytest

from gamenight.games.munchkin.packs import load
from gamenight.server.routes import games
from gamenight.tables.runtime.worker_pool import Pool
from gamenight.words import LANGUAGES
from tests.support.pack_upload import upload
from tests.support.server import GAME_NAMES
from tests.support.socket_client import Client

HATS = b"kind,name,bonus\n" + b"".join(b"item,Slow Hat %d,+1\n" % n for n in range(30))


@pytest.fixture
def worded(monkeypatch):
    """The threads of this process on which cards are put into words."""
    threads, faces_of = [], load.faces_of

    def noting(*arguments):
        threads.append(threading.current_thread())
        return faces_of(*arguments)

    monkeypatch.setattr(load, "faces_of", noting)
    return threads


@pytest.fixture
def jobs(monkeypatch):
    """What is given to worker processes."""
    given, run = [], Pool.run
    monkeypatch.setattr(Pool, "run", lambda pool, *job: given.append(job) or run(pool, *job))
    return given


async def game_after_a_restart(server):
    ann = await server.host("munchkin", 3, pace="slow")
    _, pack = await upload(server, ann, HATS)
    await ann.ask("start")
    await server.restart()
    load.faces.cache_clear()
    return await Client(server, ann.code, ann.token).connect(), pack["id"]


async def test_a_pack_is_worded_once_by_a_worker_for_six_phones_and_the_replay(
    server, worded, jobs
):
    ann, pack_id = await game_after_a_restart(server)
    jobs.clear()
    path = f"/api/tables/{ann.code}/packs/{pack_id}"
    fetched = await asyncio.gather(*(server.call("GET", path) for _ in range(6)))
    await ann.ask("back_to_lobby")
    replay = await server.call("GET", f"/api/replays/{ann.table['past_games'][0]['id']}")
    assert len(replay["cards"]) == 30
    assert fetched == [{"cards": replay["cards"]}] * 6
    assert (worded, len(jobs)) == ([], 1)


async def test_without_a_worker_a_game_still_ends_off_the_event_loop(server, worded, monkeypatch):
    ann, _ = await game_after_a_restart(server)
    worded.clear()
    monkeypatch.setattr(Pool, "run", lambda *_: asyncio.sleep(0))
    await ann.ask("back_to_lobby")
    [thread] = worded
    assert thread is not threading.current_thread()


async def test_all_that_a_first_page_needs_is_made_before_the_server_answers(serve):
    games._prepared.cache_clear()
    server = await serve()
    made = games._prepared.cache_info().misses
    paths = ["games", *(f"games/{game}/cards" for game in GAME_NAMES)]
    for folder in ["", *(f"games/{game}/" for game in GAME_NAMES)]:
        paths += [f"{folder}words/{language}" for language in LANGUAGES]
    for path in paths:
        assert (await server.request("GET", f"/api/{path}")).status == 200
    assert games._prepared.cache_info().misses == made
