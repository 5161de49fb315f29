"""When a server collects garbage.

Moves make no reference cycles, and a closed socket leaves only a few small objects. Yet a
collection walks every table's latest views while all tables wait.
"""

import asyncio
import gc

FEWEST_NEW_OBJECTS = 100_000
GROWTH = 3
"""New objects for each one that survived the last collection."""
SECONDS_BETWEEN_CHECKS = 1.0


def collect_garbage_rarely() -> None:
    """From now on, for as long as the event loop runs."""
    gc.freeze()
    gc.disable()
    _check(survivors=0)


def _check(survivors: int) -> None:
    if gc.get_count()[0] > max(FEWEST_NEW_OBJECTS, GROWTH * survivors):
        gc.collect()
        survivors = len(gc.get_objects())
    asyncio.get_running_loop().call_later(SECONDS_BETWEEN_CHECKS, _check, survivors)
