"""Makes the files of this version that every later one must open.

    python scripts/make_release_fixtures.py postgresql://USER@HOST/AN_EMPTY_DATABASE

They go in tests/compatibility/releases/VERSION/. Run it just before a release. It never replaces
a file, because the files of a released version never change.
"""

import argparse
import asyncio
import json
import lzma
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from release_files import cards, changes, formats, saves, tables

RELEASES = Path(__file__).parent.parent / "tests" / "compatibility" / "releases"


def packed(data: object) -> bytes:
    return lzma.compress(json.dumps(data, ensure_ascii=False).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("postgres", help="the URL of an empty PostgreSQL database")
    url = parser.parse_args().postgres
    makers: list[Callable[[], dict[str, bytes]]] = [
        lambda: asyncio.run(tables.sqlite_files()),
        lambda: asyncio.run(tables.postgres_files(url)),
        lambda: {"saves.json.xz": packed(saves.every_kind_of_save())},
        lambda: {"formats.json.xz": packed(formats.describe())},
        lambda: {"edition.json.xz": packed(cards.edition())},
        lambda: {"packs.json.xz": packed(cards.packs())},
        lambda: {"changes.json.xz": packed(changes.frames_and_messages())},
    ]
    folder = RELEASES / version("gamenight")
    folder.mkdir(exist_ok=True)
    for make in makers:
        files = make()
        if not any((folder / name).exists() for name in files):
            for name, data in files.items():
                (folder / name).write_bytes(data)
                print(f"{len(data):>8,} bytes  {name}")


if __name__ == "__main__":
    main()
