"""Our engines beside OpenSpiel, RLCard and Catanatron, as the tables of docs/engine-speed.md.

    python benchmarks/engines.py [--rounds 31] [--seconds 0.15]

The first run installs the peers in benchmarks/.venv. The exit status is 1 if a target is missed.
"""

import argparse
import json
import os
import platform
import subprocess
import sys
import venv
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any

HERE = Path(__file__).parent
REQUIREMENTS = HERE / "engine-peers.txt"
PEERS_HOME = HERE / ".venv"

OURS = ("bristol", "munchkin", "tour")
TITLES = {
    "bristol": "Bristol 1350, six players",
    "uno": "RLCard uno",
    "munchkin": "Munchkin, four players",
    "catan": "Catanatron, four players",
    "tour": "Munchkin with Package Tour",
    "hearts": "OpenSpiel hearts (C++)",
}
"""In the order of a round: each of ours runs next to the peer that it must beat."""


class Contender:
    """One engine, in a process of its own that works only when it is asked to."""

    def __init__(self, title: str, process: subprocess.Popen[str]) -> None:
        self.title, self._process = title, process
        self.census = Counter[str](self._read())
        self._rounds: list[dict[str, float]] = []

    def run_round(self, seconds: float) -> None:
        print(seconds, file=self._process.stdin, flush=True)
        self._rounds.append(self._read())

    @property
    def speed(self) -> float:
        return median(one["decisions"] / one["seconds"] for one in self._rounds)

    @property
    def game_length(self) -> float:
        played = self._rounds
        return sum(one["decisions"] for one in played) / sum(one["games"] for one in played)

    @property
    def copy_seconds(self) -> float:
        return median(one["copy"] for one in self._rounds)

    def share(self, kind: str) -> str:
        return f"{self.census[kind] / self.census['decisions']:.0%}"

    def _read(self) -> Any:
        assert self._process.stdout
        if not (line := self._process.stdout.readline()):
            sys.exit(f"{self.title} stopped: see its error above")
        return json.loads(line)


def install_peers() -> Path:
    """Returns their Python, which is the same version as ours."""
    python = PEERS_HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    receipt, wanted = PEERS_HOME / "installed.txt", f"{sys.version}\n{REQUIREMENTS.read_text()}"
    if not receipt.exists() or receipt.read_text() != wanted:
        print(f"Installing the peers in {PEERS_HOME}", file=sys.stderr)
        venv.create(PEERS_HOME, clear=True, symlinks=os.name != "nt", with_pip=True)
        install = [str(python), "-m", "pip", "install", "--quiet", "-r", str(REQUIREMENTS)]
        if subprocess.run(install, stdout=sys.stderr, check=False).returncode:
            sys.exit(f"could not install {REQUIREMENTS}: see pip's error above")
        receipt.write_text(wanted)
    return python


def measure(rounds: int, seconds: float) -> dict[str, Contender]:
    peers_python = install_peers()
    with ExitStack() as running:
        contenders = {}
        for name, title in TITLES.items():
            python = sys.executable if name in OURS else str(peers_python)
            command, pipe = [python, str(HERE / "engine_runner.py"), name], subprocess.PIPE
            process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
            contenders[name] = Contender(title, running.enter_context(process))
        for _ in range(rounds):
            for contender in contenders.values():
                contender.run_round(seconds)
    return contenders


def figures(one: Contender) -> list[str]:
    games = one.speed / one.game_length
    return [
        one.title,
        f"{round(one.speed, -2):,.0f}",
        f"{games:,.1f}" if games < 100 else f"{games:,.0f}",
        f"{one.game_length:,.0f}",
        one.share("passes"),
        one.share("forced"),
        f"{one.copy_seconds * 1e6:,.1f} µs",
    ]


def ratios(engines: dict[str, Contender]) -> list[tuple[str, float, float | None]]:
    """Each with its target, if it has one."""
    bristol, uno, munchkin, catan, tour, hearts = (engines[name] for name in TITLES)
    return [
        ("Bristol's decisions to uno's", bristol.speed / uno.speed, 1),
        ("Munchkin's decisions to Catanatron's", munchkin.speed / catan.speed, 2.5),
        ("The same with Package Tour", tour.speed / catan.speed, None),
        ("Bristol's copies to Catanatron's", catan.copy_seconds / bristol.copy_seconds, 2),
        ("Munchkin's copies to Catanatron's", catan.copy_seconds / munchkin.copy_seconds, 2),
        ("Bristol's decisions to hearts'", bristol.speed / hearts.speed, None),
        ("Munchkin's decisions to hearts'", munchkin.speed / hearts.speed, None),
    ]


def verdict(ratio: float, target: float | None) -> str:
    return "" if target is None else f"{target}: {'met' if ratio >= target else 'MISSED'}"


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in (heads, ["---", *["---:"] * (len(heads) - 1)], *rows):
        print(f"| {' | '.join(row)} |")
    print()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=31)
    parser.add_argument("--seconds", type=float, default=0.15, help="of CPU, each, in a round")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or not arguments.seconds > 0:
        parser.error("--rounds and --seconds must be more than 0")

    engines = measure(arguments.rounds, arguments.seconds)
    heads = ["Engine", "Decisions/s", "Games/s", "Decisions a game", "Passes", "Forced", "Copy"]
    print_table(heads, map(figures, engines.values()))
    compared = ratios(engines)
    rows = [(what, f"{ratio:.2f}", verdict(ratio, target)) for what, ratio, target in compared]
    print_table(["Per CPU second", "Ratio", "Target"], rows)
    drafting = engines["munchkin"].share("trade_drafts")
    print(f"Drafting trades, which is cheap, makes up {drafting} of Munchkin's decisions.")
    print(f"Python {platform.python_version()}, medians of {arguments.rounds} rounds.")
    return any(target is not None and ratio < target for _, ratio, target in compared)


if __name__ == "__main__":
    sys.exit(main())
