"""Formats messages. Beyond plain Fluent, a message may call:

NAME($seat)           a player's name
CARD($card)           a card's name
SAY("cart", $value)   the message `cart-VALUE` for a word or number; for a struct, the message
                      `cart` (or `cart-TYPE` if it has a type) with its fields as variables
COUNT($list)          a list's length
SAME($one, $other)    `true` or `false`

The first three also take lists, which they join. True, false and null select as `true`,
`false` and `none`. Underscores in a value become hyphens in a message's id.
"""

import functools
import re
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gamenight.engine import Action, Event, to_data
from gamenight.words.catalogue import catalogue_entries

if TYPE_CHECKING:
    from fluent.syntax.ast import Resource

_MAYBE_REFERENCE = re.compile(r"[{(,]\s*(-?[a-zA-Z][\w-]*)")


class MissingWords(LookupError):
    """A catalogue lacks a message, or a message asks for a variable that it was not given."""


class _Compound(str):
    """Carries a list or a struct through Fluent, which only lets strings and numbers in."""

    __slots__ = ("data",)
    data: Any


class Words:
    """The shared catalogue and one game's, in one language, for one table of players."""

    def __init__(
        self,
        language: str,
        package: str | None = None,
        names: Sequence[str] = (),
        card_names: Mapping[str, str] | None = None,
    ) -> None:
        # Imported late: Fluent brings Babel, which a program that only plays does not need.
        from fluent.runtime import FluentBundle

        self.language = language
        self._names = names
        self._card_names = card_names or {}
        functions: dict[str, Any] = {
            "NAME": lambda seats: self._each(_from_fluent(seats), self.name),
            "CARD": lambda cards: self._each(_from_fluent(cards), self.card),
            "SAY": lambda prefix, value: self.term(prefix, _from_fluent(value)),
            "COUNT": lambda items: _to_fluent(len(_from_fluent(items))),
            "SAME": lambda one, other: _to_fluent(one == other),
        }
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        self._shared = catalogue_entries("gamenight.words", language)
        self._own = catalogue_entries(package, language) if package else {}
        self._loaded: set[str] = set()

    def say(self, message_id: str, /, **variables: object) -> str:
        return self._format(message_id, to_data(variables))

    def term(self, prefix: str, value: object) -> str:
        """What `SAY(prefix, value)` gives in a catalogue."""
        return self._each(to_data(value), lambda item: self._one_term(prefix, item))

    def event(self, event: Event) -> str:
        """A line for the log. Empty for an event that is only there to be drawn."""
        return self.term("event", event)

    def action(self, action: Action) -> str:
        return self.term("action", action)

    def name(self, seat: int) -> str:
        """Numbers past the last seat are figures that the rules move, which the game names."""
        if seat < len(self._names):
            return self._names[seat]
        return self.say("figure-name", number=seat - len(self._names) + 1)

    def card(self, card_id: str) -> str:
        return self._card_names[card_id]

    def join(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        head = self.say("list-comma").join(items[:-1])
        return self.say("list-and", head=head, last=items[-1])

    def _each(self, value: Any, word_for: Callable[[Any], str]) -> str:
        if isinstance(value, list):
            return self.join([word_for(item) for item in value])
        return word_for(value)

    def _one_term(self, prefix: str, value: Any) -> str:
        if isinstance(value, dict):
            return self._format(f"{prefix}-{value['type']}" if "type" in value else prefix, value)
        return self._format(f"{prefix}-{_to_fluent(value)}", {})

    def _format(self, message_id: str, variables: Mapping[str, Any]) -> str:
        message_id = message_id.replace("_", "-")
        self._load(message_id)
        if not self._bundle.has_message(message_id):
            raise MissingWords(f"{self.language} has no message {message_id}")
        pattern = self._bundle.get_message(message_id).value
        assert pattern is not None
        arguments = {name: _to_fluent(value) for name, value in variables.items()}
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise MissingWords(f"{self.language} message {message_id}: {errors[0]!r}")
        return str(text)

    def _load(self, entry_id: str) -> None:
        """Only what is said is parsed, with all that it may refer to. The parser is slow."""
        if entry_id in self._loaded:
            return
        if source := self._own.get(entry_id) or self._shared.get(entry_id):
            self._loaded.add(entry_id)
            self._bundle.add_resource(_parse(source))
            for reference in _MAYBE_REFERENCE.findall(source):
                self._load(reference)


@functools.cache
def _parse(source: str) -> "Resource":
    from fluent.syntax import FluentParser

    return FluentParser(with_spans=False).parse(source)


def _to_fluent(value: Any) -> str | int:
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | dict):
        compound = _Compound()
        compound.data = value
        return compound
    return value if isinstance(value, int) else str(value)


def _from_fluent(value: Any) -> Any:
    if isinstance(value, _Compound):
        return value.data
    return int(value) if isinstance(value, int) else value
