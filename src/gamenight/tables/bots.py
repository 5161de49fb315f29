"""The bots at a table. Each is given its seat's view and events, like anyone."""

import functools
import operator
import secrets
from collections.abc import Callable

import msgspec
from msgspec import Raw

from gamenight.engine import Action, Bot, Event, RandomBot
from gamenight.engine.talk import Companion, Remark
from gamenight.games import find_box
from gamenight.games.box import DEFAULT_BOT
from gamenight.tables.ledger import Ledger
from gamenight.tables.match import Match
from gamenight.tables.moves import encode, heard_by
from gamenight.tables.records import MatchRecord
from gamenight.tables.refusals import Refusal
from gamenight.tables.replies import Hint

_MOST_UNSEEN_MOVES = 100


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
        self.faulted = False
        """The last turn failed, so the next is played at random rather than fail the same way."""

    async def take_turn(self, seats: list[int]) -> None:
        """Play until something happens that people can see, so passes and picks go together."""
        match = self._ledger.running
        assert match
        await self._seat_bots(match, seats)
        remarks = [] if self.faulted else self._remarks(match)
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
        adviser = match.box.bot(DEFAULT_BOT)(seat, 0)
        assert isinstance(adviser, Companion)
        adviser.observe(await self._story(match, seat))
        action = adviser.choose(view, actions)
        return Hint(match.prompt_id(seat), Raw(encode(action)), adviser.reason(view, action))

    async def _seat_bots(self, match: Match, seats: list[int]) -> None:
        lineup = self._ledger.record.match
        assert lineup
        # A match that was restored has no inboxes, so its bots start afresh.
        match.inboxes = {seat: inbox for seat, inbox in match.inboxes.items() if seat in seats}
        self._bots = {seat: self._bots[seat] for seat in match.inboxes}
        for seat in seats:
            if seat not in match.inboxes:
                story = await self._story(match, seat)
                bot_class = match.box.bot(lineup.players[seat].bot)
                self._bots[seat] = bot_class(seat, secrets.randbits(64))
                match.inboxes[seat] = story

    async def _story(self, match: Match, seat: int) -> list[Event]:
        decode = _event_decoder(match.box.name)
        return [decode(event) for event in heard_by(seat, await self._ledger.history(-1))]

    def _remarks(self, match: Match) -> list[Remark]:
        bots = [self._informed(match, seat) for seat in self._bots]
        talkers = (bot for bot in bots if isinstance(bot, Companion))
        return [said for bot in talkers if (said := bot.remark(match.game.view(bot.seat)))]

    def _choose(self, match: Match, seat: int) -> Action:
        bot = RandomBot(seat, secrets.randbits(64)) if self.faulted else self._informed(match, seat)
        return bot.choose(match.game.view(seat), match.game.legal_actions(seat))

    def _informed(self, match: Match, seat: int) -> Bot:
        bot = self._bots[seat]
        if news := match.inboxes[seat]:
            match.inboxes[seat] = []
            bot.observe(news)
        return bot


@functools.cache
def _event_decoder(game: str) -> Callable[[Raw], Event]:
    box = find_box(game)
    any_event = functools.reduce(operator.or_, (*box.rules.event_types, *box.remark_types))
    return msgspec.json.Decoder(any_event).decode
