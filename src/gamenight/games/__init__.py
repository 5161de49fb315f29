"""The games on the shelf, and how to begin, save and load one."""

from gamenight.games.box import Card, GameBox
from gamenight.games.saves import dumps, loads
from gamenight.games.shelf import BOXES, find_box, new_game

__all__ = ["BOXES", "Card", "GameBox", "dumps", "find_box", "loads", "new_game"]
