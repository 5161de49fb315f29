"""The bots at a table. Each is given its seat's view and events, like anyone."""

import functools
import operator
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import msgspec
from msgspec import Raw

from gamenight.engine import Action, Bot, Event
from gamenight.engine.errors import IllegalAction
from gamenight.engine.talk import Companion, Remark
from gamenight.games import find_box
from gamenight.games.box import DEFAULT_BOT
from gamenight.storage import StorageError
from gamenight.tables.ledger import Ledger
from gamenight.tables.match import Match
from gamenight.tables.moves import encode, heard_by
from gamenight.tables.records import MatchRecord
from gamenight.tables.refusals import Refusal
from gamenight.tables.replies import Hint

_MOST_UNSEEN_MOVES = 100
_HINT_SEED = 0
"""Asking twice gives the same advice."""


def bot_seats(lineup: MatchRecord, stand_ins: bool) -> list[int]:
    return [
        seat
        for seat, player in enumerate(lineup.players)
        if player.person is None or (stand_ins and player.stood_in_for)
    ]


class Bench:
    """Bots are not stored: one that is needed is made, and told its seat's story so far."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._bots: dict[int, Bot] = {}
        self._fault: tuple[int, str, int] | None = None
        self.faulted = False
        """The last turn failed, so the next is played at random rather than fail the same way."""

    async def take_turn(self, seats: list[int]) -> None:
        """Play until something happens that people can see, so passes and picks go together."""
        match = self._ledger.running
        assert match
        remarks = []
        if self.faulted:
            match.inboxes = {}
        else:
            await self._seat_bots(match, seats)
            remarks = self._remarks(match)
        window = match.window
        for _ in range(_MOST_UNSEEN_MOVES):
            seat = next((seat for seat in match.frame.waiting_for if seat in seats), None)
            if seat is None:
                return
            action = self._choose(match, seat)
            was_seen, remarks = match.play(seat, action, remarks), []
            same_window = window and match.window and match.window.id == window.id
            if was_seen and not same_window:
                return

    async def hint(self, seat: int) -> Hint:
        match = self._ledger.running
        assert match
        view, actions = match.game.view(seat), match.game.legal_actions(seat)
        if seat not in view.waiting_for:
            raise Refusal("not_your_turn", "the game is not waiting for this seat")
        adviser_class = match.box.bot(DEFAULT_BOT)
        if not issubclass(adviser_class, Companion):
            raise Refusal("illegal", "this game has no hints")
        with self._watching(seat, DEFAULT_BOT, _HINT_SEED):
            adviser = adviser_class(seat, _HINT_SEED)
            adviser.observe(await self._story(match, seat))
            action = adviser.choose(view, actions)
            return Hint(match.prompt_id(seat), Raw(encode(action)), adviser.reason(view, action))

    async def evidence(self) -> dict[str, object]:
        """If a bot faulted: all that it was told, so that it can be made to fault again."""
        match, fault, self._fault = self._ledger.match, self._fault, None
        if match is None or fault is None:
            return {}
        seat, level, seed = fault
        bot: dict[str, object] = {"seat": seat, "level": level, "seed": seed}
        with suppress(StorageError):
            heard = heard_by(seat, [*await self._ledger.history(-1), *match.unshown])
            bot["events"] = msgspec.json.decode(encode(heard))
        return {"bot": bot}

    async def _seat_bots(self, match: Match, seats: list[int]) -> None:
        # A match that was restored has no inboxes, so its bots start afresh.
        match.inboxes = {seat: inbox for seat, inbox in match.inboxes.items() if seat in seats}
        self._bots = {seat: self._bots[seat] for seat in match.inboxes}
        for seat in seats:
            if seat not in match.inboxes:
                story = await self._story(match, seat)
                level, seed = self._level(seat), secrets.randbits(64)
                with self._watching(seat, level, seed):
                    self._bots[seat] = match.box.bot(level)(seat, seed)
                match.inboxes[seat] = story

    async def _story(self, match: Match, seat: int) -> list[Event]:
        decode = _event_decoder(match.box.name)
        return [decode(event) for event in heard_by(seat, await self._ledger.history(-1))]

    def _remarks(self, match: Match) -> list[Remark]:
        remarks = []
        for seat, bot in self._bots.items():
            if isinstance(bot, Companion):
                with self._thinking(match, seat):
                    if said := bot.remark(match.game.view(seat)):
                        remarks.append(said)
        return remarks

    def _choose(self, match: Match, seat: int) -> Action:
        view, actions = match.game.view(seat), match.game.legal_actions(seat)
        if self.faulted:
            return secrets.choice(actions)
        with self._thinking(match, seat):
            action = self._bots[seat].choose(view, actions)
            if action not in match.game.legal_actions(seat):
                raise IllegalAction(f"the bot in seat {seat} chose {action!r}, which is not legal")
            return action

    @contextmanager
    def _thinking(self, match: Match, seat: int) -> Iterator[None]:
        """Brings a bot up to date. Each thought has its own seed, so that it can be repeated."""
        bot, seed = self._bots[seat], secrets.randbits(64)
        with self._watching(seat, self._level(seat), seed):
            if news := match.inboxes[seat]:
                match.inboxes[seat] = []
                bot.observe(news)
            bot.random.seed(seed)
            yield

    @contextmanager
    def _watching(self, seat: int, level: str, seed: int) -> Iterator[None]:
        try:
            yield
        except StorageError:
            raise
        except Exception:
            self._fault = (seat, level, seed)
            raise

    def _level(self, seat: int) -> str:
        assert self._ledger.record.match
        return self._ledger.record.match.players[seat].bot


@functools.cache
def _event_decoder(game: str) -> Callable[[Raw], Event]:
    box = find_box(game)
    any_event = functools.reduce(operator.or_, (*box.rules.event_types, *box.remark_types))
    return msgspec.json.Decoder(any_event).decode
