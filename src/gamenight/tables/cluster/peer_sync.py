"""A table's dealings with the other servers that have connections to it.

Each leaves a note of who is connected to it. The leader, which runs the timers and the bots, adds
how long things have been going on, so that a server which comes late shows the same countdowns.
"""

import msgspec
from msgspec import Struct

from gamenight.storage import PeerListener, Peers
from gamenight.tables.match.move_log import encode
from gamenight.tables.session.presence import Absences, Presence
from gamenight.tables.session.timers import Timers, Waits

_UNKNOWN = object()


class Note(Struct):
    people: set[int]
    spectators: int
    absences: Absences | None = None
    waits: Waits | None = None


_decode_note = msgspec.json.Decoder(Note).decode


class PeerSync:
    def __init__(self, peers: Peers, code: str, presence: Presence, timers: Timers) -> None:
        self._peers, self._code, self._presence, self._timers = peers, code, presence, timers
        self._company = PeerListener()
        self._told: object = None
        self._adopted: bytes | None = None
        self.has_news = True
        """The others' notes must be read again."""

    @property
    def leads(self) -> bool:
        return self._company.leader is None

    @property
    def is_settled(self) -> bool:
        """The others know all that they should."""
        return self._told == self._to_tell()

    def start_over(self) -> None:
        self._told, self.has_news = _UNKNOWN, True

    async def tell(self) -> None:
        if self.is_settled:
            return
        presence, note = self._presence, None
        if presence.connections:
            note = Note(*presence.on_this_server())
            if self.leads:
                note.absences, note.waits = presence.absences(), self._timers.waits()
        self._told, self.has_news = self._to_tell(), True
        try:
            await self._peers.attend(self._code, encode(note) if note else None)
        except BaseException:
            self._told = _UNKNOWN
            raise

    async def listen(self) -> bool:
        """Read the others' notes. True if that changes what connections should be shown."""
        self.has_news = False
        try:
            company = await self._peers.company(self._code)
        except BaseException:
            self.has_news = True
            raise
        before, self._company = self._company, company
        leaders = None if company.leader is None else company.notes[company.leader]
        if company == before and leaders == self._adopted:
            return False
        notes = {server: _decode_note(note) for server, note in company.notes.items()}
        people = {person for note in notes.values() for person in note.people}
        self._presence.set_elsewhere(people, sum(note.spectators for note in notes.values()))
        if company.leader != before.leader:
            self._timers.bots_due = None  # Its experts have yet to think.
        if leaders and leaders != self._adopted:
            note = _decode_note(leaders)
            if note.absences and note.waits:
                self._presence.adopt(note.absences)
                self._timers.adopt(note.waits)
        # With nobody here the clock is stopped, and forgets.
        self._adopted = leaders if self._presence.connections else None
        return True

    def _to_tell(self) -> object:
        """The leader writes again whenever a person or a server comes or goes."""
        if not self._presence.connections:
            return None
        everyone = (set(self._company.notes), self._presence.people) if self.leads else None
        return self._presence.on_this_server(), everyone
