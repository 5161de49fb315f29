"""`gamenight replay`: a finished game in words, from its file. The rules are never run."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from gamenight.cli.arguments import Language, choose_language
from gamenight.cli.errors import Mistake
from gamenight.cli.terminal import open_console, plain
from gamenight.games import Card, find_game
from gamenight.words import Words
from gamenight.words.formatter import MissingWords

if TYPE_CHECKING:
    from gamenight.tables.match.move_log import AddressedEvent
    from gamenight.tables.match.replays import Replay

_LARGEST_FILE = 256 * 2**20
_LONGEST_QUOTE = 500
"""Of a name or an event. A catalogue refuses to insert much more."""
_UNTELLABLE = (LookupError, TypeError, ValueError, AttributeError, RecursionError)
"""What a catalogue raises for an event that is from another version, or is damaged."""
_SEAT_HELP = "Tell only what this seat knew. Seats are numbered from 0."


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay, as a table saved it.")],
    seat: Annotated[int | None, typer.Option(metavar="N", help=_SEAT_HELP)] = None,
    lang: Language = None,
) -> None:
    """Tell a finished game from its replay file, with every secret open."""
    try:
        _tell(file, seat, choose_language(lang))
    except MemoryError:
        raise Mistake(f"{file} is too large for the memory that is free") from None
    except MissingWords as error:
        raise Mistake(f"{file}: this replay is damaged: {error!s:.200}") from None


def _tell(file: Path, seat: int | None, language: str) -> None:
    from gamenight.cli.wrapping import Prose

    game = _read(file)
    if seat is not None and not 0 <= seat < len(game.players):
        raise Mistake(f"there is no seat {seat}; the seats are 0 to {len(game.players) - 1}")
    words, console = _words(game, language), open_console()
    for line, style in _story(game, seat, words):
        if console.is_terminal:
            console.print(Prose(plain(line, style)))
        else:
            console.print(plain(line), soft_wrap=True)


def _read(file: Path) -> "Replay":
    from gamenight.tables.match.replays import ReplayError, read_replay

    try:
        with file.open("rb") as opened:
            data = opened.read(_LARGEST_FILE + 1)
        if len(data) > _LARGEST_FILE:
            raise ReplayError("this is far too large to be a replay")
        game = read_replay(data)
        if not game.players or not game.moves:
            raise ReplayError("this replay is damaged: it has no players, or no moves")
        if not set(game.moves[-1].frame.winners) <= set(range(len(game.players))):
            raise ReplayError("this replay is damaged: a winner has no seat")
    except OSError as error:
        raise Mistake(f"cannot read {file}: {error.strerror}") from None
    except ReplayError as error:
        raise Mistake(f"{file}: {error}") from None
    return game


def _words(game: "Replay", language: str) -> Words:
    plain_definition = find_game(game.game)
    try:
        added = [msgspec.json.decode(card, type=Card) for card in game.cards]
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Mistake(f"this replay's cards are damaged: {error}") from None
    named = [card for card in added if language in card.name]
    definition = plain_definition.with_cards([*plain_definition.list_cards(game.edition), *named])
    words, names = definition.words(language), []
    for player in game.players:
        is_known = player.character in definition.characters
        character = words.term("character", player.character) if is_known else player.character
        names.append((player.name or character)[:_LONGEST_QUOTE])
    return definition.words(language, names)


def _story(game: "Replay", seat: int | None, words: Words) -> Iterator[tuple[str, str]]:
    """Each line with its style. What not everyone saw is marked."""
    from gamenight.tables.match.move_log import with_defaults

    yield words.say("game-title"), "bold"
    for number in range(len(game.players)):
        yield words.say("replay-seat", number=str(number), seat=number), ""
    yield words.say("replay-open") if seat is None else words.say("replay-as", seat=seat), "dim"
    yield "", ""
    stored = (told for move in game.moves for told in move.events)
    for told in with_defaults(stored, find_game(game.game).event_types):
        if (seat is None or told.to in ("all", seat)) and (line := _line(told, words)):
            if told.to == "all":
                yield line, ""
            elif seat is None and told.to in range(len(game.players)):
                # The line says "you", and every seat's secrets are told.
                yield words.say("replay-secret-of", seat=told.to, line=line), "yellow"
            else:
                yield words.say("replay-secret", line=line), "yellow"
    last = game.moves[-1].frame
    yield "", ""
    if last.waiting_for:
        yield words.say("replay-unfinished"), "bold"
    else:
        yield words.say("replay-winners", winners=last.winners), "bold"


def _line(told: "AddressedEvent", words: Words) -> str:
    try:
        return words.term("event", msgspec.json.decode(told.event))
    except _UNTELLABLE:
        quote = bytes(told.event)[:_LONGEST_QUOTE].decode(errors="replace")
        return words.say("replay-untold", event=quote)
