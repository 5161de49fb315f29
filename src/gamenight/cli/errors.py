"""A user's mistake ends a command with status 2 and its cause, never a traceback."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gamenight.cli.terminal import printable
from gamenight.engine.errors import SaveError, SetupError

STATUS = 2
INTERRUPTED = 130
"""The status after Ctrl-C, as a shell would give it."""


class Mistake(Exception):
    """Raised by a command for something that the user can mend. The message names the cause."""


@contextmanager
def mistakes_reported() -> Iterator[None]:
    """Surrounds every command. The engine's errors already say what is allowed."""
    try:
        yield
    except (Mistake, SetupError, SaveError) as mistake:
        print(f"Error: {printable(str(mistake))}", file=sys.stderr)
        raise SystemExit(STATUS) from None
