"""A game as bytes: JSON that names its format and version. A save holds every secret."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw, Struct

from gamenight.engine import Game
from gamenight.engine.errors import SaveError, SetupError
from gamenight.engine.pack import Pack, open_pack
from gamenight.games.json_files import as_utf8, why_unreadable
from gamenight.games.registry import find_game

FORMAT = "gamenight-save"
VERSION = 1


class _Header(Struct):
    format: str
    version: int


class _Save(_Header, omit_defaults=True):
    game: str
    actions_taken: list[int]
    state: Raw
    checksum: int
    """Without it, a changed digit would load as a game that breaks some moves later."""
    packs: list[str] = []
    """The card packs, whole, so that the save needs no other file."""


def dumps(game: Game) -> bytes:
    """Save a game at any decision."""
    if not isinstance(game, Game):
        raise TypeError(f"dumps saves a Game, not {type(game).__name__}")
    return _dump(game, [pack.source for pack in game._packs])


def dumps_apart(game: Game) -> bytes:
    """A save without its packs, for a caller who keeps them rather than write them each move."""
    return _dump(game, [])


def _dump(game: Game, packs: list[str]) -> bytes:
    state = Raw(msgspec.json.encode(game._state))
    save = _Save(FORMAT, VERSION, game.name, game._actions_taken, state, checksum=0, packs=packs)
    save.checksum = _checksum(save)
    return msgspec.json.encode(save)


def loads(data: bytes) -> Game:
    """Open what `dumps` made, or raise a `ValueError` that says why not."""
    return loads_apart(data, ())


def loads_apart(data: bytes, packs: Sequence[Pack]) -> Game:
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise SaveError(f"a saved game is bytes, not {type(data).__name__}")
    try:
        text = as_utf8(data)
        _check_header(msgspec.json.decode(text, type=_Header))
        save = msgspec.json.decode(text, type=_Save)
        if save.checksum != _checksum(save) and not _is_only_reformatted(save):
            raise SaveError("this saved game is damaged: it does not match its checksum")
        rules = find_game(save.game).rules
        state = msgspec.json.decode(save.state, type=rules.state_type)
        packs = (*packs, *map(open_pack, save.packs))
    except MemoryError:
        raise SaveError("this is far too large to be a saved game") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError, SetupError) as error:
        cause = why_unreadable(data, error)
        raise SaveError(f"this is not a saved game, or it is damaged: {cause}") from None
    if (edition := rules.edition(state)) > rules.newest_edition:
        raise SaveError(
            f"this save uses edition {edition} of the cards and this gamenight has up to "
            f"edition {rules.newest_edition}; upgrade gamenight to open it"
        )
    return Game(rules, state, save.actions_taken, packs=packs)


def _checksum(save: _Save) -> int:
    return zlib.crc32(msgspec.json.encode((save.game, save.actions_taken, save.state, *save.packs)))


def _is_only_reformatted(save: _Save) -> bool:
    """An editor may have indented it, or a JSON column put its fields in another order."""
    for form in (Any, find_game(save.game).rules.state_type):
        with suppress(msgspec.ValidationError):
            state = Raw(msgspec.json.encode(msgspec.json.decode(save.state, type=form)))
            if save.checksum == _checksum(msgspec.structs.replace(save, state=state)):
                return bool(msgspec.json.decode(state) == msgspec.json.decode(save.state))
    return False


def _check_header(header: _Header) -> None:
    if header.format != FORMAT:
        raise SaveError(f"this is not a saved game: its format is {header.format!r}")
    if header.version < 1:
        raise SaveError(f"this saved game is damaged: there is no version {header.version}")
    if header.version > VERSION:
        raise SaveError(
            f"this save has format version {header.version} and this gamenight reads "
            f"version {VERSION}; upgrade gamenight to open it"
        )
