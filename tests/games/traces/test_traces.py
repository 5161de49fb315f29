import functools
import json

import pytest

from tests.games.traces.record import CASES, FILE, decoders, trace

RECORDED = json.loads(FILE.read_text())


@functools.cache
def recorded_decoders(game):
    return decoders(game, set(RECORDED["fields"]).__contains__)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_seeded_game_has_the_actions_events_and_views_that_were_recorded(case):
    assert trace(case, recorded_decoders(case.game)) == RECORDED["games"][str(case)]
