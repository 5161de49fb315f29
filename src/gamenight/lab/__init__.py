"""Bots at play: one game, or thousands on every core."""

from gamenight.lab.bots import BotError, find_bot, make_bot
from gamenight.lab.loop import DECISION_LIMIT, play_out
from gamenight.lab.plan import Comparison, Outcome, Plan
from gamenight.lab.tally import Tally
from gamenight.lab.workers import outcomes

__all__ = [
    "DECISION_LIMIT",
    "BotError",
    "Comparison",
    "Outcome",
    "Plan",
    "Tally",
    "find_bot",
    "make_bot",
    "outcomes",
    "play_out",
]
