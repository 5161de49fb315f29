"""What an expert does in a worker. It is given its seat's view and events, like anyone."""

import pickle
from dataclasses import dataclass, field

from msgspec import Raw

from gamenight.engine import Action, Bot, Event, Game, PublicEvent, Window
from gamenight.engine.errors import IllegalAction
from gamenight.engine.game import open_window, prompt_id
from gamenight.engine.remarks import Remark, TalkingBot
from gamenight.tables.match.move_log import decode_events

MOST_UNSEEN_MOVES = 100


def ends_turn(was_seen: bool, before: Window | None, after: Window | None) -> bool:
    """Bots play until something happens that people can see, so passes and picks go together."""
    return was_seen and not (before and after and before.id == after.id)


def choose_legally(bot: Bot, game: Game, seat: int) -> Action:
    action = bot.choose(game.view(seat), game.legal_actions(seat))
    if action not in game.legal_actions(seat):
        raise IllegalAction(f"the bot in seat {seat} chose {action!r}, which is not legal")
    return action


@dataclass
class Plan:
    remark: Remark | None = None
    actions: dict[str, Action] = field(default_factory=dict)
    """By the question that each answers."""
    memory: bytes | None = None
    """The bot, pickled, knowing nothing that has yet to happen."""


@dataclass(frozen=True)
class Problem:
    game: bytes
    """Pickled, because the table's own goes on."""
    seat: int
    seed: int
    level: type[Bot]
    memory: bytes | None
    news: list[bytes]
    event_types: tuple[type[Event], ...]

    def plan(self) -> Plan:
        """The bot's whole turn, played on a copy, so that all of it fits in one delay."""
        (bot, game), seat, plan = self._wake(), self.seat, Plan()
        if isinstance(bot, TalkingBot):
            plan.remark = bot.remark(game.view(seat))
        bot.random.seed(self.seed)
        window, news = open_window(game), list[Event]()
        while seat in game.waiting_for and len(plan.actions) < MOST_UNSEEN_MOVES:
            if news:
                plan.memory = plan.memory or pickle.dumps(bot)
                bot.observe(news)
            question = prompt_id(game, seat)
            plan.actions[question] = choose_legally(bot, game, seat)
            news = game.events_for(seat, game.apply(seat, plan.actions[question]))
            was_seen = any(isinstance(event, PublicEvent) for event in news)
            if ends_turn(was_seen, window, open_window(game)):
                break
        plan.memory = plan.memory or pickle.dumps(bot)
        return plan

    def advise(self) -> tuple[Action, str]:
        bot, game = self._wake()
        assert isinstance(bot, TalkingBot)
        action = choose_legally(bot, game, self.seat)
        return action, bot.reason(game.view(self.seat), action)

    def _wake(self) -> tuple[Bot, Game]:
        game = pickle.loads(self.game)  # First, as it brings the packs that the news may name.
        bot = pickle.loads(self.memory) if self.memory else self.level(self.seat, self.seed)
        if self.news:
            bot.observe(decode_events([*map(Raw, self.news)], self.event_types))
        bot.random.seed(self.seed)
        return bot, game
