"""The server beside boardgame.io, as the Markdown table of docs/performance.md.

    python benchmarks/server/run.py [--only PART]... [--way WAY]...

It needs Linux, two cores, Node.js and Chromium, and takes about 20 minutes on a quiet machine.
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
from itertools import chain, product
from pathlib import Path

import stored
import traffic
from rig import PEER, Server, install_peer, server_for

import gamenight

GAMES = ("bristol", "munchkin")
CONTENDERS = (PEER, *GAMES)
PARTS = ("crowd", "saturation", "bytes", "taps", "length", "stored")
SATURATING = (500, 100)
"""Numbers of tables. The ratio to the peer differs between them, so both are given."""
WARM_UP_MOVES = 6000
"""A count, not a time, so that the peer's compiler has done its work however busy the machine."""
TURN_SECONDS = 1
CROWD_TABLES = 1000
CROWD_SECONDS = 24
IDLE_SECONDS = 65
GAMES_PLAYED = 8
WAYS = {
    "whole views": {},
    "changes": {"changes": True},
    "changes and previews": {"changes": True, "previews": True},
}
"""Of talking to our server. The page talks in the last."""
SATURATION_AIMS = {"whole views": "1.25", "changes and previews": "1.5"}
Row = tuple[str, str, str, str, str]
Figures = dict[str, dict[str, float]]


def row(what: str, figures: Figures, show: Callable[[dict[str, float]], str], aim: str = "") -> Row:
    peer, bristol, munchkin = (show(figures[one]) if one in figures else "" for one in CONTENDERS)
    return what, peer, bristol, munchkin, aim


def saturation(folder: Path, tables: int, asked: argparse.Namespace) -> Iterator[Row]:
    """In short turns, so that a machine whose speed drifts is as slow for one as for another."""
    plan = {"tables": tables, "warm_up": asked.warm_up, "turn_seconds": TURN_SECONDS}
    with ExitStack() as running:
        loads = {}
        for game, way in [(PEER, ""), *product(GAMES, asked.way)]:
            server = running.enter_context(server_for(game, folder / f"{game}-{tables}-{way}"))
            load = server.load_in_turns(game, **plan, **WAYS.get(way, {}))
            loads[game, way] = running.enter_context(load)
        turns = [{who: take() for who, take in loads.items()} for _ in range(asked.rounds)]

    def total(who: tuple[str, str]) -> dict[str, float]:
        ratios = [_rate(turn[who]) / _rate(turn[PEER, ""]) for turn in turns]
        low, _, high = statistics.quantiles(ratios)
        sums = {name: sum(turn[who][name] for turn in turns) for name in turns[0][who]}
        return sums | {"low": low, "high": high}

    peer = total((PEER, ""))
    for way in asked.way:
        ours = {game: total((game, way)) for game in GAMES}
        every, aim = {PEER: peer} | ours, SATURATION_AIMS.get(way, "")
        yield row(f"{tables} tables, {way}: moves a second", every, lambda it: f"{_rate(it):,.0f}")
        yield row("… times the peer's", every, lambda it: f"{_rate(it) / _rate(peer):.2f}", aim)
        yield row("… in half of the rounds", ours, lambda it: f"{it['low']:.2f}–{it['high']:.2f}")
        yield row("… server CPU a move", every, lambda it: _microseconds(it["cpu"] / it["moves"]))
        yield row(
            "… the load's use of its core",
            every,
            lambda it: f"{it['load_cpu'] / it['seconds']:.0%}",
        )


def _rate(figures: dict[str, float]) -> float:
    return figures["moves"] / figures["seconds"]


def _microseconds(seconds: float) -> str:
    return f"{seconds * 1e6:,.0f} µs"


class Crowd:
    """Many tables at a move a second each. Our servers then stay up, idle, to be looked at."""

    def __init__(self, running: ExitStack) -> None:
        self._running = running
        self._metrics: dict[str, int] = {}
        self._left_at = 0.0

    def play(self, folder: Path, asked: argparse.Namespace) -> Iterator[Row]:
        tables = asked.tables or CROWD_TABLES
        plan = {"tables": tables, "interval": 1, "warm_up": 4 * tables, "seconds": CROWD_SECONDS}
        with server_for(PEER, "") as server:
            peer = server.load(PEER, **plan)
        # With previews, one core cannot keep such a pace.
        for way in [way for way in asked.way if "previews" not in WAYS[way]]:
            figures = {PEER: peer}
            for game in GAMES:
                server = self._serve(game, folder / f"{game}-crowd-{way}")
                figures[game] = server.load(game, **plan, **WAYS[way])
            self._left_at = time.monotonic()
            title = f"{tables:,} tables, paced, {way}: moves a second"
            yield row(title, figures, lambda it: f"{it['moves_per_second']:,.0f}", f"{tables:,}")
            yield row("… 99th percentile", figures, lambda it: f"{it['p99_ms']:,.0f} ms", "50 ms")
            yield row("… server CPU a move", figures, lambda it: _microseconds(it["cpu_per_move"]))
            yield row("… memory a table", figures, lambda it: _kb(it["bytes_per_table"]), "120 KB")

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


def sent_bytes(folder: Path, games: int) -> Iterator[Row]:
    for level in ("casual", "rival", "random"):
        figures: Figures = {}
        for game in (game for game in GAMES if level in gamenight.bots(game)):
            sizes = asyncio.run(traffic.bytes_per_move(folder / "traffic", game, level, games))
            figures[game] = dict(zip(("whole", "changes"), sizes, strict=True))
        title = f"Bytes to a browser for a move, `{level}` players: changes"
        yield row(title, figures, lambda it: f"{it['changes']:,.0f}", "500")
        yield row("… whole", figures, lambda it: f"{it['whole']:,.0f}")


def tap_delays(folder: Path, count: int) -> Iterator[Row]:
    import taps  # Only this part needs Playwright.

    figures: Figures = {}
    for game in GAMES:
        delays = taps.tap_delays(folder / "taps", game, count)
        slow = statistics.quantiles(delays, n=20, method="inclusive")[-1]
        figures[game] = {"median": statistics.median(delays), "slow": slow}
    title = "A tap to its visible answer, 95th percentile"
    yield row(title, figures, lambda it: f"{it['slow']:,.0f} ms", "250 ms")
    yield row("… median", figures, lambda it: f"{it['median']:,.0f} ms")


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
    parser.add_argument("--way", choices=WAYS, action="append", help="of talking; default: all")
    parser.add_argument("--tables", type=int, help="in place of the usual numbers")
    parser.add_argument("--warm-up", type=int, default=WARM_UP_MOVES, help="moves, at saturation")
    parser.add_argument("--games", type=int, default=8, help="of each kind, for the bytes")
    parser.add_argument("--taps", type=int, default=60, help="in each game")
    parser.add_argument("--rounds", type=int, default=10, help="of turns at saturation")
    parser.add_argument("--folder", help="on the disk to measure, not in memory; default: here")
    asked = parser.parse_args()
    if not 2 <= asked.rounds <= 100:
        parser.error("--rounds must be from 2 to 100")
    if asked.games < 1 or asked.taps < 2 or (asked.tables is not None and asked.tables < 1):
        parser.error("it needs at least one game, one table and two taps")
    asked.way = asked.way or [*WAYS]
    install_peer()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as running:
        scratch = tempfile.TemporaryDirectory(".sqlite3", "benchmark-", asked.folder or ".")
        folder, crowd = Path(running.enter_context(scratch)), Crowd(running)
        parts = {
            "crowd": crowd.play(folder, asked),
            "saturation": chain.from_iterable(
                saturation(folder, tables, asked)
                for tables in ([asked.tables] if asked.tables else SATURATING)
            ),
            "bytes": sent_bytes(folder, asked.games),
            "taps": tap_delays(folder, asked.taps),
            "length": length(folder),
            "stored": stored_games(folder),
        }
        rows: dict[str, list[Row]] = {"saturation": []}
        for name in asked.only or PARTS:
            print(f"Measuring: {name}", file=sys.stderr)
            rows[name] = list(parts[name])
            print(*map(" | ".join, rows[name]), sep="\n", file=sys.stderr)  # A later part may fail.
        if rows.get("crowd"):
            rows["crowd"].append(crowd.afterwards())
    print(
        "| | boardgame.io, in memory | Bristol | Munchkin | Aim |\n| --- | --- | --- | --- | --- |"
    )
    for some in rows.values():
        for cells in some:
            print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
