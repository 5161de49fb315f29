"""Plays a run's games in several processes, and hands them back in order.

Of N workers, each plays every Nth game and sends it down its own pipe. A full pipe holds the
worker back, so memory is flat; a closed one tells which game killed it.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from gamenight.lab.bots import BotError
from gamenight.lab.plan import Playable
from gamenight.lab.seeds import game_seed

T = TypeVar("T")


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def outcomes(plan: Playable[T], seed: int, games: int, jobs: int = 1) -> Generator[T, None, None]:
    """The same games in the same order for any `jobs`. Closing it ends the workers at once."""
    jobs = min(jobs, games)
    if jobs <= 1:
        yield from (plan.play(game_seed(seed, index)) for index in range(games))
        return
    with ExitStack() as workers:
        with _ctrl_c_ignored():
            shares = (range(first, games, jobs) for first in range(jobs))
            pipes = [workers.enter_context(_worker(plan, seed, share)) for share in shares]
        for index in range(games):
            yield _receive(pipes[index % jobs], game_seed(seed, index))


@contextmanager
def _worker(plan: Playable[object], seed: int, share: range) -> Iterator[Connection]:
    # Forking would copy the locks of the caller's threads, such as a progress bar's.
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    arguments = pickle.dumps(plan), seed, share, sender
    process = context.Process(target=_work, args=arguments, daemon=True)
    with sender:
        process.start()
    with receiver:
        try:
            yield receiver
        finally:
            process.kill()
            process.join()


def _work(pickled_plan: bytes, seed: int, share: range, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not land among the results, even as unpickling imports it.
    sys.stdout = sys.stderr
    plan: Playable[object] = pickle.loads(pickled_plan)
    with suppress(BrokenPipeError):
        try:
            for index in share:
                pipe.send(plan.play(game_seed(seed, index)))
        except BotError as error:
            pipe.send(error)


def _receive(pipe: Connection, seed: int) -> Any:
    try:
        message = pipe.recv()
    except EOFError:
        raise BotError("the process that was playing it died", seed) from None
    if isinstance(message, BotError):
        raise message
    return message


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Workers inherit this, so Ctrl-C is the parent's alone even while they are starting up."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
