"""What each connection is sent. Everything here has already been stored."""

import msgspec
from msgspec import UNSET, Raw, UnsetType

from gamenight.engine.options import OptionValue
from gamenight.games import find_box
from gamenight.storage import StorageError
from gamenight.tables.lobby import packs
from gamenight.tables.match.match import Match
from gamenight.tables.match.move_log import Told, encode, heard_by, view_of, with_defaults
from gamenight.tables.model.records import Player, Seat
from gamenight.tables.model.settings import Policy
from gamenight.tables.persistence import Ledger
from gamenight.tables.protocol.replies import (
    ChatLines,
    Lobby,
    MatchInfo,
    PersonInfo,
    Refused,
    Reply,
    SeatInfo,
    TableChanged,
    TableInfo,
    Update,
)
from gamenight.tables.session.presence import Guest, Presence
from gamenight.tables.session.timers import Clock


async def send(guest: Guest, reply: Reply) -> None:
    await guest.line.send(encode(reply))


class Audience:
    def __init__(self, ledger: Ledger, presence: Presence, clock: Clock, policy: Policy) -> None:
        self._ledger, self._presence, self._clock, self._policy = ledger, presence, clock, policy

    async def welcome(self, guest: Guest, seat: int | None, since: int | None) -> None:
        """Show a guest the table from a seat of theirs, with the events after move `since`."""
        match, own = self._ledger.match, self._ledger.record.seats_in_play(guest.person)
        if match is None:
            guest.seat = guest.game_id = None
            await send(guest, Lobby(self._info_for(guest)))
        else:
            after = since if since is not None and 0 <= since <= match.move else -1
            missed = with_defaults(await self._ledger.history(after), match.box.event_types)
            guest.seat, guest.game_id = seat if seat in own else next(iter(own), None), match.id
            update = self._update(match, guest.seat, missed, self._clock.read())
            update.table, update.since = self._info_for(guest), after
            await send(guest, update)
        await self._send_chat(guest)

    async def show_moves(self, match: Match, events: list[Told], table_changed: bool) -> None:
        """One message is encoded for each seat, however many connections look at it."""
        clocks, encoded = self._clock.read(), dict[int | None, bytes]()
        for guest in self._presence.guests:
            if table_changed:
                await self._show_with_table(guest, match, events, clocks)
                continue
            if guest.seat not in encoded:
                encoded[guest.seat] = encode(self._update(match, guest.seat, events, clocks))
            await guest.line.send(encoded[guest.seat])

    async def show_table(self, skip: Guest | None = None) -> None:
        """After a change that was not a move."""
        match, clocks = self._ledger.match, self._clock.read()
        for guest in self._presence.guests:
            if guest is skip:
                continue
            if match is None or self._has_moved_seat(guest):
                await self._reseat(guest)
            else:
                await send(guest, TableChanged(self._info_for(guest), clocks))
                await self._send_chat(guest)

    async def refresh(self, guest: Guest) -> None:
        """The table as it stands, with no events. It needs no database."""
        if match := self._ledger.match:
            await send(guest, self._update(match, guest.seat, [], self._clock.read()))
        else:
            await send(guest, Lobby(self._info_for(guest)))

    async def see_out_strangers(self) -> None:
        """Hang up on those whose token is no longer good."""
        tokens = {person.token_hash for person in self._ledger.record.people}
        for guest in self._presence.guests.copy():
            if guest.person is not None and guest.token_hash not in tokens:
                self._presence.remove(guest)
                guest.greeted, guest.person = False, None
                await send(guest, Refused("bad_token", "this device no longer holds a seat here"))
                guest.line.hang_up()

    def table_info(self, watch_only: bool) -> TableInfo:
        record, presence = self._ledger.record, self._presence
        options: dict[str, OptionValue] = msgspec.structs.asdict(
            find_box(record.game).rules.options(record.rules, record.options)
        )
        info = TableInfo(
            code=None if watch_only else record.code,
            watch_code=record.watch_code,
            game=record.game,
            rules=record.rules,
            options=options,
            timer=record.timer,
            pace=record.pace,
            seats=[_seat_info(seat) for seat in record.seats],
            people=[
                PersonInfo(one.id, one.name, one.id in presence.people) for one in record.people
            ],
            host=presence.host(record, self._policy.host_away),
            spectators=presence.spectators,
            match=None,
            past_games=record.past_games,
            packs=packs.listed(record),
        )
        if lineup := record.match:
            players = [_seat_info(player) for player in lineup.players]
            is_over = not self._ledger.running
            info.match = MatchInfo(
                lineup.id, players, lineup.paused, is_over, lineup.packs, lineup.edition
            )
        return info

    def _info_for(self, guest: Guest) -> TableInfo:
        info, record = self.table_info(guest.watch_only), self._ledger.record
        if you := record.person(guest.person):
            info.you, info.ask = you.id, you.ask
        if record.match and guest.seat is not None:
            passing = record.match.players[guest.seat].passing
            info.passing_episode = passing.episode if passing else None
        return info

    async def _show_with_table(
        self, guest: Guest, match: Match, events: list[Told], clocks: Raw
    ) -> None:
        since: int | UnsetType = UNSET
        if guest.game_id != match.id:
            own = self._ledger.record.seats_in_play(guest.person)
            guest.seat, guest.game_id, since = next(iter(own), None), match.id, -1
        elif self._has_moved_seat(guest):
            await self._reseat(guest)
            return
        update = self._update(match, guest.seat, events, clocks)
        update.table, update.since = self._info_for(guest), since
        await send(guest, update)
        await self._send_chat(guest)

    def _has_moved_seat(self, guest: Guest) -> bool:
        own = self._ledger.record.seats_in_play(guest.person)
        return guest.seat not in own if own else guest.seat is not None

    async def _reseat(self, guest: Guest) -> None:
        try:
            await self.welcome(guest, None, None)
        except StorageError:
            # It must not go on seeing its old seat, and is caught up when it reconnects.
            guest.seat = None
            guest.line.hang_up()

    def _update(self, match: Match, seat: int | None, events: list[Told], clocks: Raw) -> Update:
        frame = match.frame
        view, heard = view_of(frame, seat), heard_by(seat, events)
        prompt, over = None if seat is None else match.prompt(seat), not frame.waiting_for
        return Update(match.id, match.box.name, seat, match.move, view, heard, prompt, over, clocks)

    async def _send_chat(self, guest: Guest) -> None:
        """Whoever has a token may yet be given a seat, so they do not read spectators either."""
        running, chat = self._ledger.running, self._ledger.record.chat
        hidden_game = running.id if running and guest.person is not None else ""
        readable = [
            line
            for line in chat
            if not (line.from_spectator and line.game_id == hidden_game)
            or (line.person is not None and line.person == guest.person)
        ]
        if news := [line for line in readable if line.number not in guest.chat_sent]:
            guest.chat_sent = frozenset(line.number for line in readable)
            await send(guest, ChatLines(news))


def _seat_info(seat: Seat) -> SeatInfo:
    stood_in_for = isinstance(seat, Player) and seat.stood_in_for and seat.person is not None
    return SeatInfo(seat.character, seat.bot, seat.person, seat.name, stood_in_for)
