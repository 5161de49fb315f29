from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from gamenight.engine.options import allowed_values, with_changes


class Options(Struct, frozen=True):
    fast: bool = False
    pace: Literal["slow", "steady"] = "slow"
    laps: Annotated[int, Meta(ge=1, le=3)] = 2


def test_an_options_type_says_which_values_it_takes():
    assert allowed_values(Options) == {
        "fast": (False, True),
        "pace": ("slow", "steady"),
        "laps": (1, 2, 3),
    }


def test_an_option_without_bounds_is_the_programmers_mistake():
    class Unbounded(Struct):
        laps: int = 2

    with pytest.raises(TypeError, match="bounded int"):
        allowed_values(Unbounded)


def test_changes_leave_the_other_options_as_the_rule_set_has_them():
    changed = with_changes(Options(fast=True), {"laps": 3, "pace": "steady"})
    assert changed == Options(fast=True, pace="steady", laps=3)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"speed": 1}, "unknown option 'speed'; the options are fast, pace, laps"),
        ({1: 1}, "unknown option 1; the options are fast, pace, laps"),
        ({"fast": 1}, "fast must be false or true, not 1"),
        ({"fast": "true"}, "fast must be false or true, not 'true'"),
        ({"pace": "Slow"}, "pace must be slow or steady, not 'Slow'"),
        ({"pace": ["slow"]}, "pace must be slow or steady"),
        ({"laps": 0}, "laps must be a whole number from 1 to 3, not 0"),
        ({"laps": 4}, "from 1 to 3, not 4"),
        ({"laps": True}, "from 1 to 3, not True"),
        ({"laps": 2.0}, "from 1 to 3, not 2.0"),
        ({"laps": None}, "from 1 to 3, not None"),
    ],
)
def test_a_wrong_option_is_refused_with_what_is_allowed(changes, message):
    with pytest.raises(ValueError, match=message):
        with_changes(Options(), changes)
