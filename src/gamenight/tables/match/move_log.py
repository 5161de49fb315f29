"""A move as it is stored and replayed: what happened, who may know, and the views after it."""

import functools
import operator
from collections.abc import Callable, Iterable
from types import GenericAlias
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from gamenight.engine import Action, Event, Game, PrivateEvent, PublicEvent, View
from gamenight.engine.game import private_views

encode = msgspec.json.Encoder().encode
NOTHING = Raw(b"null")
STAGED_BEATS = 5


def trimmed(encoded: bytes) -> bytes:
    """For what a table keeps. msgspec leaves up to half as much again allocated behind it."""
    return memoryview(encoded).tobytes()


def kept(value: object) -> Raw:
    return Raw(trimmed(encode(value)))


class AddressedEvent(Struct, frozen=True):
    """An event with its audience. What nobody was told is opened only by the replay."""

    to: int | Literal["all", "nobody"]
    event: Raw


class Frame(Struct, frozen=True):
    """Every view after a move. When stored, a part that did not change is null."""

    seat: int | None
    action: Raw
    waiting_for: tuple[int, ...]
    winners: tuple[int, ...]
    public: Raw
    private: list[Raw]


decode_told = msgspec.json.Decoder(list[AddressedEvent]).decode
_split_list = msgspec.json.Decoder(list[Raw]).decode


def decode_events(events: list[Raw], kinds: tuple[type[Event], ...]) -> list[Event]:
    """All at once, because a whole log is several times slower one by one."""
    return _log_decoder(kinds)(encode(events))


def tell(event: Event) -> AddressedEvent:
    encoded = Raw(encode(event))
    if isinstance(event, PublicEvent):
        return AddressedEvent("all", encoded)
    return AddressedEvent(event.seat if isinstance(event, PrivateEvent) else "nobody", encoded)


def with_defaults(
    stored: Iterable[AddressedEvent], kinds: tuple[type[Event], ...]
) -> list[AddressedEvent]:
    """Stored events, with the defaults of the fields that were added since."""
    events = [*stored]
    try:
        filled = _split_list(encode(decode_events([one.event for one in events], kinds)))
    except (msgspec.DecodeError, RecursionError):
        if len(events) == 1:  # From a newer version, or damaged.
            return events
        half = len(events) // 2
        return with_defaults(events[:half], kinds) + with_defaults(events[half:], kinds)
    return [*map(AddressedEvent, [one.to for one in events], filled)]


@functools.cache
def _log_decoder(kinds: tuple[type[Event], ...]) -> Callable[[bytes], list[Event]]:
    return msgspec.json.Decoder(GenericAlias(list, functools.reduce(operator.or_, kinds))).decode


def beats_to_show(events: Iterable[AddressedEvent], staged: tuple[type[Event], ...]) -> int:
    """About how long a page takes to show the public events."""
    starts = _starts_of(staged)
    public = (bytes(told.event) for told in events if told.to == "all")
    return sum(STAGED_BEATS if event.startswith(starts) else 1 for event in public)


@functools.cache
def _starts_of(kinds: tuple[type[Event], ...]) -> tuple[bytes, ...]:
    """An event's type comes first in its JSON, so that nothing need be decoded."""
    return tuple(f'{{"type":"{kind.__struct_config__.tag}"'.encode() for kind in kinds)


def heard_by(seat: int | None, events: Iterable[AddressedEvent]) -> list[Raw]:
    return [told.event for told in events if told.to == "all" or told.to == seat]


class ViewDiffer:
    """Follows a game's views, and encodes only the parts that change."""

    __slots__ = ("_game", "_private", "_public", "frame")

    def __init__(self, game: Game) -> None:
        view = game.view(None)
        self._game, self._public, self._private = game, view.public, private_views(game)
        public, private = kept(view.public), [*map(kept, self._private)]
        self.frame = Frame(None, NOTHING, view.waiting_for, view.winners, public, private)
        """The latest, whole."""

    def take(self, seat: int, action: Action | None = None) -> Frame:
        """After a move. Returns the frame to store."""
        view, parts = self._game.view(None), private_views(self._game)
        public, private = self.frame.public, self.frame.private.copy()
        new_public, new_private = NOTHING, [NOTHING] * len(parts)
        if view.public is not self._public and (encoded := kept(view.public)) != public:
            public = new_public = encoded
        for owner, part in enumerate(parts):
            if part != self._private[owner]:
                private[owner] = new_private[owner] = kept(part)
        self._public, self._private = view.public, parts
        move = seat, Raw(encode(action)), view.waiting_for, view.winners
        self.frame = Frame(*move, public, private)
        return Frame(*move, new_public, new_private)


def view_of(frame: Frame, seat: int | None) -> View[Raw, Raw]:
    """The engine's `View`, put together from parts that are already encoded."""
    private = None if seat is None else frame.private[seat]
    return View(seat, frame.waiting_for, frame.winners, frame.public, private)
