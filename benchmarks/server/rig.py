"""Servers pinned to one core, and the load that drives them from another. All is on loopback."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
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
        figures: dict[str, float] = json.loads(subprocess.check_output(self._command(game, plan)))
        return figures

    @contextmanager
    def load_in_turns(self, game: str, **plan: object) -> Iterator[Callable[[], dict[str, float]]]:
        """Once warm, the load is idle but for a turn at each call."""
        pipe = subprocess.PIPE
        with subprocess.Popen(
            self._command(game, plan), stdin=pipe, stdout=pipe, text=True
        ) as load:

            def figures() -> dict[str, float]:
                assert load.stdout
                return dict(json.loads(load.stdout.readline()))

            def take_turn() -> dict[str, float]:
                print(file=load.stdin, flush=True)
                return figures()

            try:
                figures()
                yield take_turn
            finally:
                load.terminate()

    def _command(self, game: str, plan: dict[str, object]) -> list[str]:
        plan |= {"game": game, "url": self.url, "pid": self.pid}
        return [*_on(LOAD_CORE), "node", str(HERE / "load.mjs"), json.dumps(plan)]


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
