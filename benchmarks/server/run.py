"""The server beside boardgame.io, as the Markdown table of docs/performance.md.

    python benchmarks/server/run.py [--only PART]... [--rounds 20]

It needs Linux, two cores and Node.js, and takes about six minutes on a quiet machine.
"""

import argparse
import asyncio
import re
import resource
import socket
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import chain
from pathlib import Path

import stored
from rig import PEER, Server, install_peer, server_for

GAMES = ("bristol", "munchkin")
CONTENDERS = (PEER, *GAMES)
PARTS = ("crowd", "saturation", "length", "stored")
SATURATING = (500, 100)
"""Numbers of tables. The ratio to the peer differs between them, so both are given."""
WARM_UP_MOVES = 6000
"""A count, not a time, so that the peer's compiler has done its work however busy the machine."""
TURN_SECONDS = 1
CROWD_SECONDS = 24
IDLE_SECONDS = 65
GAMES_PLAYED = 8
Row = tuple[str, str, str, str, str]
Figures = dict[str, dict[str, float]]


def row(what: str, figures: Figures, show: Callable[[dict[str, float]], str], aim: str = "") -> Row:
    peer, bristol, munchkin = (show(figures[one]) if one in figures else "" for one in CONTENDERS)
    return what, peer, bristol, munchkin, aim


def saturation(folder: Path, tables: int, rounds: int) -> Iterator[Row]:
    """In short turns, so that a machine whose speed drifts is as slow for one as for another."""
    plan = {"tables": tables, "warm_up": WARM_UP_MOVES, "turn_seconds": TURN_SECONDS}
    with ExitStack() as running:
        loads = {}
        for game in CONTENDERS:
            server = running.enter_context(server_for(game, folder / f"{game}-{tables}"))
            loads[game] = running.enter_context(server.load_in_turns(game, **plan))
        turns = [{game: take_turn() for game, take_turn in loads.items()} for _ in range(rounds)]
    figures: Figures = {}
    for game in CONTENDERS:
        total = {name: sum(turn[game][name] for turn in turns) for name in turns[0][game]}
        ratios = [_rate(turn[game]) / _rate(turn[PEER]) for turn in turns]
        low, _, high = statistics.quantiles(ratios)
        figures[game] = total | {"low": low, "high": high}
    peer, ours = _rate(figures[PEER]), {game: figures[game] for game in GAMES}
    yield row(f"{tables} tables, flat out: moves a second", figures, lambda it: f"{_rate(it):,.0f}")
    yield row("… times the peer's", figures, lambda it: f"{_rate(it) / peer:.2f}", "≥ 1")
    yield row("… in half of the rounds", ours, lambda it: f"{it['low']:.2f}–{it['high']:.2f}")
    yield row("… server CPU a move", figures, lambda it: f"{it['cpu'] / it['moves'] * 1e6:,.0f} µs")
    yield row(
        "… the load's use of its core", figures, lambda it: f"{it['load_cpu'] / it['seconds']:.0%}"
    )


def _rate(figures: dict[str, float]) -> float:
    return figures["moves"] / figures["seconds"]


class Crowd:
    """1,000 tables at a move a second each. Our servers then stay up, idle, to be looked at."""

    def __init__(self, running: ExitStack) -> None:
        self._running = running
        self._metrics: dict[str, int] = {}
        self._left_at = 0.0

    def play(self, folder: Path) -> Iterator[Row]:
        plan = {"tables": 1000, "interval": 1, "warm_up": 4000, "seconds": CROWD_SECONDS}
        figures = {}
        with server_for(PEER, "") as server:
            figures[PEER] = server.load(PEER, **plan)
        for game in GAMES:
            figures[game] = self._serve(game, folder / f"{game}-crowd").load(game, **plan)
        self._left_at = time.monotonic()
        yield row(
            "1,000 tables, paced: moves a second",
            figures,
            lambda one: f"{one['moves_per_second']:,.0f}",
            "1,000",
        )
        yield row("… 99th percentile", figures, lambda one: f"{one['p99_ms']:,.0f} ms", "< 100 ms")
        yield row(
            "… server CPU a move", figures, lambda one: f"{one['cpu_per_move'] * 1e6:,.0f} µs"
        )
        yield row("… memory a table", figures, lambda one: _kb(one["bytes_per_table"]), "< 200 KB")

    def afterwards(self) -> Row:
        time.sleep(max(0, self._left_at + IDLE_SECONDS - time.monotonic()))
        left = []
        for port in self._metrics.values():
            with stored.fetch(f"http://127.0.0.1:{port}/metrics") as response:
                text = response.read().decode()
            left += re.findall(r"^gamenight_tables_in_memory (\d+)", text, re.MULTILINE)
        return "… still in memory once idle", "", left[0], left[1], "0"

    def _serve(self, game: str, database: Path) -> Server:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = self._metrics[game] = probe.getsockname()[1]
        return self._running.enter_context(server_for(game, database, "--metrics-port", str(port)))


def length(folder: Path) -> Iterator[Row]:
    with server_for("munchkin", folder / "long") as server:
        cost = server.load(
            "munchkin", tables=10, stretches=5, moves=400, options={"winning_level": 20}
        )
    shown = " / ".join(f"{cost[stretch] * 1e6:,.0f}" for stretch in ("first", "middle", "last"))
    yield "CPU a move, from move 0 / 800 / 1,600", "", "", f"{shown} µs", "Level"


def stored_games(folder: Path) -> Iterator[Row]:
    played = folder / "played"
    code = asyncio.run(stored.play_games(played, GAMES_PLAYED))
    mean, largest = stored.bytes_on_disk(played)
    yield "A finished game on disk", "", "", _kb(mean), "< 200 KB"
    yield "… the largest replay, packed", "", "", _kb(largest), ""
    times = []
    for games in (400, 4000):
        stored.multiply(played, folder / str(games), games // GAMES_PLAYED)
        times.append(stored.seconds_to_start(folder / str(games), code))
    yield "Start-up with 400 / 4,000 games", "", "", f"{times[0]:.2f} / {times[1]:.2f} s", "Level"


def _kb(size: float) -> str:
    return f"{size / 1000:,.0f} KB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--rounds", type=int, default=20, help="of turns at saturation")
    parser.add_argument("--folder", help="on the disk to measure, not in memory; default: here")
    asked = parser.parse_args()
    if not 2 <= asked.rounds <= 100:
        parser.error("--rounds must be from 2 to 100")
    install_peer()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as running:
        scratch = tempfile.TemporaryDirectory(".sqlite3", "benchmark-", asked.folder or ".")
        folder, crowd = Path(running.enter_context(scratch)), Crowd(running)
        parts = {
            "crowd": crowd.play(folder),
            "saturation": chain.from_iterable(
                saturation(folder, tables, asked.rounds) for tables in SATURATING
            ),
            "length": length(folder),
            "stored": stored_games(folder),
        }
        rows: dict[str, list[Row]] = {"saturation": []}
        for name in asked.only or PARTS:
            print(f"Measuring: {name}", file=sys.stderr)
            rows[name] = list(parts[name])
        if "crowd" in rows:
            rows["crowd"].append(crowd.afterwards())
    print(
        "| | boardgame.io, in memory | Bristol | Munchkin | Aim |\n| --- | --- | --- | --- | --- |"
    )
    for some in rows.values():
        for cells in some:
            print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
