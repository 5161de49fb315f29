import pytest

from gamenight.storage import open_store
from tests.support.postgres import postgres, postgres_database  # noqa: F401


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
