"""What a handler declares: who may send its request, when, and how often."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeAlias

from gamenight.tables.protocol.refusals import Refusal
from gamenight.tables.protocol.replies import Reply
from gamenight.tables.protocol.requests import REQUEST_TYPES, Request
from gamenight.tables.session.request_context import RequestContext


class Who(Enum):
    ANYONE = auto()
    PERSON = auto()
    """Whoever has a token, with or without a seat in the game."""
    PLAYER = auto()
    """The holder of the request's `seat`, or of the seat that the connection is shown."""
    HOST = auto()


class When(Enum):
    FIRST = auto()
    """Only as a connection's first message. All the others need that to have come."""
    ALWAYS = auto()
    BETWEEN_GAMES = auto()
    RUNNING = auto()
    UNPAUSED = auto()


class Rate(Enum):
    """Every message counts against its socket's limit. Some count against a second one."""

    ORDINARY = auto()
    TALK = auto()
    CATCH_UP = auto()
    """It may read a whole game from the database."""


@dataclass(frozen=True)
class _Checked:
    who: Who
    when: When
    rate: Rate

    def check(self, context: RequestContext, request: Request) -> None:
        if context.connection.greeted == (self.when is When.FIRST):
            if self.when is When.FIRST:
                raise Refusal("malformed", "this connection has already said `hello`")
            raise Refusal("hello_first", "the first message must be `hello`")
        match self.who:
            case Who.PLAYER:
                context.own_seat(getattr(request, "seat", None))
            case Who.PERSON:
                context.person()
            case Who.HOST:
                context.check_host()
        match self.when:
            case When.RUNNING | When.UNPAUSED:
                context.running_match()
                if self.when is When.UNPAUSED and context.lineup().paused:
                    raise Refusal("paused", "the host has paused the game")
            case When.BETWEEN_GAMES:
                context.check_no_game_runs()


@dataclass(frozen=True)
class Change(_Checked):
    """Edits the table. The edit is stored and shown, and then the sender gets the reply."""

    run: Callable[[RequestContext, Any], Reply | None]

    def carry_out(self, context: RequestContext, request: Request) -> Reply | None:
        self.check(context, request)
        return self.run(context, request)


@dataclass(frozen=True)
class Query(_Checked):
    """Runs under the table's lock, and sends its own answer."""

    run: Callable[[RequestContext, Any], Awaitable[None]]


@dataclass(frozen=True)
class FixedReply:
    """Anyone may ask at any time, and is answered without waiting for the table."""

    reply: Reply
    rate: Rate = Rate.ORDINARY


Handler: TypeAlias = Change | Query | FixedReply


def complete(handlers: Mapping[type[Request], Handler]) -> Mapping[type[Request], Handler]:
    if missing := [kind.__name__ for kind in REQUEST_TYPES if kind not in handlers]:
        raise TypeError(f"no handler for the request {', '.join(missing)}")
    return handlers
