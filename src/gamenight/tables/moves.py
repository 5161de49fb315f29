"""A move as it is stored and replayed: what happened, who may know, and the views after it."""

import functools
import operator
from collections.abc import Callable, Iterable
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from gamenight.engine import Event, Game, PrivateEvent, PublicEvent, View
from gamenight.engine.game import private_views

encode = msgspec.json.Encoder().encode
UNCHANGED = Raw(b"null")


class Told(Struct, frozen=True):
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


decode_told = msgspec.json.Decoder(list[Told]).decode
decode_frame = msgspec.json.Decoder(Frame).decode


@functools.cache
def event_decoder(kinds: tuple[type[Event], ...]) -> Callable[[Raw], Event]:
    return msgspec.json.Decoder(functools.reduce(operator.or_, kinds)).decode


def tell(event: Event) -> Told:
    encoded = Raw(encode(event))
    if isinstance(event, PublicEvent):
        return Told("all", encoded)
    return Told(event.seat if isinstance(event, PrivateEvent) else "nobody", encoded)


def heard_by(seat: int | None, events: Iterable[Told]) -> list[Raw]:
    return [told.event for told in events if told.to == "all" or told.to == seat]


def take_frame(game: Game, seat: int | None = None, action: object = None) -> Frame:
    view = game.view(None)
    private = [Raw(encode(part)) for part in private_views(game)]
    public = Raw(encode(view.public))
    return Frame(seat, Raw(encode(action)), view.waiting_for, view.winners, public, private)


def without_repeats(frame: Frame, previous: Frame) -> Frame:
    public = UNCHANGED if frame.public == previous.public else frame.public
    pairs = zip(frame.private, previous.private, strict=True)
    private = [UNCHANGED if part == before else part for part, before in pairs]
    return Frame(frame.seat, frame.action, frame.waiting_for, frame.winners, public, private)


def view_of(frame: Frame, seat: int | None) -> Raw:
    """The engine's `View`, put together from parts that are already encoded."""
    private = None if seat is None else frame.private[seat]
    return Raw(encode(View(seat, frame.waiting_for, frame.winners, frame.public, private)))
