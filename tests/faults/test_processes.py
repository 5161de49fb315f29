"""Real server processes, and real signals."""

import asyncio
import json
import resource
import signal
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE

import aiohttp
import pytest

from gamenight.games import GAMES
from gamenight.storage import back_up
from scripts.crash_test import Lost, crash_test
from tests.support.processes import is_running, running
from tests.support.socket_client import PATIENCE, Client, eventually


@pytest.fixture
def database(tmp_path):
    return tmp_path / "tables.sqlite3"


async def command(*arguments):
    line = [sys.executable, "-m", "gamenight", *map(str, arguments)]
    process = await asyncio.create_subprocess_exec(*line, stdout=PIPE, stderr=PIPE)
    try:
        _, complaint = await asyncio.wait_for(process.communicate(), PATIENCE)
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, complaint.decode()


async def player_in_turn(server):
    return next(one for one in await server.game(4, "bristol", timer="none") if one.is_asked)


def first_action(client):
    return {"type": "act", "prompt": client.prompt["id"], "action": client.prompt["actions"][0]}


async def test_no_move_that_was_shown_is_lost_to_sigkill(database):
    report = await crash_test(database, kills=4, tables=1, seed=1)
    assert report.games >= len(GAMES)


async def test_the_crash_test_notices_a_server_that_forgets(database, tmp_path):
    def go_back_in_time(kills):
        if kills == 1:
            back_up(str(database), tmp_path / "earlier")
            return
        for file in tmp_path.glob("tables.sqlite3*"):
            file.unlink()
        (tmp_path / "earlier").rename(database)

    with pytest.raises(Lost):
        await crash_test(database, kills=2, tables=1, seed=0, after_kill=go_back_in_time)


async def test_sigterm_tells_everyone_to_come_back_and_leaves_one_whole_file(database):
    async with running(database) as server:
        player = await player_in_turn(server)
        await player.socket.send_json(first_action(player))
        server.process.send_signal(signal.SIGTERM)
        assert await player.closed() == aiohttp.WSCloseCode.SERVICE_RESTART
        _, log = await asyncio.wait_for(server.process.communicate(), PATIENCE)
        assert (server.process.returncode, log) == (0, b"")
    assert not database.with_name("tables.sqlite3-wal").exists()
    async with running(database) as server:
        again = await Client(server, player.code, player.token).connect()
        assert again.update["move"] >= player.update["move"]
        assert again.events[: len(player.events)] == player.events


async def test_with_a_full_disk_a_move_is_refused_and_play_goes_on_when_there_is_room(database):
    async with running(database) as server:
        player = await player_in_turn(server)
        before, pid = player.update, server.process.pid
        room = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, room[1]))
        refusal, fresh = await player.answers_to(first_action(player))
        assert refusal["reason"] == "storage"
        assert (fresh["view"], fresh["prompt"]) == (before["view"], before["prompt"])
        assert json.loads(await server.process.stderr.readline())["level"] == "error"

        resource.prlimit(pid, resource.RLIMIT_FSIZE, room)
        [update] = await player.answers_to(first_action(player))
        assert update["move"] > before["move"]
    async with running(database) as server:
        again = await Client(server, player.code, player.token).connect()
        assert again.update["view"] == update["view"]


async def test_a_served_file_refuses_a_second_server_but_can_be_backed_up_and_restored(
    database, tmp_path
):
    async with running(database) as server:
        player = await player_in_turn(server)
        status, complaint = await command("serve", "--port", 0, "--database", database)
        assert status == 2
        assert "another gamenight server" in complaint
        saved, rounds = player.update, 0
        backup = asyncio.create_task(command("backup", tmp_path / "copy", "--database", database))
        while not backup.done():
            await player.ask("chat" if rounds < 30 else "come_back", text=str(rounds))
            await asyncio.sleep(0.03)
            rounds += 1
        assert await backup == (0, "")
    async with running(tmp_path / "copy") as server:
        again = await Client(server, player.code, player.token).connect()
        assert (again.update["view"], again.prompt) == (saved["view"], saved["prompt"])
        assert again.chat == player.chat[: len(again.chat)] != []
        assert (await again.answers_to(first_action(again)))[0]["move"] > saved["move"]


async def test_the_bots_workers_do_not_outlive_a_killed_server(database):
    async with running(database) as server:
        player = await player_in_turn(server)
        assert [answer["type"] for answer in await player.ask("want_hint")] == ["hint"]
        pid = server.process.pid
        children = [
            int(stat.parent.name)
            for stat in Path("/proc").glob("[0-9]*/stat")  # noqa: ASYNC240
            if parent_of(stat) == pid
        ]
        assert children
        server.process.kill()
        await eventually(lambda: not any(map(is_running, children)))


def parent_of(stat):
    with suppress(OSError):
        return int(stat.read_text().rpartition(") ")[2].split()[1])
