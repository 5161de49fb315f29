"""One seat of a game, against bots, behind Gymnasium's interface."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gamenight.engine import Action, Bot, Event, View
from gamenight.engine.errors import SetupError
from gamenight.engine.integers import plain_integer
from gamenight.games.rl_encoding import Memory
from gamenight.lab.bots import find_bot
from gamenight.lab.loop import Loop
from gamenight.lab.seeds import bot_seed, seed_for
from gamenight.rl.setup import Setup, agent_names

Opponent: TypeAlias = str | type[Bot]
Observation: TypeAlias = NDArray[np.float32]


class _Learner(Bot):
    """Listens for the agent's seat. Its choices come through `step`."""

    def __init__(self, seat: int, memory: Memory | None) -> None:
        super().__init__(seat, 0)
        self.memory = memory
        self.news: list[Event] = []

    def observe(self, events: Sequence[Event]) -> None:
        self.news += events
        if self.memory:
            self.memory.hear_all(events)

    def choose(self, view: View[Any, Any], actions: Sequence[Action]) -> Action:
        raise NotImplementedError


class SoloEnvironment(gymnasium.Env[Observation, np.int64]):
    def __init__(
        self,
        setup: Setup,
        opponents: Opponent | Sequence[Opponent],
        seat: SupportsIndex | None,
        render_mode: str | None,
    ) -> None:
        self._setup, self._codec, self.game = setup, setup.codec, setup.first_game
        self._opponents = _bot_types(setup, opponents)
        self._wanted_seat = None if seat is None else plain_integer(seat)
        if self._wanted_seat not in (None, *range(setup.players)):
            raise SetupError(f"seat must be None, or from 0 to {setup.players - 1}, not {seat!r}")
        self.metadata, self.render_mode = setup.metadata | {"render_fps": 1}, render_mode
        self.action_meanings, self.observation_parts = self._codec.meanings, self._codec.parts
        self.observation_space = setup.observation_box()
        self.action_space = gymnasium.spaces.Discrete(len(self.action_meanings))
        self._legal: dict[int, Action] = {}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=None if seed is None else operator.index(seed))
        self._begin(seed)
        while self.game.is_over:  # The bots ended it before this seat was asked anything.
            self._begin(None)
        if not self._legal:
            most = self._setup.max_steps
            raise SetupError(f"the bots used all {most} steps before the agent was asked anything")
        return self._observation(), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._legal:
            raise gymnasium.error.ResetNeeded("the episode has ended, or not begun; call reset()")
        chosen = self._legal.get(operator.index(action))
        if chosen is None:
            self._legal = {}
            return self._observation(), 0.0, True, False, self._info() | {"illegal_action": True}
        self._steps += 1
        self._loop.apply(self.seat, chosen)
        self._play_until_asked()
        if self.render_mode == "human":
            self.render()
        is_over, reward = self.game.is_over, float(self.seat in self.game.winners)
        return self._observation(), reward, is_over, not (is_over or self._legal), self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        return self._codec.mask(self._legal).view(np.bool_)

    def legal_actions(self) -> dict[int, Action]:
        return self._legal.copy()

    def render(self) -> Any:
        """The table as the agent's seat sees it."""
        return self._setup.render(self.game, self.seat, agent_names(self.game.players))

    def _begin(self, seed: int | None) -> None:
        self.game, seed = self._setup.deal(seed)
        players, wanted = self.game.players, self._wanted_seat
        self.seat: int = seed_for("solo seat", seed) % players if wanted is None else wanted
        self._learner = _Learner(self.seat, self._setup.new_memory(self.seat))
        bots: list[Bot] = [self._learner] * players
        for place, bot_type in enumerate(self._opponents, self.seat + 1):
            seat = place % players
            bots[seat] = bot_type(seat, bot_seed(seat, seed))
        self._loop, self._steps = Loop(self.game, bots, seed), 0
        self._play_until_asked()

    def _play_until_asked(self) -> None:
        game, loop, actions = self.game, self._loop, list[Action]()
        while not game.is_over and self._steps < self._setup.max_steps:
            if (seat := loop.next_seat()) == self.seat:
                actions = game.legal_actions(seat)
                break
            self._steps += 1
            loop.apply(seat, loop.ask(seat))
        self._view = loop.view(self.seat)
        self._legal = self._codec.numbered(self._view, actions)

    def _observation(self) -> Observation:
        return self._codec.observation(self._view, self._learner.memory)

    def _info(self) -> dict[str, Any]:
        news, self._learner.news = self._learner.news, []
        return {"events": tuple(news)}


def _bot_types(setup: Setup, opponents: Opponent | Sequence[Opponent]) -> list[type[Bot]]:
    others = setup.players - 1
    listed: list[Any] = (
        [*opponents] if isinstance(opponents, list | tuple) else [opponents] * others
    )
    if len(listed) != others:
        raise SetupError(f"opponents must be one bot, or a list of {others}, not of {len(listed)}")
    found = [find_bot(setup.definition, one) if isinstance(one, str) else one for one in listed]
    for one in found:
        if not (isinstance(one, type) and issubclass(one, Bot)):
            raise SetupError(f"an opponent is a level or a subclass of gamenight.Bot, not {one!r}")
    return found
