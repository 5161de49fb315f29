"""Writing to a terminal so that text stays text."""

import re

# All controls but the line feed, and the marks that reverse the direction of writing.
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Spells out the characters that a terminal would obey rather than show."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)
