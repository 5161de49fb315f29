"""Whatever Python treats as an integer, such as NumPy's, is one here too."""

import operator
from typing import Any


def plain_integer(value: Any) -> Any:
    """An `int` for any integer. All else, a bool too, comes back for the caller to judge."""
    if isinstance(value, bool):
        return value
    try:
        return operator.index(value)
    except TypeError:
        return value
