"""All that a game brings besides its rules. The server and the terminal know only this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec import Struct

from gamenight.engine import Bot, Rules, View
from gamenight.engine.errors import SetupError
from gamenight.engine.guess import Guesser
from gamenight.engine.talk import Remark
from gamenight.games.encoding import Encoding
from gamenight.games.recording import Recorder
from gamenight.words import Words

DEFAULT_BOT = "casual"


class Card(Struct, frozen=True):
    """One distinct card, as people read it. `name` and `text` are keyed by language."""

    id: str
    deck: str
    kind: str
    copies: int
    name: dict[str, str]
    text: dict[str, str]


@dataclass(frozen=True)
class GameBox:
    rules: Rules[Any, Any]
    package: str
    """Holds the game's `locales/`."""
    usual_players: int
    characters: tuple[str, ...]
    """A face and a name for each seat. They have no powers."""
    bots: Mapping[str, type[Bot]]
    list_cards: Callable[[], Sequence[Card]]
    describe: Callable[[View[Any, Any], Words], list[str]]
    """The table as lines of text, for the terminal."""
    remark_types: tuple[type[Remark], ...] = ()
    possible_remarks: Callable[[View[Any, Any]], Sequence[Remark]] = lambda view: ()
    """All that a seat could say now, true or not."""
    guesser: type[Guesser] | None = None
    """Draws games that agree with what a seat has seen."""
    recorder: type[Recorder] | None = None
    """Counts what the lab's report shows."""
    encoding: type[Encoding] | None = None
    """The game as numbers, for `gamenight.rl`."""

    @property
    def name(self) -> str:
        return self.rules.name

    @cached_property
    def cards(self) -> Sequence[Card]:
        return self.list_cards()

    def words(self, language: str, names: Sequence[str] = ()) -> Words:
        card_names = {card.id: card.name[language] for card in self.cards}
        return Words(language, self.package, names, card_names)

    def bot(self, level: str) -> type[Bot]:
        if level not in self.bots:
            raise SetupError(f"unknown bot {level!r}; {self.name} has {', '.join(self.bots)}")
        return self.bots[level]
