"""A backup's file. It is made out of sight, so a copy that was cut short is never taken for one."""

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
        raise UnusableDatabase(f"cannot copy {source} to {target}: {error.strerror}") from None
