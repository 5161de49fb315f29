"""The registered games."""

import secrets
from collections.abc import Mapping

from gamenight.engine import Chance, Event, Game
from gamenight.engine.errors import SetupError
from gamenight.engine.rules import DEFAULT_RULE_SET
from gamenight.games.box import GameBox
from gamenight.games.bristol import BRISTOL
from gamenight.games.munchkin import MUNCHKIN

BOXES: Mapping[str, GameBox] = {box.name: box for box in (MUNCHKIN, BRISTOL)}


def find_box(name: str) -> GameBox:
    if not isinstance(name, str) or name not in BOXES:
        raise SetupError(f"unknown game {name!r}; choose {' or '.join(BOXES)}")
    return BOXES[name]


def new_game(
    game: str,
    players: int,
    seed: int | None = None,
    rules: str = DEFAULT_RULE_SET,
    options: Mapping[str, object] | None = None,
) -> Game:
    """Set up a game. `options` changes single options of the rule set `rules`.

    The same seed and actions give the same game. Without a seed, it cannot be predicted.
    """
    game_rules = find_box(game).rules
    game_rules.check_players(players)
    chosen = game_rules.options(rules, {} if options is None else options)
    if seed is None:
        seed = secrets.randbits(256)
    elif not isinstance(seed, int):
        raise SetupError(f"the seed must be a whole number, not {seed!r}")
    events: list[Event] = []
    state = game_rules.set_up(players, chosen, Chance.from_seed(seed), events)
    return Game(game_rules, state, [0] * players, events)
