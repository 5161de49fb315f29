import asyncio
import os
import signal
import stat
import subprocess
import traceback
from pathlib import Path

import pytest

from gamenight.storage import (
    Change,
    Conflict,
    FinishedGame,
    StorageError,
    UnusableDatabase,
    back_up,
    open_store,
)
from gamenight.storage.postgres import schema
from tests.support.doc_examples import HOSTING
from tests.support.postgres import execute, free_port, program
from tests.support.stores import move, play


@pytest.fixture
def database(postgres_database):
    return postgres_database


@pytest.fixture
async def other(database):
    store = await open_store(database)
    yield store
    await store.close()


async def test_every_commit_is_flushed_whatever_the_databases_default(database):
    execute(database, f"ALTER DATABASE {database.rpartition('/')[2]} SET synchronous_commit = off")
    store = await open_store(database)
    assert [tuple(row) for row in await store._link.fetch("SHOW synchronous_commit")] == [("on",)]
    await store.close()


async def test_servers_that_start_together_migrate_once_and_whole_or_not_at_all(
    database, monkeypatch
):
    known, addition = schema.MIGRATIONS, "CREATE TABLE later (id int);"
    monkeypatch.setattr(schema, "MIGRATIONS", (*known, addition, "NONSENSE"))
    with pytest.raises(UnusableDatabase):
        await open_store(database)
    monkeypatch.setattr(schema, "MIGRATIONS", (*known, addition))
    for store in await asyncio.gather(*(open_store(database) for _ in range(3))):
        await store.close()
    monkeypatch.setattr(schema, "MIGRATIONS", known)
    with pytest.raises(UnusableDatabase, match=r"newer gamenight.*upgrade"):
        await open_store(database)
    assert execute(database, "TABLE gamenight.schema_version") == [str(len(known) + 1)]


async def test_another_programs_schema_is_refused_and_left_alone(database):
    execute(database, "CREATE SCHEMA gamenight CREATE TABLE recipes ()")
    with pytest.raises(UnusableDatabase, match="other program"):
        await open_store(database)


async def test_two_servers_that_write_the_same_tables_in_opposite_orders_win_each_once(
    store, other
):
    codes = [f"T{number}" for number in range(250)]
    await asyncio.gather(*(play(store, code) for code in codes))
    for number in range(3):
        commits = [store.commit(move(number, code)) for code in codes]
        commits += [other.commit(move(number, code)) for code in reversed(codes)]
        results = [type(one) for one in await asyncio.gather(*commits, return_exceptions=True)]
        assert results.count(Conflict) == results.count(type(None)) == len(codes)


async def test_a_game_may_begin_and_end_in_one_change(store):
    await play(store)
    await store.commit(move(0, finished=FinishedGame("gameA", b"header")))
    assert await store.finished_game("gameA") == FinishedGame("gameA", b"header")


async def test_a_table_in_use_on_another_server_does_not_expire(store, other):
    await play(store)
    await other.peers.attend("A", b"note")
    assert await store.expire(1e12, 1e12, ()) == 0
    await other.peers.attend("A", None)
    assert await store.expire(1e12, 1e12, ()) == 1


async def test_a_database_that_hangs_is_given_up_on_and_tried_again(store, monkeypatch):
    await play(store)
    [(backend,)] = await store._link.fetch("SELECT pg_backend_pid()")
    os.kill(backend, signal.SIGSTOP)
    try:
        with pytest.raises(StorageError, match="does not answer"):
            await store._link.fetch("SELECT 1", patience=0.1)
        await store.commit(Change("A", 1, 0, None))
    finally:
        os.kill(backend, signal.SIGCONT)


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("postgresql://ann:hunter3@{here}/postgres", "authentication failed"),
        ("postgresql://ann@{here}/postgres?password=hunter3", "authentication failed"),
        ("postgres://ann:hunter%2F2%40x@{here}/absent", "does not exist"),
        ("postgresql://ann:hunter3@{closed}/postgres", "cannot open|cannot copy"),
        ("postgresql://ann:hunter3@{here}/postgres?sslmode=perhaps", "sslmode|options"),
        ("postgresql://ann:12/hunter@{here}/postgres", "percent-encoded"),
        ("postgresql://ann:x@hunter@{here}/postgres", "percent-encoded"),
        ("postgresql://ann:hunter#3@{here}/postgres", "percent-encoded"),
        ("postgresql://ann:[hunter]@{here}/postgres", "percent-encoded"),
        ("postgresql://ann:hunter3/postgres", "percent-encoded"),
        ("postgresql://{here}/postgres?password=x&hunter", "percent-encoded"),
        ("postgresql:/ann:hunter3@{here}/postgres", "begins postgresql://"),
        ("mysql://ann:hunter3@{here}/postgres", "begins postgresql://"),
        ("user=ann password=hunter3", "begins postgresql://"),
    ],
)
async def test_a_bad_url_is_refused_clearly_and_its_password_is_never_shown(
    postgres, url, complaint, tmp_path, monkeypatch, caplog
):
    monkeypatch.chdir(tmp_path)
    url = url.format(here=f"127.0.0.1:{postgres.port}", closed=f"127.0.0.1:{free_port()}")
    for attempt in (open_store, lambda url: asyncio.to_thread(back_up, url, Path("copy"))):
        with pytest.raises(UnusableDatabase, match=complaint) as refusal:
            await attempt(url)
        assert "hunter" not in "".join(traceback.format_exception(refusal.value)) + caplog.text
    assert os.listdir() == []  # noqa: PTH208


async def test_a_backup_made_while_serving_is_restored_as_the_manual_says(database, tmp_path):
    store, file = await open_store(database), tmp_path / "backup"
    await play(store, moves=2)
    back_up(database, file)
    saved = await store.load("A"), await store.moves("gameA")
    await store.commit(move(2))
    await store.close()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    [line] = [line for line in HOSTING.splitlines() if line.startswith("pg_restore")]
    name, *arguments = line.replace("URL", database).replace("FILE", str(file)).split()
    await asyncio.to_thread(subprocess.run, [program(name), *arguments], check=True)
    store = await open_store(database)
    assert (await store.load("A"), await store.moves("gameA")) == saved
    await store.close()


def test_without_pg_dump_a_backup_says_what_to_run(postgres, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UnusableDatabase) as refusal:
        back_up(postgres.url("games"), Path("my copy"))
    assert str(refusal.value).endswith(
        "pg_dump --format=custom --schema=gamenight "
        f"--dbname=postgresql://ann@127.0.0.1:{postgres.port}/games '--file=my copy'"
    )
