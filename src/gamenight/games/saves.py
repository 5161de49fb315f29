"""A game as bytes: JSON that names its format and version. A save holds every secret."""

import msgspec
from msgspec import Raw, Struct

from gamenight.engine import Game
from gamenight.engine.errors import SaveError, SetupError
from gamenight.games.shelf import find_box

FORMAT = "gamenight-save"
VERSION = 1


class _Header(Struct):
    format: str
    version: int


class _Save(_Header):
    game: str
    actions_taken: list[int]
    state: Raw


def dumps(game: Game) -> bytes:
    """Save a game at any decision."""
    state = Raw(msgspec.json.encode(game._state))
    return msgspec.json.encode(_Save(FORMAT, VERSION, game.name, game._actions_taken, state))


def loads(data: bytes) -> Game:
    """Open what `dumps` made, or raise a `ValueError` that says why not."""
    try:
        _check_header(msgspec.json.decode(data, type=_Header))
        save = msgspec.json.decode(data, type=_Save)
        rules = find_box(save.game).rules
        rules.check_players(len(save.actions_taken))
        state = msgspec.json.decode(save.state, type=rules.state_type)
    except (msgspec.DecodeError, UnicodeError, RecursionError, SetupError) as error:
        raise SaveError(f"this is not a saved game, or it is damaged: {error}") from None
    return Game(rules, state, save.actions_taken)


def _check_header(header: _Header) -> None:
    if header.format != FORMAT:
        raise SaveError(f"this is not a saved game: its format is {header.format!r}")
    if header.version != VERSION:
        raise SaveError(
            f"this save has format version {header.version} and this gamenight reads "
            f"version {VERSION}; upgrade gamenight to open it"
        )
