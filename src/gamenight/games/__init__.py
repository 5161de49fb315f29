"""The games on the shelf, and how to begin, save and load one."""

from gamenight.games.definition import Card, GameBox
from gamenight.games.registry import BOXES, find_box, new_game
from gamenight.games.saves import dumps, loads

__all__ = ["BOXES", "Card", "GameBox", "dumps", "find_box", "loads", "new_game"]
