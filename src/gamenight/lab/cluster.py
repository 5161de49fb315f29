"""Plays a run's games on a Dask cluster, and hands them back in order.

Only a few batches a worker are out at a time, so memory is flat. A game depends on its seed
alone, so Dask may play a lost worker's batches again elsewhere.
"""

import logging
import pickle
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from gamenight.engine.errors import SetupError
from gamenight.lab.plan import Playable
from gamenight.lab.seeds import game_seed

if TYPE_CHECKING:
    from distributed import Client

T = TypeVar("T")

CONNECT_SECONDS = 10.0
_BATCH_SECONDS = 0.5
_LARGEST_BATCH = 200
_BATCHES_PER_THREAD = 3
_HEADCOUNT_SECONDS = 2.0


class ClusterError(Exception):
    """The cluster cannot play the games. Says why."""


class _Batch(NamedTuple):
    results: list[Any]
    seconds: float
    failure: Exception | None
    """What cut it short."""


@contextmanager
def open_cluster(address: str) -> Iterator["Client"]:
    try:
        from distributed import Client
    except ModuleNotFoundError:
        advice = "install the extra cluster: pip install 'gamenight[cluster]'"
        raise ClusterError(f"--scheduler needs Dask; {advice}") from None
    if not address.strip():
        raise ClusterError("--scheduler takes an address, like tcp://HOST:8786")
    # Dask logs a traceback for a lost scheduler, which `ClusterError` puts in a line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False, name="gamenight")
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise ClusterError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        yield client


def cluster_outcomes(
    client: "Client", plan: Playable[T], seed: int, games: int, when_idle: Callable[[], None]
) -> Generator[T, None, None]:
    """The same games in the same order as `outcomes`. Calls `when_idle` if the workers are gone."""
    order = pickle.dumps(plan), version("gamenight")
    crew, out = _Workers(client, when_idle), deque[tuple[range, Any]]()
    sent, size = 0, 1
    while out or sent < games:
        with _faults_named():
            while sent < games and len(out) < _BATCHES_PER_THREAD * crew.threads():
                # Batches shrink towards the end, so that the workers finish together.
                share = max(1, min(size, (games - sent) // (2 * crew.threads())))
                indices, sent = range(sent, sent + share), sent + share
                # As text, because Dask's messages cannot hold every integer.
                out.append((indices, client.submit(_play, *order, hex(seed), indices, pure=False)))
            batch = _await_batch(*out.popleft(), seed, crew)
        yield from batch.results
        if batch.failure:
            raise batch.failure
        fitting = _BATCH_SECONDS * len(batch.results) / max(batch.seconds, 1e-6)
        size = min(_LARGEST_BATCH, 2 * len(batch.results), max(1, int(fitting)))


class _Workers:
    """Workers come and go during a run."""

    def __init__(self, client: "Client", when_idle: Callable[[], None]) -> None:
        self._client, self._when_idle = client, when_idle
        self._threads, self._next_count = 1, float("-inf")

    def threads(self) -> int:
        if time.monotonic() >= self._next_count:
            had, self._threads = self._threads, sum(self._client.nthreads().values())
            self._next_count = time.monotonic() + _HEADCOUNT_SECONDS
            if had and not self._threads:
                self._when_idle()
        return max(1, self._threads)


def _await_batch(indices: range, future: Any, seed: int, crew: _Workers) -> _Batch:
    from distributed import KilledWorker

    while True:
        try:
            batch: _Batch = future.result(timeout=_HEADCOUNT_SECONDS)
        except TimeoutError:
            crew.threads()
        except KilledWorker:
            first = f"--seed {game_seed(seed, indices[0])} --games {len(indices)}"
            raise ClusterError(f"every worker that tried these games died: {first}") from None
        else:
            return batch


@contextmanager
def _faults_named() -> Iterator[None]:
    try:
        yield
    except ClusterError:
        raise
    except (CancelledError, OSError) as error:
        raise ClusterError("lost the Dask scheduler") from error
    except Exception as error:
        advice = "the scheduler and every worker need this version of gamenight"
        raise ClusterError(f"the cluster failed ({advice}): {error!r}") from error


def _play(pickled_plan: bytes, wanted: str, hex_seed: str, indices: range) -> _Batch:
    """Runs on a worker."""
    if (found := version("gamenight")) != wanted:
        return _Batch([], 0, ClusterError(f"a worker has gamenight {found}, and this is {wanted}"))
    results, start = [], time.perf_counter()
    try:
        plan: Playable[Any] = pickle.loads(pickled_plan)
        for index in indices:
            results.append(plan.play(game_seed(int(hex_seed, 16), index)))
    except SetupError as error:
        return _Batch(results, 0, ClusterError(f"on a worker: {error}"))
    except Exception as error:
        # A bot's fault or the rules', which must not pass for the cluster's.
        return _Batch(results, 0, error)
    return _Batch(results, time.perf_counter() - start, None)
