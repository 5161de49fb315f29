"""PostgreSQL as people run it: with libpq's options in the URL, and behind a pooler."""

import asyncio
import subprocess
import sys

import pytest

from gamenight.storage import UnusableDatabase, back_up, open_store
from gamenight.storage.postgres import schema
from tests.support.pgbouncer import pgbouncer
from tests.support.postgres import execute, program
from tests.support.socket_client import eventually
from tests.support.stores import move, play

SCHEMAS = "SELECT DISTINCT schemaname FROM pg_tables WHERE tablename = 'heads'"


@pytest.fixture
def database(postgres_database):
    return postgres_database


@pytest.mark.parametrize(
    "options",
    [
        "connect_timeout=10&channel_binding=prefer&gssencmode=disable&sslmode=prefer",
        "keepalives=1&keepalives_idle=30&sslcompression=0&options=-c%20work_mem%3D8MB",
        "hostaddr=127.0.0.1&connect_timeout=0&fallback_application_name=games",
    ],
)
async def test_a_url_with_libpqs_options_is_served_and_backed_up(database, options, tmp_path):
    store = await open_store(f"{database}?{options}")
    await play(store, moves=1)
    await store.close()
    back_up(f"{database}?{options}", tmp_path / "backup")
    assert execute(database, "SELECT code FROM gamenight.tables") == ["A"]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("connect_timeout=soon", "connect_timeout must be a whole number"),
        ("channel_binding=require", "rejected SSL"),
        ("sslrootcert=system", "rejected SSL"),
        ("channel_binding=require&sslmode=disable", "needs TLS"),
        ("gssencmode=require", "gssencmode=require, which gamenight cannot enforce"),
    ],
)
async def test_a_safeguard_that_cannot_be_had_is_refused_by_name(database, options, complaint):
    with pytest.raises(UnusableDatabase, match=complaint):
        await open_store(f"{database}?{options}")


async def test_a_hosted_databases_url_connects_with_tls_and_says_what_is_not_checked(
    postgres, database, caplog, monkeypatch
):
    key, certificate = (postgres.folder / "data" / f"server.{kind}" for kind in ("key", "crt"))
    command = ["openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=test"]
    command += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    await asyncio.to_thread(postgres.run, command)
    with postgres.setting("ssl", "on"):
        store = await open_store(f"{database}?sslmode=require&channel_binding=require")
        query = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
        assert [tuple(row) for row in await store._link.fetch(query)] == [(True,)]
        await store.close()
        assert "sslmode=verify-full" in caplog.text
        with pytest.raises(UnusableDatabase, match="certificate verify failed"):
            await open_store(f"{database}?sslrootcert=system")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        await (await open_store(f"{database}?sslrootcert=system")).close()


class Watcher:
    def __init__(self):
        self.changes = []

    def table_changed(self, code, version):
        self.changes.append((code, version))


@pytest.mark.parametrize(
    "settings",
    [
        "",
        "ignore_startup_parameters = search_path,synchronous_commit,jit,"
        "default_transaction_isolation,idle_session_timeout,tcp_user_timeout",
    ],
    ids=["as installed", "dropping settings"],
)
async def test_two_servers_share_tables_behind_pgbouncer_and_the_backup_has_them(
    postgres, database, settings, tmp_path
):
    with pgbouncer(postgres, database, settings) as pooled:
        first, second = await open_store(pooled), await open_store(pooled)
        second.peers.watcher = watcher = Watcher()
        await play(first, moves=1)
        await eventually(lambda: ("A", 1) in watcher.changes)
        await second.commit(move(1))
        back_up(pooled, tmp_path / "backup")
        for store in (first, second):
            await store.close()
    assert execute(database, SCHEMAS) == ["gamenight"]
    restored = postgres.new_database()
    command = [program("pg_restore"), f"--dbname={restored}", tmp_path / "backup"]
    await asyncio.to_thread(subprocess.run, command, check=True)
    assert execute(restored, "SELECT version FROM gamenight.heads") == ["2"]


async def test_a_pooler_in_transaction_mode_is_refused_by_name(postgres, database):
    with (
        pgbouncer(postgres, database, "pool_mode = transaction") as pooled,
        pytest.raises(UnusableDatabase, match="needs session mode"),
    ):
        await open_store(pooled)
    assert execute(database, SCHEMAS) == []


async def test_tables_that_a_pooler_led_into_public_are_not_left_behind(database, tmp_path):
    execute(
        database,
        f"CREATE SCHEMA gamenight; {schema.MIGRATIONS[0]};"
        "CREATE TABLE schema_version AS SELECT 1 AS number; CREATE TABLE recipes ();"
        "INSERT INTO tables VALUES ('A', 'W', 'seats'); INSERT INTO heads VALUES ('A', 0, 0, 0)",
    )
    with pytest.raises(UnusableDatabase, match="has no tables"):
        back_up(database, tmp_path / "backup")
    store = await open_store(database)
    assert (await store.load("A")).record == b"seats"
    await store.close()
    left = execute(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    assert left == ["recipes"]


async def test_a_backup_says_to_restore_it_with_pg_restore(store, database, tmp_path):
    command = [sys.executable, "-m", "gamenight", "backup", tmp_path / "dump"]
    command += ["--database", database, "--lang", "en"]
    said = await asyncio.to_thread(subprocess.check_output, command, text=True)
    assert "pg_restore" in said
    assert "--database" not in said
