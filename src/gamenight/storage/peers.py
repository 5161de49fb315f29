"""What a database that several servers share must also do: tell each of them about the others."""

from abc import ABC, abstractmethod
from typing import Protocol

from msgspec import Struct


class PeerListener(Struct, frozen=True):
    """The other living servers that have connections to a table."""

    notes: dict[int, bytes] = {}
    """By server."""
    leader: int | None = None
    """The one that runs the table's timers and bots. None leaves that to the server that asked."""


class Watcher(Protocol):
    def table_changed(self, code: str, version: int) -> None:
        """On any server, this one included."""

    def company_changed(self, code: str) -> None: ...

    def news_missed(self) -> None:
        """The database is back. Anything may have changed, and this server's notes are gone."""


class Peers(ABC):
    watcher: Watcher | None = None

    @abstractmethod
    async def attend(self, code: str, note: bytes | None) -> None:
        """Leave a note for the others at a table, or with None take it back. It goes when this
        server does."""

    @abstractmethod
    async def company(self, code: str) -> PeerListener: ...
