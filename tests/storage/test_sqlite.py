import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from gamenight.storage import Change, StorageError, UnusableDatabase, open_store, sqlite_file
from tests.support.stores import move, play


@pytest.fixture
def database(sqlite_database):
    return sqlite_database


def execute(database, statement):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_every_commit_is_flushed_to_a_file_that_only_its_owner_reads(store, database):
    assert store._database.execute("PRAGMA synchronous").fetchone() == (2,)
    assert store._database.execute("PRAGMA fullfsync").fetchone() == (1,)
    assert store._database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    for file in (database, f"{database}-wal"):
        assert stat.S_IMODE(Path(file).stat().st_mode) == 0o600


async def test_commits_are_still_flushed_after_a_packing_whether_or_not_it_failed(store):
    await play(store, moves=1)
    store._database.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="full"):
        await store.pack("gameA", b"p" * 100_000)
    assert store._database.execute("PRAGMA synchronous").fetchone() == (2,)
    await store.pack("gameA", b"packed")
    assert store._database.execute("PRAGMA synchronous").fetchone() == (2,)


async def test_a_second_server_is_refused_by_whatever_name_it_uses(store, database, tmp_path):
    (tmp_path / "link").symlink_to(database)
    for name in (database, str(tmp_path / "link")):
        with pytest.raises(UnusableDatabase, match="another gamenight server"):
            await open_store(name)
    await play(store, moves=1)


async def test_a_database_from_a_newer_version_is_refused_and_left_alone(database):
    await (await open_store(database)).close()
    execute(database, "PRAGMA user_version = 99")
    with pytest.raises(UnusableDatabase, match=r"newer gamenight.*upgrade"):
        await open_store(database)
    assert execute(database, "PRAGMA user_version") == [(99,)]


async def test_another_programs_database_is_refused_and_left_alone(database):
    execute(database, "CREATE TABLE recipes (name)")
    with pytest.raises(UnusableDatabase, match="other program"):
        await open_store(database)
    assert execute(database, "SELECT name FROM sqlite_master") == [("recipes",)]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("notes.txt", "not a database"), ("", "folder"), ("notes.txt/inside", "cannot open")],
)
async def test_what_cannot_be_a_database_is_refused(tmp_path, name, complaint):
    (tmp_path / "notes.txt").write_text("my notes " * 50)
    with pytest.raises(UnusableDatabase, match=complaint):
        await open_store(str(tmp_path / name))
    assert (tmp_path / "notes.txt").read_text() == "my notes " * 50
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]


def test_an_empty_file_is_not_passed_off_as_a_backup(tmp_path):
    (tmp_path / "empty").touch()
    with pytest.raises(UnusableDatabase, match="no server has used it"):
        sqlite_file.back_up(tmp_path / "empty", tmp_path / "copy")
    assert not (tmp_path / "copy").exists()


async def test_a_migration_runs_once_and_whole_or_not_at_all(database, monkeypatch):
    store = await open_store(database)
    await play(store, moves=1)
    await store.close()
    known, addition = sqlite_file.MIGRATIONS, "CREATE TABLE later (id);"
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", (*known, f"{addition} NONSENSE"))
    with pytest.raises(UnusableDatabase):
        await open_store(database)
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", (*known, addition))
    for _ in range(2):
        store = await open_store(database)
        assert (await store.load("A")).state == b"state0"
        await store.close()
    assert execute(database, "PRAGMA user_version") == [(len(known) + 1,)]


async def test_a_full_database_stores_no_part_of_a_change_and_recovers(store):
    await play(store)
    store._database.execute("PRAGMA max_page_count = 1")
    large = Change("A", 1, 0, b"state", b"r" * 100_000, move(0).moves)
    with pytest.raises(StorageError, match="full"):
        await store.commit(large)
    assert ((await store.load("A")).version, await store.moves("gameA")) == (0, [])
    store._database.execute("PRAGMA max_page_count = 100000")
    await store.commit(large)
