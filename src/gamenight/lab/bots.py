"""Finds a bot by its level or as `module:Class`, and says plainly when one goes wrong."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gamenight.engine import Action, Bot, Event, View
from gamenight.engine.errors import SetupError
from gamenight.engine.remarks import Remark, TalkingBot, seed_with
from gamenight.games import GameDefinition
from gamenight.lab.seeds import bot_seed

_FAILURES = (Exception, SystemExit)


class BotError(Exception):
    """A bot failed in the game with this seed."""

    def __init__(self, cause: str, seed: int) -> None:
        super().__init__(cause, seed)
        self.cause = cause
        self.seed = seed

    def __str__(self) -> str:
        return f"in the game with seed {self.seed}, {self.cause}"


def find_bot(definition: GameDefinition, name: str) -> type[Bot]:
    """A level of the game's own, or `module:Class`, looked for first in the current directory."""
    if name in definition.bots:
        return definition.bots[name]
    module_name, _, class_name = name.partition(":")
    if not module_name or not class_name:
        raise SetupError(
            f"unknown bot {name!r}; {definition.name} has {', '.join(definition.bots)}, "
            "and a bot of your own is written module:Class"
        )
    found = getattr(_import(module_name), class_name, None)
    if found is None:
        raise SetupError(f"bot {name}: the module {module_name} has no {class_name}")
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise SetupError(f"bot {name} is not a subclass of gamenight.Bot")
    if inspect.isabstract(found):
        missing = ", ".join(sorted(found.__abstractmethods__))
        raise SetupError(f"bot {name} does not implement {missing}")
    return found


def make_bot(
    definition: GameDefinition, name: str, seat: int, game_seed: int, temperament: str | None = None
) -> Bot:
    """That bot, for one seat of one game. Whatever it does wrong raises `BotError`."""
    bot_type = find_bot(definition, name)
    watched = _WatchedTalkingBot if issubclass(bot_type, TalkingBot) else _Watched
    seed = seed_with(bot_type, temperament, bot_seed(seat, game_seed))
    return watched(bot_type, name, seat, seed, game_seed)


class _Watched(Bot):
    def __init__(
        self, bot_type: type[Bot], name: str, seat: int, seed: int, game_seed: int
    ) -> None:
        super().__init__(seat, seed)
        self._name = name
        self._game_seed = game_seed
        try:
            self._bot = bot_type(seat, seed)
        except _FAILURES as error:
            raise self._blame(f"could not be made from (seat, seed): {_explain(error)}") from error

    def choose(self, view: View[Any, Any], actions: Sequence[Action]) -> Action:
        try:
            action = self._bot.choose(view, list(actions))
        except _FAILURES as error:
            raise self._blame(f"failed in choose: {_explain(error)}") from error
        if not isinstance(action, Action) or action not in actions:
            raise self._blame(f"returned {action!r:.200}, which is not one of its legal actions")
        return action

    def observe(self, events: Sequence[Event]) -> None:
        try:
            self._bot.observe(events)
        except _FAILURES as error:
            raise self._blame(f"failed in observe: {_explain(error)}") from error

    def _blame(self, deed: str) -> BotError:
        return BotError(f"bot {self._name} in seat {self.seat} {deed}", self._game_seed)


class _WatchedTalkingBot(_Watched, TalkingBot):
    _bot: TalkingBot

    def remark(self, view: View[Any, Any]) -> Remark | None:
        try:
            said = self._bot.remark(view)
        except _FAILURES as error:
            raise self._blame(f"failed in remark: {_explain(error)}") from error
        if said is not None and not (isinstance(said, Remark) and said.speaker == self.seat):
            raise self._blame(f"said {said!r:.200}, which is not a remark of its own")
        return said

    def reason(self, view: View[Any, Any], action: Action) -> str:
        return self._bot.reason(view, action)


def _import(module_name: str) -> object:
    # `python -m` does this by itself; an installed command does not.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        return importlib.import_module(module_name)
    except _FAILURES as error:
        if module_name.endswith(".py") or Path(module_name).name != module_name:
            why = "name it as you would import it, like my_bot or bots.my_bot, not as a file"
        elif isinstance(error, ModuleNotFoundError) and error.name == module_name:
            why = f"there is no such module in {here} or among the installed packages"
        else:
            why = _explain(error)
        raise SetupError(f"cannot import {module_name}: {why}") from error


def _explain(error: BaseException) -> str:
    """The exception, and the last line of the bot's own file that it passed through."""
    summary = f"{type(error).__name__}: {error}".removesuffix(": ")
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename not in (__file__, importlib.__file__) and frame.filename[0] != "<"
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f"{summary} ({own[-1].filename}, line {own[-1].lineno})" if own else summary
