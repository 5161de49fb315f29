"""Collects what is wrong with a pack, so that all of it is told at once, in every language."""

from dataclasses import dataclass, replace
from typing import NoReturn

from gamenight.engine.errors import PackError
from gamenight.games.munchkin.packs.keywords import Choices
from gamenight.games.munchkin.packs.size_limits import MOST_MISTAKES_TOLD
from gamenight.words import LANGUAGES, Words

PACKAGE = "gamenight.games.munchkin.packs"
_LONGEST_QUOTE = 80


@dataclass(frozen=True)
class Place:
    row: int | None = None
    line: int | None = None
    card: str | None = None
    fields: tuple[str | Choices, ...] = ()
    """From the outermost in, as the author wrote them."""

    def at(self, field: str | Choices) -> "Place":
        return replace(self, fields=(*self.fields, field))

    def at_keyword(self, keyword: str) -> "Place":
        return self.at(Choices([keyword]))


class Mistakes:
    """Each is the message `pack-NAME`. A note is told too, but does not stop the pack."""

    def __init__(self, file_name: str = "") -> None:
        self._file_name = file_name
        self._found: list[tuple[Place, str, dict[str, object]]] = []
        self._notes: list[tuple[Place, str, dict[str, object]]] = []

    def __len__(self) -> int:
        return len(self._found)

    def add(self, place: Place, name: str, /, **facts: object) -> None:
        self._found.append((place, name, facts))
        if len(self._found) > MOST_MISTAKES_TOLD:
            self._found[-1] = Place(), "and-more", {}
            self._raise()

    def note(self, place: Place, name: str, /, **facts: object) -> None:
        self._notes.append((place, name, facts))

    def stop(self, place: Place, name: str, /, **facts: object) -> NoReturn:
        """For a mistake after which no more can be read."""
        self.add(place, name, **facts)
        self._raise()

    def raise_any(self) -> None:
        if self._found:
            self._raise()

    def notes(self) -> dict[str, list[str]]:
        told = self._notes[:MOST_MISTAKES_TOLD]
        speakers = (Words(language, PACKAGE) for language in LANGUAGES if told)
        return {words.language: [_line(words, *note) for note in told] for words in speakers}

    def _raise(self) -> NoReturn:
        lines, count = {}, min(len(self._found), MOST_MISTAKES_TOLD)
        for language in LANGUAGES:
            words = Words(language, PACKAGE)
            file = _quote(self._file_name) or words.say("pack-this")
            heading = words.say("pack-mistakes", file=file, count=count)
            lines[language] = [heading, *(_line(words, *mistake) for mistake in self._found)]
        raise PackError(lines) from None


def _line(words: Words, place: Place, name: str, facts: dict[str, object]) -> str:
    shown = {key: _shown(value, words) for key, value in facts.items()}
    where = [words.say("pack-row", number=str(place.row))] if place.row else []
    where += [words.say("pack-line", number=str(place.line))] if place.line else []
    where += [words.say("pack-card", name=_quote(place.card))] if place.card else []
    if place.fields:
        where.append(" › ".join(str(_shown(field, words)) for field in place.fields))
    text = words.say(f"pack-{name}", **shown)
    if not where:
        return text
    return words.say("pack-mistake", place=words.say("list-comma").join(where), text=text)


def _shown(value: object, words: Words) -> object:
    if isinstance(value, Choices):
        return words.say("list-comma").join(value.spelt_in(words.language))
    return value if value is None or type(value) is int else _quote(str(value))


def _quote(text: str) -> str:
    """Short, on one line, and with nothing that a terminal would obey."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:_LONGEST_QUOTE])
    return shown + "…" * (len(text) > _LONGEST_QUOTE)
