"""The files of every release: see scripts/make_release_fixtures.py."""

import json
import lzma
from pathlib import Path

import pytest

from gamenight.games import GAMES
from gamenight.games.defaults import game_defaults

RELEASES = sorted((Path(__file__).parents[1] / "compatibility/releases").iterdir())
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def unpacked(file):
    return lzma.decompress(file.read_bytes())


def data_in(file):
    return json.loads(unpacked(file))


def before_defaults_existed(data, kinds):
    """Events or views as if each field that holds its default had been added since."""
    if isinstance(data, list):
        return [before_defaults_existed(item, kinds) for item in data]
    kind = isinstance(data, dict) and next((k for k in kinds if k.type == data.get("type")), None)
    if not kind:
        return data
    return {
        name: before_defaults_existed(value, kind.parts.get(name, []))
        for name, value in data.items()
        if name not in kind.values or json.dumps(value) != json.dumps(kind.values[name])
    }


def replay_before_defaults_existed(release, game):
    """A release's replay, and the same without any field that holds its default."""
    whole, bare = (data_in(release / f"{game}.replay.xz") for _ in range(2))
    defaults = game_defaults(GAMES[game])
    for move in bare["moves"]:
        for told in move["events"]:
            told["event"] = before_defaults_existed(told["event"], defaults.event)
        for part in ("public", "private"):
            move["frame"][part] = before_defaults_existed(
                move["frame"][part], getattr(defaults, part)
            )
    assert bare != whole
    return whole, bare
