import random

import pytest

from tests.browser.device import Device
from tests.browser.venue import Venue, chromium


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright's event loop would get in the way of async tests.
    with chromium() as browser:
        yield browser


@pytest.fixture
def venue(tmp_path):
    venue = Venue(tmp_path).start()
    yield venue
    venue.stop()


@pytest.fixture
def device(browser, venue):
    """Makes devices, and fails the test if a page threw or lacked a message."""
    devices = []

    def make(game="bristol", *arguments, **options):
        devices.append(Device(browser, venue.url, game, *arguments, **options))
        return devices[-1]

    yield make
    for one in devices:
        one.context.close()
    assert {fault for one in devices for fault in one.faults} == set()


@pytest.fixture
def stage(monkeypatch):
    """Makes the next game that is started be this one, from a scenario builder."""
    return lambda game: monkeypatch.setattr("gamenight.tables.commands.new_game", lambda **_: game)


@pytest.fixture
def rng():
    return random.Random(1)
