"""What every game shares. Nothing here does I/O, reads a clock or knows a game by name."""

from gamenight.engine.bot import Bot, RandomBot
from gamenight.engine.chance import Chance, Deck
from gamenight.engine.data import Action, Event, PrivateEvent, PublicEvent, View, to_data
from gamenight.engine.errors import IllegalAction
from gamenight.engine.game import Game
from gamenight.engine.rules import Rules, Window

__all__ = [
    "Action",
    "Bot",
    "Chance",
    "Deck",
    "Event",
    "Game",
    "IllegalAction",
    "PrivateEvent",
    "PublicEvent",
    "RandomBot",
    "Rules",
    "View",
    "Window",
    "to_data",
]
