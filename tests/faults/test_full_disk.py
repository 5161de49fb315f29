"""A database that can be read, but not written."""

import asyncio
import resource

from tests.support.outage import WRITES
from tests.support.processes import running
from tests.support.socket_client import Client


async def test_a_returning_player_sees_the_table_and_the_reason_and_later_has_the_seat_back(
    server,
    outage,
):
    ann, bo = await server.game(2)
    await bo.disconnect()
    await ann.ask("stand_in", seat=1)
    outage(*WRITES)
    bo = await Client(server, bo.code, bo.token).open()
    update, refusal, *_ = await bo.answers_to({"type": "hello", "token": bo.token})
    assert (update.get("seat"), refusal["reason"]) == (1, "storage")
    assert bo.players[1]["stood_in_for"]
    outage()
    await bo.until(lambda: not bo.players[1]["stood_in_for"])


async def test_the_health_check_fails_while_the_disk_is_full(sqlite_database):
    async with running(sqlite_database) as server:
        await server.call("GET", "/healthz")
        pid = server.process.pid
        room = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, room[1]))
        assert (await server.request("GET", "/healthz")).status == 503
        resource.prlimit(pid, resource.RLIMIT_FSIZE, room)
        await server.call("GET", "/healthz")


async def test_health_checks_share_their_write_and_its_row_is_no_table(server):
    await asyncio.gather(*(server.call("GET", "/healthz") for _ in range(40)))
    assert (await server.stored("health-check")).version < 20
    assert await server.refusal("GET", "/api/tables/health-check") == (404, "no_such_table")
