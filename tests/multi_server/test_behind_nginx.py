"""Two server processes, PostgreSQL and nginx with TLS under a sub-path, as the manual has them."""

import asyncio
import random
from contextlib import AsyncExitStack, suppress
from types import SimpleNamespace

import aiohttp
import pytest

from scripts.crash_test import play_out, seat_people, server_process
from tests.browser.support.device import Device
from tests.browser.support.server_and_browser import HOST, chromium
from tests.support.nginx import nginx, recipe
from tests.support.postgres import free_port
from tests.support.server import read_metric
from tests.support.socket_client import eventually

RECOVERY_SECONDS = 10
A_FEW_ROUNDS = 20
"""Of updates. No game gets so far without its bot."""


@pytest.fixture
async def site(postgres_database, tmp_path, monkeypatch):
    port, servers = free_port(), []
    for line in recipe("env", {"example.org": f"{HOST}:{port}"}).splitlines():
        monkeypatch.setenv(*line.split("="))
    async with AsyncExitStack() as stack:
        for _ in range(2):
            metrics = free_port()
            starting = server_process(postgres_database, "--metrics-port", str(metrics))
            servers.append(await stack.enter_async_context(starting))
            servers[-1].metrics_url = f"http://127.0.0.1:{metrics}/metrics"
        upstreams = [server.url.removeprefix("http://") for server in servers]
        await stack.enter_async_context(nginx(tmp_path, port, upstreams))
        http = aiohttp.ClientSession(
            f"https://127.0.0.1:{port}/games/",
            connector=aiohttp.TCPConnector(ssl=False),
            raise_for_status=True,
        )
        await stack.enter_async_context(http)
        yield SimpleNamespace(servers=servers, http=http, page=f"https://{HOST}:{port}/games/")


def views_shown(person):
    return sum(len(game.views) for game in person.games.values())


async def play_goes_on(people):
    goals = [(person, views_shown(person) + A_FEW_ROUNDS) for person in people]
    await eventually(lambda: all(views_shown(person) >= goal for person, goal in goals))


async def keep_playing(person, http):
    while True:
        with suppress(ConnectionError, aiohttp.ClientConnectionError):
            await person.play(http, lambda: None, rematch=True)
        await asyncio.sleep(0.2)


async def test_when_the_server_that_runs_a_table_is_killed_play_goes_on_with_nothing_lost(site):
    async def sockets():
        return [await read_metric(site.http, one.metrics_url, "sockets") for one in site.servers]

    people = await seat_people(site.http, "bristol", random.Random(1))
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(keep_playing(people[0], site.http))]
        await eventually(lambda: people[0].games)
        leader = site.servers[(await sockets()).index(1)]
        playing += [group.create_task(keep_playing(one, site.http)) for one in people[1:]]
        await play_goes_on(people)
        assert sorted(await sockets()) == [1, 2]

        leader.process.kill()
        async with asyncio.timeout(RECOVERY_SECONDS):
            await leader.process.wait()
            await play_goes_on(people)
        for task in playing:
            task.cancel()
    games, _ = await play_out(site.http, people)  # Finds every view in its game's replay.
    assert games > 0


async def test_a_browser_starts_a_game_and_never_leaves_the_sub_path(site):
    def play():
        with chromium() as browser:
            ann = Device(browser, site.page, "bristol", ignore_https_errors=True)
            statuses = []
            ann.page.on("response", lambda got: statuses.append((got.url, got.status)))
            ann.host("Ann").start().wait_to_be_asked()
            assert ann.faults == []
            return statuses

    statuses = await asyncio.to_thread(play)
    assert [one for one in statuses if not one[0].startswith(site.page) or one[1] >= 400] == []
