"""SQLite files on a read-only disk, or in another user's folder."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from gamenight.storage import UnusableDatabase, back_up, open_store
from tests.support.stores import play

NOBODY = 65534


@pytest.fixture
def folders():
    """One for the database, and one that anyone may write."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        Path(name, "data").mkdir()
        yield Path(name, "data"), Path(name)


@contextmanager
def read_only(folder, *, folder_too=True):
    for file in folder.iterdir():
        file.chmod(0o444)
    folder.chmod(0o555 if folder_too else 0o777)
    is_root = os.getuid() == 0  # Who may write anywhere.
    if is_root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
        folder.chmod(0o755)


@pytest.mark.parametrize("left", [None, ["", "-wal"], ["", "-wal", "-shm"]], ids=str)
async def test_a_database_in_a_read_only_folder_is_backed_up_whole(folders, left):
    """After a clean stop, and with the files that a crash leaves."""
    data, spare = folders
    store = await open_store(str((spare if left else data) / "games"))
    await play(store, moves=2)
    saved = await store.load("A")
    for ending in left or ():
        shutil.copy(spare / f"games{ending}", data)
    await store.close()
    with read_only(data):
        back_up(str(data / "games"), spare / "backup")
    restored = await open_store(str(spare / "backup"))
    assert await restored.load("A") == saved
    await restored.close()


async def test_what_must_be_written_and_is_read_only_is_named(folders):
    data, _ = folders
    await (await open_store(str(data / "games"))).close()
    with read_only(data):
        with pytest.raises(UnusableDatabase, match=f"the folder {data} is read-only"):
            back_up(str(data / "games"), data / "backup")
        with pytest.raises(UnusableDatabase, match=f"the folder {data} is read-only"):
            await open_store(str(data / "games"))
    with (
        read_only(data, folder_too=False),
        pytest.raises(UnusableDatabase, match=f"the file {data}/games is read-only"),
    ):
        await open_store(str(data / "games"))
