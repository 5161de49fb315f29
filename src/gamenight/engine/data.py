"""Actions, events and views: the plain data that passes between a game and its players."""

import operator
import re
from collections.abc import Iterable, Sequence
from types import ModuleType
from typing import Any, Generic, Self, SupportsIndex, TypeVar

import msgspec
from msgspec import Struct

PublicT = TypeVar("PublicT")
PrivateT = TypeVar("PrivateT")
T = TypeVar("T")


def snake_case(class_name: str) -> str:
    """The `type` of a struct in JSON: `DrawRemedy` is `draw_remedy`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


def defined_in(module: ModuleType, base: type[T]) -> tuple[type[T], ...]:
    """The subclasses of `base` that a module defines, so that none is left off a list."""
    classes = (value for value in vars(module).values() if isinstance(value, type))
    return tuple(
        cls for cls in classes if issubclass(cls, base) and cls.__module__ == module.__name__
    )


class Action(Struct, frozen=True, tag=snake_case):
    """One thing that a seat may choose to do."""


class Event(Struct, frozen=True, tag=snake_case):
    """Something that happened. Nobody sees it unless its class says who may."""

    def is_visible_to(self, seat: int | None) -> bool:
        return False

    def __deepcopy__(self, memo: object) -> Self:
        """It never changes, and training libraries copy each step's events."""
        return self


class PublicEvent(Event, frozen=True):
    """Seen by every seat and by spectators."""

    def is_visible_to(self, seat: int | None) -> bool:
        return True


class PrivateEvent(Event, frozen=True):
    """Seen by `seat` alone. What the others notice of it is a public event of its own."""

    seat: int

    def is_visible_to(self, seat: int | None) -> bool:
        return seat == self.seat


def visible_events(seat: int | None, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.is_visible_to(seat)]


def visible_by_seat(players: int, events: Sequence[Event]) -> list[list[Event]]:
    """`visible_events` for each seat. What a spectator may see, every seat may."""
    if len(visible_events(None, events)) == len(events):
        return [[*events] for _ in range(players)]
    return [visible_events(seat, events) for seat in range(players)]


class View(Struct, Generic[PublicT, PrivateT], frozen=True):
    """All that one seat may know. A spectator has no `seat` and no `private` part."""

    seat: int | None
    waiting_for: tuple[int, ...]
    winners: tuple[int, ...]
    public: PublicT
    private: PrivateT | None


def to_data(value: object) -> Any:
    """A view, an action or an event (or a list of them) as the JSON data that a server sends."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=_as_integer))


def _as_integer(value: object) -> int:
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"to_data takes views, actions and events, not {type(value).__name__}")
    return operator.index(value)
