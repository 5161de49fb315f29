"""A real PgBouncer on a free loopback port, in front of the tests' PostgreSQL."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.support.postgres import PASSWORD, free_port

CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={postgres}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = plain
auth_file = {users}
{settings}
"""


@contextmanager
def pgbouncer(postgres, database, settings):
    """Gives the database's URL by way of the pooler."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    assert program, "these tests need PgBouncer; scripts/test installs it"
    port, users, file = free_port(), postgres.folder / "users", postgres.folder / "pgbouncer.ini"
    users.write_text(f'"ann" "{PASSWORD}"\n')
    file.write_text(
        CONFIGURATION.format(postgres=postgres.port, port=port, users=users, settings=settings)
    )
    as_owner = ["--user=nobody"] if os.getuid() == 0 else []
    process = subprocess.Popen([program, "--quiet", *as_owner, file])
    try:
        while not _listens(port):
            assert process.poll() is None
            time.sleep(0.02)
        yield database.replace(f":{postgres.port}/", f":{port}/")
    finally:
        process.kill()
        process.wait()


def _listens(port):
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
