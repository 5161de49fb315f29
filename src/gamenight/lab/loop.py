"""The one loop that plays a game with bots."""

from collections.abc import Callable, Sequence
from random import Random

from gamenight.engine import Bot, Event, Game, PublicEvent
from gamenight.engine.data import visible_events
from gamenight.engine.game import seat_views
from gamenight.engine.remarks import TalkingBot
from gamenight.lab.seeds import seed_for

DECISION_LIMIT = 100_000


def play_out(
    game: Game,
    bots: Sequence[Bot],
    seed: int = 0,
    limit: int | None = DECISION_LIMIT,
    watch: Callable[[Sequence[Event]], None] = lambda events: None,
) -> int:
    """Play, a bot to a seat, until the game is over or `limit` decisions are made. Count them.

    Where several seats are waited for, lots drawn from `seed` say which answers next.
    Bots that talk may do so after anything that the whole table saw. `watch` gets every event.
    """
    if len(bots) != game.players:
        raise ValueError(f"{game.players} players need as many bots, not {len(bots)}")
    lots = Random(seed_for("lots", seed))
    watch(game.opening_events)
    _tell(bots, game.opening_events)
    decisions, is_news = 0, True
    while (waiting := game.waiting_for) and decisions != limit:
        if is_news:
            _talk(game, bots)
        seat = waiting[0] if len(waiting) == 1 else lots.choice(waiting)
        action = bots[seat].choose(game.view(seat), game.legal_actions(seat))
        events = game.apply(seat, action)
        watch(events)
        _tell(bots, events)
        is_news = any(isinstance(event, PublicEvent) for event in events)
        decisions += 1
    return decisions


def _talk(game: Game, bots: Sequence[Bot]) -> None:
    talkers = [(seat, bot) for seat, bot in enumerate(bots) if isinstance(bot, TalkingBot)]
    if talkers:
        views = seat_views(game)
        _tell(bots, [said for seat, bot in talkers if (said := bot.remark(views[seat]))])


def _tell(bots: Sequence[Bot], events: Sequence[Event]) -> None:
    for seat, bot in enumerate(bots):
        # Even an empty call would tell a bot that someone had acted in secret.
        if seen := visible_events(seat, events):
            bot.observe(seen)
