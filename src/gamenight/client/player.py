"""Tells a bot what the table says, and the table what the bot chooses."""

import logging
import secrets
import time
from typing import Any

from gamenight.client import messages
from gamenight.client.connection import Connection, Reconnected
from gamenight.client.messages import Lobby, Prompt, Refused, Table, TableChanged, Update
from gamenight.engine import Action, Bot, IllegalAction, View

log = logging.getLogger(__name__)

BACK_OFF = 1.0
_OVERTAKEN = ("stale", "illegal", "not_your_turn", "not_seated", "game_over", "no_game")
"""The game moved on while the bot was thinking, and says so with a new prompt or none."""
_PASSING = ("too_fast", "storage", "internal")


class Player:
    def __init__(self, connection: Connection, bot_type: type[Bot]) -> None:
        self._connection, self._bot_type = connection, bot_type
        self._bot: Bot | None = None
        self._latest: Update | None = None
        self._answered: Prompt | None = None
        self._paused = False
        self._endings: dict[str, View[Any, Any]] = {}

    def play(self, games: int | None) -> list[View[Any, Any]]:
        while True:
            for news in self._connection.receive():
                if isinstance(news, Refused) and news.reason == "bad_token":
                    return list(self._endings.values())
                self._hear(news)
                if len(self._endings) == games:
                    return list(self._endings.values())
            self._answer()

    def _hear(self, news: messages.Message | Reconnected) -> None:
        match news:
            case Reconnected():
                self._answered = self._latest = None
            case Lobby():
                self._latest = self._bot = None
            case TableChanged():
                self._note_table(news.table)
            case Update():
                self._note_update(news)
            case Refused():
                self._note_refusal(news)

    def _note_table(self, table: Table) -> None:
        self._paused = table.match is not None and table.match.paused

    def _note_update(self, update: Update) -> None:
        self._latest = update
        if update.table:
            self._note_table(update.table)
        if update.prompt != self._answered:
            self._answered = None
        if update.seat is None:
            self._bot = None
            return
        if update.since == -1:
            # The whole story so far: a new game, or a seat newly given.
            self._bot = self._bot_type(update.seat, secrets.randbits(64))
        if self._bot and (events := messages.events_in(update)):
            self._bot.observe(events)
        if update.over:
            self._endings[update.game_id] = messages.view_in(update)

    def _note_refusal(self, refusal: Refused) -> None:
        if refusal.reason in _OVERTAKEN:
            return
        if refusal.reason in _PASSING:
            log.warning("The server refused: %s. Trying again.", refusal.message)
            time.sleep(BACK_OFF)
        elif refusal.reason != "paused":
            raise ConnectionError(f"the server refused: {refusal.message} ({refusal.reason})")
        self._answered = None

    def _answer(self) -> None:
        update, bot = self._latest, self._bot
        if not (update and bot and update.prompt and update.prompt.required):
            return
        if self._paused or update.prompt == self._answered:
            return
        offered = messages.actions_in(update.game, update.prompt)
        actions = list(offered)
        if not actions:
            raise ConnectionError("the server offers only unknown actions; upgrade gamenight")
        choice = bot.choose(messages.view_in(update), actions.copy())
        if not isinstance(choice, Action) or choice not in actions:
            raise IllegalAction(f"the bot chose {choice!r}, which is not one of its actions")
        self._answered = update.prompt
        act = {"type": "act", "prompt": update.prompt.id, "action": offered[choice]}
        self._connection.send(act)
