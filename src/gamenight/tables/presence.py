"""Who is connected to a table, and since when the others have been away."""

import math
import time
from dataclasses import dataclass
from typing import Protocol

from gamenight.tables.records import TableRecord


class Line(Protocol):
    """One connection. Neither method waits for the other end, or fails if it has gone."""

    async def send(self, message: bytes) -> None: ...

    def hang_up(self) -> None: ...


@dataclass(eq=False, slots=True)
class Guest:
    line: Line
    watch_only: bool
    """Came by the watch code."""
    greeted: bool = False
    person: int | None = None
    token_hash: str | None = None
    seat: int | None = None
    """Whose view this connection is sent."""
    game_id: str | None = None
    chat_sent: frozenset[int] = frozenset()


class Presence:
    def __init__(self, blip: float) -> None:
        self._blip = blip
        self.guests: list[Guest] = []
        self.people: set[int] = set()
        self._away_since: dict[int, float] = {}
        self._occupied_since = time.monotonic()
        self._last_occupied = -math.inf

    def add(self, guest: Guest) -> None:
        self.guests.append(guest)
        self._recount()

    def remove(self, guest: Guest) -> None:
        self.guests.remove(guest)
        self._recount()

    @property
    def spectators(self) -> int:
        return sum(guest.person is None for guest in self.guests)

    def away_since(self, person: int) -> float | None:
        """Time at an empty table does not count, so all get their full grace after a break."""
        if person in self.people:
            return None
        return max(self._away_since.get(person, 0), self._occupied_since)

    def host(self, record: TableRecord, grace: float) -> int | None:
        """The first to have arrived who is here, or has only just gone."""
        for person in record.people:
            since = self.away_since(person.id)
            if since is None or not self.people or time.monotonic() < since + grace:
                return person.id
        return None

    def next_handover(self, record: TableRecord, grace: float) -> float | None:
        """When the role will pass on, if the host does not come back."""
        host = self.host(record, grace)
        since = self.away_since(host) if host is not None and self.people else None
        return None if since is None else since + grace

    def _recount(self) -> None:
        now = time.monotonic()
        people = {guest.person for guest in self.guests if guest.person is not None}
        self._away_since |= dict.fromkeys(self.people - people, now)
        if self.people:
            self._last_occupied = now
        elif people and now - self._last_occupied >= self._blip:
            self._occupied_since = now
        self.people = people
