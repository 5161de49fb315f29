"""A backup's file. It is made out of sight, so a copy that was cut short is never taken for one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gamenight.storage.store import UnusableDatabase


@contextmanager
def new_backup(source: Path | str, target: Path) -> Iterator[Path]:
    """An empty private file, which becomes `target` if nothing is raised."""
    try:
        if target.exists():
            raise UnusableDatabase(f"{target} already exists; choose a new name")
        with TemporaryDirectory(prefix=".gamenight-", dir=target.parent) as folder:
            partial = Path(folder, "partial")
            partial.touch(0o600)
            yield partial
            partial.rename(target)
    except OSError as error:
        cause = why_not_writable(target.parent) or error.strerror
        raise UnusableDatabase(f"cannot copy {source} to {target}: {cause}") from None


def why_not_writable(*paths: Path) -> str | None:
    """Neither SQLite nor the system says which file or folder it could not write."""
    for path in paths:
        if os.access(path, os.F_OK) and not os.access(path, os.W_OK):
            kind = "folder" if path.is_dir() else "file"
            return f"the {kind} {path.absolute()} is read-only for this user"
    return None
