"""A game as numbers, for learning agents. Seats count from the observer's own, which is 0."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Concatenate, ParamSpec, TypeAlias, cast

from gamenight.engine import Action, Event, View

Meaning: TypeAlias = tuple[Hashable, ...]
"""What one action index stands for, such as `("push", 2)`."""


Parts: TypeAlias = Iterable[tuple[str, bytes]]
"""An observation, from the left: each part's name, and its numbers as `float32`. A part may
come in several pieces."""
Facts = ParamSpec("Facts")


class Features:
    """A row of numbers from -1 to 1, written from the left."""

    def __init__(self) -> None:
        self.values = array("f")

    def number(self, value: int | None, most: int) -> None:
        self.values.append(max(-1.0, min(1.0, value / most)) if value else 0)

    def numbers(self, values: Iterable[int | None], most: int) -> None:
        for value in values:
            self.number(value, most)

    def flags(self, *flags: object) -> None:
        self.values.extend(map(bool, flags))

    def one_of(self, value: object, choices: Sequence[object]) -> None:
        """All are 0 for None."""
        start = self._zeros(len(choices))
        if value is not None:
            self.values[start + choices.index(value)] = 1

    def counts(self, items: Iterable[Any], places: Mapping[Any, int], most: int = 1) -> None:
        """How many of each there are, as a share of `most`."""
        start, values = self._zeros(len(places)), self.values
        for item in items:
            index = start + places[item]
            share = values[index] + 1 / most
            values[index] = share if share < 1 else 1

    def _zeros(self, count: int) -> int:
        self.values.frombytes(bytes(4 * count))
        return len(self.values) - count


def part(write: Callable[Concatenate[Features, Facts], None]) -> Callable[Facts, bytes]:
    """Few parts change from one step to the next, so each is cached by all that it is made from."""

    def packed(*facts: Facts.args, **named: Facts.kwargs) -> bytes:
        features = Features()
        write(features, *facts, **named)
        return features.values.tobytes()

    return cast(Callable[Facts, bytes], lru_cache(maxsize=4096)(packed))


@cache
def numbered(name: str, count: int) -> tuple[str, ...]:
    """The names of a run of parts: `pawn_0`, `pawn_1` and so on."""
    return tuple(f"{name}_{number}" for number in range(count))


def places_of(choices: Iterable[Hashable]) -> dict[Any, int]:
    return {choice: place for place, choice in enumerate(dict.fromkeys(choices))}


class Encoding(ABC):
    """One game at one player count. It is given a seat's view, and never the game."""

    variant = ""
    """In the environment's name, if options or packs have changed the usual layout."""
    version = 0
    """Ends the environment's name. It changes whenever the layout does."""
    spare_actions = 0
    """Indices for legal actions whose meaning is not listed, or is shared with another."""

    def __init__(self, players: int) -> None:
        self.players = players

    @classmethod
    @abstractmethod
    def for_game(cls, view: View[Any, Any]) -> "Encoding":
        """Options or packs that add actions may have a layout of their own."""

    @abstractmethod
    def meanings(self) -> Iterable[Meaning]:
        """In the order of their indices."""

    @abstractmethod
    def meaning(self, context: Any, action: Action) -> Meaning:
        """Of an action that is legal for the seat whose view gave this `context`."""

    def context(self, view: View[Any, Any]) -> Hashable:
        """All of a view that the meanings of its actions depend on."""
        return view.seat

    @abstractmethod
    def parts(self, view: View[Any, Any]) -> Parts:
        """Every view must give the same parts, with the same lengths."""

    def counted_from(self, observer: int | None, seat: int | None) -> int | None:
        """Figures that the rules move come after the seats, and keep their numbers."""
        assert observer is not None
        return seat if seat is None or seat >= self.players else (seat - observer) % self.players

    def seats_from(self, observer: int | None) -> tuple[int, ...]:
        assert observer is not None
        return (*range(observer, self.players), *range(observer))


class Memory(ABC):
    """What one seat has seen in one game that its view no longer shows."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    @abstractmethod
    def hear_all(self, events: Iterable[Event]) -> None:
        """Only events that the seat may see, and remarks."""

    @abstractmethod
    def parts(self, view: View[Any, Any], encoding: Any) -> Parts:
        """They follow those of the game's own `encoding`."""
