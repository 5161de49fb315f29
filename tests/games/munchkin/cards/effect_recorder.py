"""A pytest plugin that notes which cards take effect in each passing test, by the soak's method."""

import json
from collections import Counter
from pathlib import Path

import pytest

from gamenight.engine import Game
from gamenight.games.munchkin.model.events import Caught
from scripts.soak import Witness

_by_test = {}


def pytest_addoption(parser):
    parser.addoption("--effects", type=Path, help="the JSON file to write")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    took_effect, caught, witnesses, apply = Counter(), set(), {}, Game.apply

    def watched(game, seat, action):
        events = apply(game, seat, action)
        witnesses.setdefault(game, Witness(took_effect)).watch(game._state, events)
        caught.update(event.card for event in events if isinstance(event, Caught))
        return events

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Game, "apply", watched)
        result = yield  # A failing test raises here, and so counts for nothing.
    test = f"{item.path.name}::{item.name}"
    _by_test[test] = {"took_effect": sorted(+took_effect), "caught": sorted(caught)}
    return result


def pytest_sessionfinish(session):
    session.config.getoption("effects").write_text(json.dumps(_by_test), "utf-8")
