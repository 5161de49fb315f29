"""A database that fails."""

import pytest

from gamenight.storage import StorageError

WRITES = ("create", "commit", "pack")
EVERYTHING = (*WRITES, "load", "events", "moves", "finished_game")


@pytest.fixture
def outage(server, faults):
    """Has these methods of the store fail, and mends the others."""

    async def fail(*arguments):
        raise StorageError("unreachable")

    def outage(*methods):
        for method in EVERYTHING:
            vars(server.store).pop(method, None)
        vars(server.store).update(dict.fromkeys(methods, fail))

    yield outage
    outage()
    assert all("unreachable" in str(vars(record)) for record in faults.take())
