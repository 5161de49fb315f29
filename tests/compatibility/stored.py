"""The files of every release: see scripts/make_release_fixtures.py."""

import json
import lzma
from pathlib import Path

import pytest

RELEASES = sorted(Path(__file__).with_name("releases").iterdir())
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def unpacked(file):
    return lzma.decompress(file.read_bytes())


def data_in(file):
    return json.loads(unpacked(file))
