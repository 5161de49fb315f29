"""The one loop that plays a game with bots."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from gamenight.engine import Action, Bot, Event, Game, PublicEvent, View
from gamenight.engine.data import visible_by_seat
from gamenight.engine.game import seat_views
from gamenight.engine.remarks import TalkingBot
from gamenight.lab.seeds import seed_for

DECISION_LIMIT = 100_000


class Loop:
    """A game with a bot to a seat. Where several seats are waited for, lots drawn from `seed` say
    which answers next. Bots that talk may do so after anything that the whole table saw."""

    def __init__(self, game: Game, bots: Sequence[Bot], seed: int) -> None:
        if len(bots) != game.players:
            raise ValueError(f"{game.players} players need as many bots, not {len(bots)}")
        self.game, self._bots = game, bots
        self._lots, self._is_news = Random(seed_for("lots", seed)), True
        self._talkers = [
            (seat, bot) for seat, bot in enumerate(bots) if isinstance(bot, TalkingBot)
        ]
        self._views: list[View[Any, Any]] = []
        """Every seat's, if they have been built since the last action."""
        _tell(bots, game.opening_events)

    def next_seat(self) -> int:
        if self._is_news and self._talkers:
            views = self._views = seat_views(self.game)
            remarks = [bot.remark(views[seat]) for seat, bot in self._talkers]
            _tell(self._bots, [said for said in remarks if said])
        waiting = self.game.waiting_for
        return waiting[0] if len(waiting) == 1 else self._lots.choice(waiting)

    def view(self, seat: int) -> View[Any, Any]:
        return self._views[seat] if self._views else self.game.view(seat)

    def ask(self, seat: int) -> Action:
        return self._bots[seat].choose(self.view(seat), self.game.legal_actions(seat))

    def apply(self, seat: int, action: Action) -> list[Event]:
        events, self._views = self.game.apply(seat, action), []
        _tell(self._bots, events)
        self._is_news = any(isinstance(event, PublicEvent) for event in events)
        return events


def play_out(
    game: Game,
    bots: Sequence[Bot],
    seed: int = 0,
    limit: int | None = DECISION_LIMIT,
    watch: Callable[[Sequence[Event]], None] = lambda events: None,
) -> int:
    """Play until the game is over or `limit` decisions are made, and count them. `watch` gets
    every event."""
    watch(game.opening_events)
    loop, decisions = Loop(game, bots, seed), 0
    while game.waiting_for and decisions != limit:
        seat = loop.next_seat()
        watch(loop.apply(seat, loop.ask(seat)))
        decisions += 1
    return decisions


def _tell(bots: Sequence[Bot], events: Sequence[Event]) -> None:
    for seat, seen in enumerate(visible_by_seat(len(bots), events) if events else ()):
        if seen:  # Even an empty call would tell a bot that someone had acted in secret.
            bots[seat].observe(seen)
