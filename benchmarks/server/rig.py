"""Servers pinned to one core, and the load that drives them from another. All is on loopback."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
PEER = "shed"
"""The game that boardgame.io serves."""
*_, SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))


@dataclass
class Server:
    pid: int
    url: str

    def load(self, game: str, **plan: object) -> dict[str, float]:
        plan |= {"game": game, "url": self.url, "pid": self.pid}
        command = [*_on(LOAD_CORE), "node", str(HERE / "load.mjs"), json.dumps(plan)]
        figures: dict[str, float] = json.loads(subprocess.check_output(command))
        return figures


@contextmanager
def server_for(game: str, database: Path | str, *flags: str) -> Iterator[Server]:
    if game == PEER:
        command = ["node", str(HERE / "peer.mjs")]
    else:
        command = [sys.executable, "-m", "gamenight", "serve", "--host", "127.0.0.1", "--port", "0"]
        command += ["--database", str(database), "--no-rate-limits", "--log-level", "error", *flags]
    environment = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(
        [*_on(SERVER_CORE), *command], stdout=subprocess.PIPE, text=True, env=environment
    ) as process:
        try:
            assert process.stdout
            url = re.search(r"http://[\d.:]+/", process.stdout.readline())
            if url is None:
                raise RuntimeError(f"the server for {game} did not start")
            yield Server(process.pid, url[0])
        finally:
            process.terminate()


def install_peer() -> None:
    if not (HERE / "node_modules").is_dir():
        subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=HERE, check=True, stdout=sys.stderr)


def _on(core: int) -> list[str]:
    return ["taskset", "--cpu-list", str(core)]
