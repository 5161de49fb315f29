"""What a browser is sent for a move, in whole games between four bots that sit as people do."""

import random
from pathlib import Path

import msgspec

import gamenight
from gamenight.client import messages
from gamenight.server.transport.web_socket import frame_header
from gamenight.storage import open_store
from gamenight.tables.lobby import people
from gamenight.tables.model.settings import TableSettings
from gamenight.tables.protocol import requests
from gamenight.tables.registry import TableRegistry
from gamenight.tables.session.presence import Connection
from gamenight.tables.table import Table

SEATS = 4
MOST_MOVES = 1500
"""Random players may never finish."""


class _Counter:
    """Stands where a socket would. It counts the WebSocket's own framing too."""

    def __init__(self) -> None:
        self.bytes = 0
        self.unread: list[bytes] = []

    def send_text(self, message: bytes) -> None:
        self.send_binary(message)
        self.unread.append(message)

    def send_binary(self, message: bytes) -> None:
        self.bytes += len(frame_header(0, len(message))) + len(message)

    def hang_up(self) -> None:
        raise RuntimeError("the table hung up")


class _Player:
    """One seat with two sockets, which ask for the same things: one whole, one as changes."""

    def __init__(self, table: Table, bot: gamenight.Bot) -> None:
        self._table, self._bot = table, bot
        self.whole, self.changes = _Counter(), _Counter()
        self._connections = [Connection(self.whole, False), Connection(self.changes, False)]
        self._previewed: str | None = None

    async def sit(self, token: str) -> None:
        for connection, changes in zip(self._connections, (False, True), strict=True):
            await self._table.handle(connection, requests.Hello(token, changes=changes))

    async def send(self, request: requests.Request) -> None:
        await self._table.handle(self._connections[0], request)

    async def look(self) -> None:
        """As the page does, it asks for a preview at each new prompt, and again after events."""
        unread, self.whole.unread = self.whole.unread, []
        for message in map(messages.read_message, unread):
            if isinstance(message, messages.Refused):
                raise RuntimeError(message.message)
            if isinstance(message, messages.Update):
                self.update = message
                self._bot.observe(messages.events_in(message))
                self._previewed = None if message.events else self._previewed
        if (prompt := self.update.prompt) and prompt.id != self._previewed:
            self._previewed = prompt.id
            for connection in self._connections:
                await self._table.handle(connection, requests.WantPreview(prompt.id))

    async def move(self) -> None:
        update = self.update
        actions = messages.actions_in(update.game, update.prompt)
        chosen = self._bot.choose(messages.view_in(update), [*actions])
        await self.send(requests.Act(update.prompt.id, msgspec.json.decode(actions[chosen])))


async def bytes_per_move(database: Path, game: str, level: str, games: int) -> tuple[float, float]:
    """Whole, and as changes. All from the deal on counts. An automatic pass is not a move."""
    store, settings = await open_store(str(database)), TableSettings()
    registry, everyone, moves = TableRegistry(store, settings), [], 0
    for seed in range(games):
        record, token = await registry.create(requests.NewTable(game, SEATS, "Host"))
        async with registry.visit(record.code) as table:
            bot_type = gamenight.bots(game)[level]
            players = [_Player(table, bot_type(seat, seed * SEATS + seat)) for seat in range(SEATS)]
            await players[0].sit(token)
            for guest in players[1:]:
                await guest.sit(await table.edit(lambda it: people.admit(it, "Guest", settings)))
            for player in players:
                player.whole.bytes = player.changes.bytes = 0
            moves += await _play(players, random.Random(seed))
            everyone += players
    await registry.close()
    await store.close()
    sent = [(player.whole.bytes, player.changes.bytes) for player in everyone]
    whole, changes = (sum(sizes) / SEATS / moves for sizes in zip(*sent, strict=True))
    return whole, changes


async def _play(players: list[_Player], rng: random.Random) -> int:
    await players[0].send(requests.Start())
    for moves in range(MOST_MOVES):
        for player in players:
            await player.look()
        asked = [one for one in players if one.update.prompt and one.update.prompt.required]
        if not asked:
            return moves
        await rng.choice(asked).move()
    return MOST_MOVES
