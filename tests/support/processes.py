"""Servers and workers in processes of their own."""

from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE

import aiohttp

from scripts.crash_test import server_process
from tests.support.server import Caller


@asynccontextmanager
async def running(database):
    server = Caller()
    async with server_process(database, log=PIPE) as started, aiohttp.ClientSession() as http:
        server.process, server.url, server.http = started.process, started.url, http
        yield server


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False
