"""A PostgreSQL URL. It may hold a password, so no message here quotes it."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from gamenight.storage.backups import new_backup
from gamenight.storage.store import UnusableDatabase

SCHEMES = ("postgresql://", "postgres://")
SCHEMA = "gamenight"
MALFORMED = (
    "the database's URL must be like postgresql://USER:PASSWORD@HOST:PORT/NAME, "
    "with any of @ / ? # & % [ ] in the password percent-encoded"
)
_SECRETS = ("password", "sslpassword")
_CONTENTS_BYTES = 2**20
"""A dump begins with a list of its contents, which is not compressed."""


def split_password(url: str) -> tuple[str, str | None]:
    """The URL as it may be shown, and its password. A URL that could be read in two ways is
    refused, or part of its password would be taken for a host and quoted in an error."""
    try:
        parts = urlsplit(url)
        query = parse_qsl(parts.query, strict_parsing=True)
    except ValueError:
        raise UnusableDatabase(MALFORMED) from None
    login, _, hosts = parts.netloc.rpartition("@")
    ports = [host.rpartition("]")[2].partition(":")[2] for host in hosts.split(",")]
    if url.count("@") > bool(login) or "#" in url or any(p and not p.isdecimal() for p in ports):
        raise UnusableDatabase(MALFORMED)
    user, _, password = login.partition(":")
    rest = urlencode([pair for pair in query if pair[0] not in _SECRETS], safe="/", quote_via=quote)
    shown = f"{parts.scheme}://{user and user + '@'}{hosts}{parts.path}{rest and '?' + rest}"
    return shown, unquote(password) or dict(query).get("password")


def back_up(url: str, target: Path) -> None:
    """With PostgreSQL's own tool, which copies the database as of one moment."""
    shown, password = split_password(url)
    command = ["pg_dump", "--format=custom", f"--schema={SCHEMA}", f"--dbname={shown}"]
    if shutil.which(command[0]) is None:
        raise UnusableDatabase(
            "pg_dump is not on PATH; install PostgreSQL's client programs, or run this where they "
            f"are: {shlex.join([*command, f'--file={target}'])}"
        )
    environment = {"PGCONNECT_TIMEOUT": "10", **os.environ}
    if password:
        environment["PGPASSWORD"] = password  # A command line is there for all to read.
    with new_backup(shown, target) as partial:
        dump = subprocess.run(
            [*command, "--no-password", f"--file={partial}"], env=environment, capture_output=True
        )
        if dump.returncode:
            cause = " ".join(dump.stderr.decode(errors="replace").split())
            raise UnusableDatabase(f"cannot copy {shown} to {target}: {cause}")
        with partial.open("rb") as file:
            if b"schema_version" not in file.read(_CONTENTS_BYTES):
                raise UnusableDatabase(
                    f"the schema {SCHEMA} of {shown} has no tables; start a server on it first"
                )
