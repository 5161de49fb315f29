import asyncio
import gc
import weakref

import pytest

from gamenight.server import garbage
from tests.support.socket_client import eventually


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector(monkeypatch):
    monkeypatch.setattr(garbage, "SECONDS_BETWEEN_CHECKS", 0.001)
    yield
    gc.enable()


async def test_garbage_waits_until_there_is_enough_of_it_and_is_then_collected(collector):
    gc.collect()
    garbage.collect_garbage_rarely()
    first = weakref.ref(Cycle())
    for _ in range(garbage.FEWEST_NEW_OBJECTS // 10):
        Cycle()
    await asyncio.sleep(0.02)
    assert first() is not None
    for _ in range(garbage.FEWEST_NEW_OBJECTS * 2):
        Cycle()
    await eventually(lambda: first() is None)
