"""Bots that think hard. They do it in the pool, during the delay that the clock has set for them,
so how long they took shows nowhere. The table never waits for a plan that is not ready."""

import asyncio
import functools
import logging
import pickle
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from msgspec import Raw

from gamenight.engine import Action
from gamenight.engine.game import prompt_id
from gamenight.engine.remarks import Remark, TalkingBot
from gamenight.storage import StorageError
from gamenight.tables.bots.expert_job import Plan, Problem
from gamenight.tables.match.match import Match
from gamenight.tables.match.move_log import encode, heard_by
from gamenight.tables.persistence import PersistentTable
from gamenight.tables.protocol.replies import Hint
from gamenight.tables.services import Services

log = logging.getLogger(__name__)
T = TypeVar("T")
EXPERT = "expert"
HINT_SEED = 0
"""Asking twice gives the same advice."""


class Position:
    """A stored move, as it was when a thought about it began."""

    def __init__(self, persistent: PersistentTable, match: Match) -> None:
        self.game_id, self.move, self.definition = match.id, match.move, match.definition
        self.event_types = match.definition.event_types
        self.game, self.save = pickle.dumps(match.game), persistent.stored.state or b""


@dataclass(frozen=True)
class _Memory:
    move: int = -1
    bot: bytes | None = None


@dataclass
class _Thought:
    about: object
    plan: Plan | None = None


class Experts:
    def __init__(self, services: Services, persistent: PersistentTable) -> None:
        self._services, self._persistent = services, persistent
        self._game_id: str | None = None
        self._memories: dict[int, _Memory] = {}
        self._thoughts: dict[int, _Thought] = {}

    def think_ahead(self, match: Match, seats: list[int]) -> None:
        """Before a bot's turn. Those who are not waited for may still have something to say."""
        if self._game_id != match.id:
            self._game_id, self._memories, self._thoughts = match.id, {}, {}
        position, waiting = None, match.frame.waiting_for
        for seat in sorted(seats, key=lambda seat: seat not in waiting):
            about: object = match.move
            if seat in waiting:
                about = (match.prompt_id(seat), match.game.legal_actions(seat))
            if seat not in self._thoughts or self._thoughts[seat].about != about:
                position = position or Position(self._persistent, match)
                thought = self._thoughts[seat] = _Thought(about)
                self._services.background.run(self._think(position, seat, thought))

    def remark(self, seat: int) -> Remark | None:
        remark = None
        if plan := self._plan(seat):
            remark, plan.remark = plan.remark, None
        return remark

    def action(self, match: Match, seat: int) -> Action | None:
        plan = self._plan(seat)
        action = plan.actions.get(prompt_id(match.game, seat)) if plan else None
        return action if action in match.game.legal_actions(seat) else None

    def ask_for_hint(self, match: Match, seat: int) -> Awaitable[Hint | None] | None:
        """None if the game has no expert. The table need not stand still for the answer."""
        level = match.definition.bots.get(EXPERT)
        if level is None or not issubclass(level, TalkingBot):
            return None
        return self._advise(Position(self._persistent, match), seat, match.prompt_id(seat))

    async def _advise(self, position: Position, seat: int, prompt: str) -> Hint | None:
        advice: asyncio.Future[tuple[Action, str] | None] = asyncio.Future()

        async def ask() -> None:
            found = await self._solve(
                position, seat, HINT_SEED, _Memory(), Problem.advise, lambda: not advice.done()
            )
            if not advice.done():
                advice.set_result(found)

        self._services.background.run(ask())
        try:
            found = await asyncio.wait_for(advice, self._services.table_settings.hint_thinking)
        except TimeoutError:
            found = None
        self._services.meter.expert_asked("in_time" if found else "late")
        return Hint(prompt, Raw(encode(found[0])), found[1]) if found else None

    def _plan(self, seat: int) -> Plan | None:
        match, thought = self._persistent.match, self._thoughts.get(seat)
        return thought.plan if thought and match and match.id == self._game_id else None

    async def _think(self, position: Position, seat: int, thought: _Thought) -> None:
        """A plan that comes too late still brings its bot's memory up to date."""
        memories, seed = self._memories, secrets.randbits(64)
        memory = memories.get(seat, _Memory())
        thought.plan = await self._solve(
            position, seat, seed, memory, Problem.plan, lambda: self._thoughts.get(seat) is thought
        )
        if thought.plan and position.move >= memories.get(seat, memory).move:
            memories[seat] = _Memory(position.move, thought.plan.memory)

    async def _solve(
        self,
        position: Position,
        seat: int,
        seed: int,
        memory: _Memory,
        how: Callable[[Problem], T],
        is_wanted: Callable[[], bool],
    ) -> T | None:
        try:
            news = await self._heard(position, seat, memory.move)
        except StorageError:
            return None
        level = position.definition.bot(EXPERT)
        problem = Problem(position.game, seat, seed, level, memory.bot, news, position.event_types)
        try:
            return await self._services.pool.run(functools.partial(how, problem), is_wanted)
        except Exception:
            bot: dict[str, object] = {"seat": seat, "level": EXPERT, "seed": seed}
            with suppress(StorageError):
                bot["events"] = [*map(msgspec.json.decode, await self._heard(position, seat, -1))]
            evidence = {"game_id": position.game_id, "save": position.save.decode(), "bot": bot}
            log.exception("a bot faulted", extra=evidence)
            return None

    async def _heard(self, position: Position, seat: int, after: int) -> list[bytes]:
        told = await self._persistent.events(position.game_id, after, position.move)
        return [bytes(event) for event in heard_by(seat, told)]
