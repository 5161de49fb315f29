"""Empty databases, and moves to store in them."""

import pytest

from gamenight.storage import Change, StoredMove, open_store

BINARY = bytes(range(256))


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    """An empty database of each kind, as `--database` names it."""
    return request.getfixturevalue(f"{request.param}_database")


@pytest.fixture
def sqlite_database(tmp_path):
    return str(tmp_path / "tables.sqlite3")


@pytest.fixture
async def store(database):
    store = await open_store(database)
    yield store
    await store.close()


def move(number, code="A", **more):
    """The table's commit that stores this move of its game."""
    stored = StoredMove(f"game{code}", number, b"events%d" % number, BINARY)
    return Change(code, number + 1, number, b"state%d" % number, moves=[stored], **more)


async def play(store, code="A", moves=0):
    await store.create(code, f"WATCH{code}", b"record")
    for number in range(moves):
        await store.commit(move(number, code))
