"""A table in memory. Changes are made one at a time, and each is stored before it is shown."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from gamenight.engine.pack import Pack
from gamenight.storage import Conflict, StorageError, StoredTable
from gamenight.tables.bots.expert_scheduler import EXPERT
from gamenight.tables.bots.runner import Bench, bot_seats, expert_seats
from gamenight.tables.lobby import packs, people
from gamenight.tables.match.auto_pass import pass_on_standing_orders
from gamenight.tables.match.replays import pack_replay
from gamenight.tables.model.records import TableRecord
from gamenight.tables.persistence import Ledger
from gamenight.tables.protocol import requests as ask
from gamenight.tables.protocol.refusals import Refusal
from gamenight.tables.protocol.replies import Refused, TableInfo
from gamenight.tables.runtime.alarm import Alarm
from gamenight.tables.runtime.services import House
from gamenight.tables.session.broadcast import Audience, send
from gamenight.tables.session.handlers import Command
from gamenight.tables.session.presence import Guest, Presence
from gamenight.tables.session.timers import Clock

log = logging.getLogger(__name__)
T = TypeVar("T")
_TOLD_AT_FAILURE = 2
_SLOWEST_RETRY = 30
"""Times `Policy.retry`. Rules that keep faulting must not flood the log."""


class Table:
    def __init__(self, house: House, stored: StoredTable) -> None:
        self._house, self._policy = house, house.policy
        self._ledger = Ledger(house, stored)
        self._presence = Presence(house.policy.blip)
        self._clock = Clock(self._ledger, self._presence, house.policy)
        self._audience = Audience(self._ledger, self._presence, self._clock, house.policy)
        self._bench = Bench(house, self._ledger)
        self._lock = asyncio.Lock()
        self._alarm = Alarm(house.background, self._wake)
        self._not_before = 0.0
        self._failed_wakes = 0
        self._host: int | None = None
        self._returning: set[Guest] = set()
        """Those who are back, but whose seats could not yet be stored as theirs again."""
        self.code, self.watch_code = stored.code, self._ledger.record.watch_code

    async def handle(self, guest: Guest, request: ask.Request) -> None:
        """Answer a message from a connection. Whatever goes wrong becomes a refusal."""
        if isinstance(request, ask.WantHint) and await self._hint_from_expert(guest):
            return
        async with self._lock:
            try:
                await self._guarded(self._handle(guest, request))
            except Refusal as refusal:
                await self._refuse(guest, refusal)

    async def refuse(self, guest: Guest, refusal: Refusal) -> None:
        async with self._lock:
            await self._refuse(guest, refusal)

    async def part(self, guest: Guest) -> None:
        async with self._lock:
            if guest.greeted:
                guest.greeted = False
                self._returning.discard(guest)
                self._presence.remove(guest)
                await self._show_who_is_here()

    async def admit(self, name: str) -> str:
        return await self._edit_record(lambda record: people.admit(record, name, self._policy))

    async def redeem_link(self, key: str, own_token: str | None = None) -> str:
        return await self._edit_record(lambda record: people.redeem_link(record, key, own_token))

    async def edit_as_host(self, token: str, edit: Callable[[TableRecord], T]) -> T:
        """For a change between games that does not come over a socket."""

        def checked(record: TableRecord) -> T:
            host = self._presence.host(record, self._policy.host_away)
            if people.holder_of(record, token).id != host:
                raise Refusal("not_host", "only the host can do that")
            if self._ledger.running:
                raise Refusal("already_started", "a game is in progress")
            return edit(record)

        return await self._edit_record(checked)

    async def pack(self, pack_id: str) -> Pack | None:
        async with self._lock:
            await self._guarded(self._look_around())
            return packs.find(self._ledger.record, pack_id, self._policy.packs)

    async def info(self, watch_only: bool) -> TableInfo:
        async with self._lock:
            await self._guarded(self._look_around())
            return self._audience.table_info(watch_only)

    @property
    def may_be_forgotten(self) -> bool:
        return True

    def close(self) -> None:
        self._alarm.close()

    # What a `SharedTable` does differently.

    @property
    def _leads(self) -> bool:
        """Whether this server runs the table's timers and bots."""
        return True

    async def _was_behind(self) -> bool:
        """What is refused may be right after all, by a change that has yet to be heard of."""
        return False

    async def _look_around(self) -> None:
        """For a newcomer, who may have come straight from another server."""

    def _spread_news(self) -> None:
        """Someone may have come or gone."""

    async def _handle(self, guest: Guest, request: ask.Request) -> None:
        if isinstance(request, ask.Hello):
            await self._greet(guest, request)
            return
        if not guest.greeted:
            raise Refusal("hello_first", "the first message must be `hello`")
        command = self._command(guest)
        if isinstance(request, ask.Focus):
            await self._audience.welcome(guest, command.own_seat(request.seat), request.since)
        elif isinstance(request, ask.WantHint):
            await send(guest, await self._bench.hint(*command.question()))
        elif reply := await self._change(lambda: _now(command.carry_out, request)):
            await send(guest, reply)

    def _command(self, guest: Guest) -> Command:
        return Command(self._ledger, self._presence, self._policy, guest)

    async def _hint_from_expert(self, guest: Guest) -> bool:
        """If none is given, the request takes the usual way, to `casual` or to a refusal."""
        asked = None
        async with self._lock:
            with suppress(Refusal):
                if guest.greeted:
                    asked = self._bench.experts.ask_for_hint(*self._command(guest).question())
        hint = await asked if asked else None
        if hint:
            await send(guest, hint)
        return hint is not None

    async def _greet(self, guest: Guest, hello: ask.Hello) -> None:
        if guest.greeted:
            raise Refusal("malformed", "this connection has already said `hello`")
        if not 1 <= hello.protocol <= ask.PROTOCOL:
            raise Refusal("protocol", f"this server speaks protocol {ask.PROTOCOL}")
        guest.person = guest.token_hash = None  # An earlier hello may have failed half way.

        def come_back(token: str) -> None:
            person = people.holder_of(self._ledger.record, token)
            guest.person, guest.token_hash = person.id, person.token_hash
            self._command(guest).carry_out(ask.ComeBack())

        await self._look_around()
        unstored = None
        if hello.token is not None and not guest.watch_only:
            try:
                await self._change(lambda: _now(come_back, hello.token))
            except StorageError as error:  # A full disk is no reason to hide the table.
                self._ledger.roll_back()
                unstored = error
        match = self._ledger.match
        same_game = match is not None and hello.game_id in (None, match.id)
        self._presence.add(guest)
        self._clock.wind()
        try:
            await self._audience.welcome(guest, hello.seat, hello.since if same_game else None)
            guest.greeted = True
        finally:
            if not guest.greeted:
                self._presence.remove(guest)
            await self._show_who_is_here(skip=guest)
        if unstored:
            self._returning.add(guest)
            raise unstored

    async def _edit_record(self, edit: Callable[[TableRecord], T]) -> T:
        async with self._lock:
            return await self._guarded(self._change(lambda: _now(edit, self._ledger.record)))

    async def _change(self, edit: Callable[[], Awaitable[T]]) -> T:
        """Make an edit, store it and show it. If another server was first, start again."""
        ledger = self._ledger
        while True:
            try:
                result = await edit()
                if match := ledger.running:
                    pass_on_standing_orders(ledger.record, match)
                change = await ledger.commit()
                break
            except Conflict:
                self._house.meter.conflict()
                ledger.roll_back()
                await self._catch_up()
            except Refusal:
                ledger.roll_back()
                if not await self._was_behind():
                    raise
        if change:
            if finished := change.finished:
                self._house.background.run(pack_replay(self._house.store, finished))
            try:
                await self._show(bool(change.moves), bool(change.record or change.finished))
            except Exception:  # It is stored, so it must not be refused.
                log.exception("a stored change could not be shown")
                for guest in self._presence.guests:
                    guest.line.hang_up()  # They catch up when they reconnect.
        return result

    async def _catch_up(self) -> bool:
        """Show what other servers have stored. True if there was anything."""
        ledger = self._ledger
        before, match = ledger.stored, ledger.match
        if not await ledger.catch_up():
            return False
        now = ledger.match
        moved = not (match and now and (match.id, match.move) == (now.id, now.move))
        await self._show(moved, ledger.stored.record != before.record or not ledger.running)
        return True

    async def _show(self, moved: bool, table_changed: bool) -> None:
        if table_changed:
            await self._audience.see_out_strangers()
            self._spread_news()
            if any(seat.bot == EXPERT for seat in self._ledger.record.seats):
                self._house.background.run(self._house.pool.warm_up())
        match = self._ledger.match
        if match and moved:
            events, acted, match.unshown, match.acted = match.unshown, match.acted, [], set()
            self._clock.wind(sum(told.to == "all" for told in events), acted)
            await self._audience.show_moves(match, events, table_changed)
        else:
            self._clock.wind()
            await self._audience.show_table()
        self._set_alarm()

    async def _show_who_is_here(self, skip: Guest | None = None) -> None:
        self._host = self._presence.host(self._ledger.record, self._policy.host_away)
        self._clock.wind()
        await self._audience.show_table(skip)
        self._set_alarm()
        self._spread_news()

    async def _refuse(self, guest: Guest, refusal: Refusal) -> None:
        self._house.meter.refused(refusal.reason)
        await send(guest, Refused(refusal.reason, str(refusal)))
        if guest.greeted:
            await self._audience.refresh(guest)

    async def _guarded(self, work: Awaitable[T]) -> T:
        """Whatever fails, the table is left as it was last stored."""
        try:
            return await work
        except (Refusal, asyncio.CancelledError):
            self._ledger.roll_back()
            raise
        except StorageError as error:
            log.error("a change could not be stored", extra={"cause": str(error)})
            self._ledger.roll_back()
            # No timer may run out on a player whose answer could not be stored.
            self._clock.stop()
            self._clock.wind()
            self._set_alarm()
            raise Refusal("storage", "the server cannot reach its database; try again") from None
        except Exception:
            try:
                evidence = self._ledger.evidence() | await self._bench.evidence()
                log.exception("a table faulted", extra=evidence)
            finally:
                self._ledger.roll_back()
            raise Refusal("internal", "the server faulted, and nothing has changed") from None

    def _set_alarm(self) -> None:
        record, match = self._ledger.record, self._ledger.match
        handover = self._presence.next_handover(record, self._policy.host_away)
        if handover is not None:
            self._alarm.set(max(handover, self._not_before))
        if self._returning:
            self._alarm.set(time.monotonic() + self._policy.retry)
        due = self._clock.next_due()
        if due is None or not self._leads:
            return
        self._alarm.set(max(due, self._not_before))
        if self._clock.bots_due is not None and match and record.match:
            bots = bot_seats(record.match, stand_ins=bool(self._presence.people))
            self._bench.experts.think_ahead(match, expert_seats(record.match, bots))

    async def _wake(self) -> None:
        async with self._lock:
            version = self._ledger.stored.version
            try:
                if self._returning:
                    await self._guarded(self._change(self._give_seats_back))
                    self._returning.clear()
                await self._guarded(self._change(self._do_what_is_due))
            except Refusal as refusal:
                await self._retry_later(refusal)
            else:
                if self._ledger.stored.version != version:
                    self._bench.faulted, self._failed_wakes = False, 0
            if self._host != self._presence.host(self._ledger.record, self._policy.host_away):
                await self._show_who_is_here()
            self._set_alarm()

    async def _retry_later(self, refusal: Refusal) -> None:
        """If a second try fails too, everyone is told, once, why the game stands still."""
        is_fault = refusal.reason == "internal"
        self._failed_wakes += 1
        self._bench.faulted = is_fault
        delay = self._policy.retry * (min(self._failed_wakes, _SLOWEST_RETRY) if is_fault else 1)
        self._not_before = time.monotonic() + delay
        self._clock.wind()
        if self._failed_wakes == _TOLD_AT_FAILURE:
            for guest in self._presence.guests:
                await self._refuse(guest, refusal)

    async def _give_seats_back(self) -> None:
        for guest in self._returning:
            if self._ledger.record.person(guest.person):
                self._command(guest).carry_out(ask.ComeBack())

    async def _do_what_is_due(self) -> None:
        clock, now = self._clock, time.monotonic()
        match, lineup = self._ledger.running, self._ledger.record.match
        if match is None or lineup is None or not self._leads:
            return
        bots = bot_seats(lineup, stand_ins=bool(self._presence.people))
        if absent := [seat for seat, (due, _) in clock.stand_ins_due.items() if due <= now]:
            lineup.players[absent[0]].stood_in_for = True  # Perhaps nobody waits for the rest.
        elif clock.bots_due is not None and clock.bots_due <= now:
            clock.bots_due = None
            await self._bench.take_turn(bots)
        elif clock.window_due is not None and clock.window_due <= now:
            match.pass_for_all()


async def _now(function: Callable[..., T], argument: object) -> T:
    return function(argument)
