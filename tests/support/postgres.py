"""A real PostgreSQL of the tests' own, on a free loopback port."""

import atexit
import functools
import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

PASSWORD = "hunter/2@x"
IN_URL = "hunter%2F2%40x"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def program(name):
    """Debian keeps most of them off PATH."""
    debian = Path("/usr/lib/postgresql").glob(f"*/bin/{name}")
    found = max(debian, key=lambda path: float(path.parts[-3]), default=shutil.which(name))
    assert found, "these tests need PostgreSQL; scripts/test installs it"
    return str(found)


class Postgres:
    def __init__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="gamenight-postgres-")), free_port()
        self._names = (f"test{number}" for number in itertools.count())
        self._process = None
        self._as_owner = {"cwd": self.folder}
        if os.getuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self._as_owner |= {"user": "nobody", "extra_groups": []}
        atexit.register(self._remove)
        (self.folder / "password").write_text(PASSWORD)
        command = [program("initdb"), "data", "--username=ann", "--pwfile=password"]
        command += ["--auth=password", "--no-sync", "--no-locale", "--encoding=UTF8"]
        self.run(command)

    def run(self, command):
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._as_owner)

    def start(self):
        if self._process:
            return
        command = [program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port)]
        with (self.folder / "log").open("a") as log:
            self._process = subprocess.Popen(
                [*command, "-k", "", "-F"], stderr=log, **self._as_owner
            )
        ready = [program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        while subprocess.run(ready).returncode:
            assert self._process.poll() is None, (self.folder / "log").read_text()
            time.sleep(0.03)

    def crash(self):
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()
            self._process = None

    @contextmanager
    def frozen(self):
        """This server and its sessions, as on a machine that has been paused."""
        sessions = execute(self.url("postgres"), "SELECT pid FROM pg_stat_activity")

        def send(number):
            for pid in (self._process.pid, *map(int, sessions)):
                with suppress(ProcessLookupError):  # That query's own session has ended.
                    os.kill(pid, number)

        send(signal.SIGSTOP)
        try:
            yield
        finally:
            send(signal.SIGCONT)

    @contextmanager
    def setting(self, name, value):
        def change(statement):
            execute(self.url("postgres"), statement)
            execute(self.url("postgres"), "SELECT pg_reload_conf()")

        change(f"ALTER SYSTEM SET {name} = {value}")
        try:
            yield
        finally:
            change(f"ALTER SYSTEM RESET {name}")

    def url(self, name):
        return f"postgresql://ann:{IN_URL}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = next(self._names)
        execute(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def _remove(self):
        self.crash()
        shutil.rmtree(self.folder)


def execute(url, statement):
    command = [program("psql"), "--no-psqlrc", "-At", "--command", statement, url]
    return subprocess.check_output(command, text=True).split()


_one_for_the_run = functools.cache(Postgres)


@pytest.fixture
def postgres():
    server = _one_for_the_run()
    server.start()
    return server


@pytest.fixture
def postgres_database(postgres):
    return postgres.new_database()
