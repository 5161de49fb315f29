"""Registers the shared fixtures. Those that need Playwright are in `browser/conftest.py`."""

pytest_plugins = [
    "tests.support.limits",
    "tests.support.outage",
    "tests.support.postgres",
    "tests.support.server",
    "tests.support.stores",
    "tests.support.terminal",
]
