"""Registers the shared fixtures. Those that need Playwright are in `browser/conftest.py`."""

import gc
import os
import sys

# Containers often turn bytecode files off. Then every run, and each of the many processes that
# tests start, would compile the project again.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

pytest_plugins = [
    "tests.support.limits",
    "tests.support.outage",
    "tests.support.postgres",
    "tests.support.server",
    "tests.support.stores",
    "tests.support.terminal",
]


def pytest_collection_finish():
    """What is loaded by now lives to the end, so the garbage collector need not walk it again."""
    gc.freeze()
