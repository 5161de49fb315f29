"""Any game that has an encoding, behind PettingZoo's agent-environment cycle."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from gamenight.engine import Action, Event, IllegalAction
from gamenight.engine.data import visible_by_seat
from gamenight.rl.setup import Setup, agent_names


class Environment(AECEnv[str, dict[str, Any], Any]):
    def __init__(self, setup: Setup, render_mode: str | None) -> None:
        self._setup, self._codec, self.game = setup, setup.codec, setup.first_game
        self.metadata, self.render_mode = setup.metadata | {"is_parallelizable": False}, render_mode
        self.action_meanings, self.observation_parts = self._codec.meanings, self._codec.parts
        self.possible_agents = agent_names(setup.players)
        actions = len(self.action_meanings)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=setup.observation_box(),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = setup.observation_box(setup.players)

    def observation_space(self, agent: str) -> spaces.Space[dict[str, Any]]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.game, _ = self._setup.deal(seed)
        self._memories = [self._setup.new_memory(seat) for seat in range(self.game.players)]
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {"events": ()} for agent in self.agents}
        self._steps = self._seat = 0
        self._go_on(self.game.opening_events)

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        mask = self._codec.mask(self._legal if seat == self._seat else ())
        return {"observation": self._observation(seat), "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        """Every seat's observation, in seat order. So it has all the hands."""
        return np.concatenate([self._observation(seat) for seat in range(self.game.players)])

    def legal_actions(self) -> dict[int, Action]:
        """The selected agent's actions, by index."""
        return self._legal.copy()

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        chosen = None if action is None else self._legal.get(operator.index(action))
        if chosen is None:
            raise IllegalAction(f"{agent} cannot take action {action}: it is not in its mask")
        self._steps += 1
        self.infos[agent] = {"events": ()}
        self._go_on(self.game.apply(self._seat, chosen))
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        return self._setup.render(self.game, None, self.possible_agents)

    def close(self) -> None:
        """There is nothing to release."""

    def _observation(self, seat: int) -> NDArray[np.float32]:
        view = self._view if seat == self._seat else self.game.view(seat)
        return self._codec.observation(view, self._memories[seat])

    def _go_on(self, events: Sequence[Event]) -> None:
        game, players = self.game, self._setup.players
        for seat, seen in enumerate(visible_by_seat(players, events) if events else ()):
            if seen:
                agent = self.possible_agents[seat]
                self.infos[agent] = {"events": (*self.infos[agent]["events"], *seen)}
                if memory := self._memories[seat]:
                    memory.hear_all(seen)
        waiting = game.waiting_for
        goes_on = bool(waiting) and self._steps < self._setup.max_steps
        if goes_on:
            # A seat finishes its answer, and then the next one round the table is asked.
            while self._seat not in waiting:
                self._seat = (self._seat + 1) % players
        else:
            ended = self.terminations if game.is_over else self.truncations
            ended.update(dict.fromkeys(self.agents, True))
            self.rewards.update({self.possible_agents[seat]: 1.0 for seat in game.winners})
            self._accumulate_rewards()
        self.agent_selection = self.possible_agents[self._seat]
        self._view = game.view(self._seat)
        actions = game.legal_actions(self._seat) if goes_on else []
        self._legal = self._codec.numbered(self._view, actions)
