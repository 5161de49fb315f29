"""A real Dask scheduler and workers, each a process of its own, on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path

import pytest

from gamenight.lab import Plan, cluster, outcomes
from gamenight.lab.cluster import ClusterError, cluster_outcomes, open_cluster

FOUR = "simulate bristol --players 4"
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
BOTS = """
import os, pathlib, signal
from gamenight.engine import RandomBot

HERE = pathlib.Path(__file__).parent
made = 0

class Fatal(RandomBot):
    '''Kills the worker that is marked for it, in the middle of a game.'''
    def choose(self, view, actions):
        global made
        made += 1
        if made == 300 and "DOOMED" in os.environ:
            os.kill(os.getpid(), signal.SIGKILL)
        return super().choose(view, actions)

class Impatient(RandomBot):
    '''Presses Ctrl-C.'''
    count = 0
    def __init__(self, seat, seed):
        super().__init__(seat, seed)
        Impatient.count += 1
        if Impatient.count == 200:
            os.kill(int((HERE / "pid").read_text()), signal.SIGINT)

class Faulty(RandomBot):
    def choose(self, view, actions):
        return actions[0] if self.seat != 3 else None
"""


class Cluster:
    def __init__(self, folder, stack):
        self.folder, self._stack = folder, stack
        (folder / "cluster_bots.py").write_text(BOTS)
        self.scheduler = self._start("scheduler", "--port", "0")
        self.doomed, self.survivor = self._worker(DOOMED="1"), self._worker()
        deadline, self.address = time.monotonic() + 90, None
        while not self.address:
            assert self.scheduler.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.05)
            if (file := folder / "scheduler.json").exists() and file.read_text().endswith("}"):
                self.address = json.loads(file.read_text())["address"]
        with open_cluster(self.address) as client:
            client.wait_for_workers(2, timeout=90)

    def _worker(self, **variables):
        return self._start("worker", "--nthreads", "1", "--no-nanny", **variables)

    def _start(self, role, *flags, **variables):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *flags]
        command += ["--scheduler-file", "scheduler.json"]
        env = os.environ | variables | {"DASK_TEMPORARY_DIRECTORY": str(self.folder)}
        process = self._stack.enter_context(subprocess.Popen(command, cwd=self.folder, env=env))
        self._stack.callback(process.kill)
        return process


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with ExitStack() as stack:
        yield Cluster(tmp_path_factory.mktemp("cluster"), stack)


def test_a_cluster_through_thick_and_thin(dask, run, write_bot, monkeypatch):
    """One story, because a cluster takes seconds to start and each step leaves less of it."""
    write_bot(BOTS, "cluster_bots")
    results_are_those_of_one_process_though_a_worker_is_killed(dask, run)
    faults_are_named(dask, run, write_bot)
    ctrl_c_keeps_the_games_so_far(dask)
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 3)
    monkeypatch.setattr(cluster, "_HEADCOUNT_SECONDS", 0.2)
    an_endless_run_streams_until_the_scheduler_is_lost(dask)


def results_are_those_of_one_process_though_a_worker_is_killed(dask, run):
    line = f"{FOUR} --games 90 --seed {10**30} --bots cluster_bots:Fatal --compare publisher --json"
    shared = run(f"{line} --scheduler {dask.address} --csv shared.csv --report shared.html")
    alone = run(f"{line} --jobs 1 --csv alone.csv --report alone.html")
    assert (dask.doomed.poll(), dask.survivor.poll()) == (-signal.SIGKILL, None)
    assert (shared.status, shared.out) == (0, alone.out)
    for kind in ("csv", "html"):
        assert Path(f"shared.{kind}").read_bytes() == Path(f"alone.{kind}").read_bytes()


def faults_are_named(dask, run, write_bot):
    line = f"{FOUR} --games 9 --seed 0 --bots cluster_bots:Faulty,random,random,random"
    failed = run(f"{line} --scheduler {dask.address}")
    assert failed.status == 2
    assert failed.err.endswith(run(f"{line} --jobs 1").err)
    write_bot(BOTS, "only_here")
    missing = run(f"{FOUR} --games 1 --bots only_here:Fatal --scheduler {dask.address}")
    assert missing.status == 2
    assert "on a worker: cannot import only_here" in missing.err


def ctrl_c_keeps_the_games_so_far(dask):
    line = f"{FOUR} --games {10**9} --bots cluster_bots:Impatient --json --csv games.csv"
    command = [sys.executable, "-m", "gamenight", *line.split(), "--scheduler", dask.address]

    def listen_to_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, preexec_fn=listen_to_ctrl_c, **pipes) as process:
        (dask.folder / "pid").write_text(str(process.pid))
        try:
            out, err = process.communicate(timeout=90)
        finally:
            process.kill()
    assert (process.returncode, err) == (130, "")
    assert 0 < json.loads(out)["games"] == len(Path("games.csv").read_text().splitlines()) - 1


def an_endless_run_streams_until_the_scheduler_is_lost(dask):
    plan = Plan("bristol", 4, ("random",), decision_limit=3)

    def lose_the_scheduler():
        idle.append(True)
        dask.scheduler.kill()

    idle = []
    with (
        open_cluster(dask.address) as client,
        closing(cluster_outcomes(client, plan, 1, 10**15, lose_the_scheduler)) as games,
    ):
        assert list(islice(games, 300)) == list(outcomes(plan, 1, 300))
        assert len(client.futures) <= 4
        dask.survivor.kill()
        with pytest.raises(ClusterError, match="lost the Dask scheduler"):
            list(games)
    assert idle == [True]


def test_a_scheduler_out_of_reach_is_named_and_an_earlier_sheet_is_kept(run, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    Path("games.csv").write_text("kept")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = deaf.getsockname()[1]
        for address in (f"tcp://127.0.0.1:{port}", f"pigeon://127.0.0.1:{port}"):
            result = run(f"{FOUR} --games 1 --csv games.csv --scheduler {address}")
            assert (result.status, result.out) == (2, "")
            assert f"cannot reach a Dask scheduler at {address}" in result.err
    assert Path("games.csv").read_text() == "kept"


def test_without_dask_the_extra_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = run(f"{FOUR} --games 1 --scheduler unused")
    assert result.status == 2
    assert "pip install 'gamenight[cluster]'" in result.err
