"""A seat's line to its table, kept open by a thread of its own.

So the bot thinks in the caller's thread, for as long as it likes, while pings are answered.
"""

import asyncio
import logging
import queue
import random
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TypeAlias

import aiohttp
import msgspec

from gamenight.client.messages import PROTOCOL, Lobby, Message, Refused, Update, read_message
from gamenight.engine.errors import SetupError
from gamenight.engine.pack import Pack, open_pack
from gamenight.tables.model.tokens import new_token
from gamenight.tables.protocol.changes import ChangeReader

log = logging.getLogger(__name__)

PATIENCE = 300.0
"""Seconds without the server, after which the client gives up."""
FIRST_RETRY, LONGEST_RETRY = 0.1, 5.0
_TIMEOUT = 15.0
_LEAVING_TIMEOUT = 3.0
_TRIES_FOR_A_SEAT = 3
_NETWORK_ERRORS = (aiohttp.ClientError, OSError, TimeoutError)
_LASTING_REFUSALS = ("bad_token", "protocol")

Socket: TypeAlias = aiohttp.ClientWebSocketResponse[bool]


class Reconnected:
    """What was sent before this may have been lost."""


News: TypeAlias = Message | Reconnected | Exception


class Connection:
    def __init__(self, address: str, name: str) -> None:
        self._address, self._name = address, name
        self._news = queue.SimpleQueue[News]()
        self._socket: Socket | None = None
        self._greeted = False
        self._packs: dict[str, Pack] = {}
        """Held, so that the bot finds their cards."""
        self._hello: dict[str, object] = {"type": "hello", "protocol": PROTOCOL, "changes": True}
        self._loop = asyncio.new_event_loop()
        self._stop = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="gamenight-client", daemon=True)
        self._thread.start()

    def receive(self) -> list[Message | Reconnected]:
        """Waits, and returns all that has come. Raises what ended the line, after the rest."""
        batch: list[Message | Reconnected] = []
        while not batch or not self._news.empty():
            # With a timeout, or Windows would not let Ctrl-C through.
            with suppress(queue.Empty):
                news = self._news.get(timeout=1)
                if not isinstance(news, Exception):
                    batch.append(news)
                elif batch:
                    self._news.put(news)
                    break
                else:
                    raise news
        return batch

    def send(self, message: Mapping[str, object]) -> None:
        """Dropped if the line is down: `Reconnected` follows."""
        asyncio.run_coroutine_threadsafe(self._send(message), self._loop).result()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._stay())

    async def _stay(self) -> None:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_TIMEOUT)) as http:
            holding = asyncio.create_task(self._hold(http))
            await self._stop.wait()
            if self._greeted:
                # The server answers by hanging up. Closing first could cut the message off.
                await self._send({"type": "leave"})
                await asyncio.wait([holding], timeout=_LEAVING_TIMEOUT)
            holding.cancel()
            await asyncio.wait([holding])

    async def _send(self, message: Mapping[str, object]) -> None:
        if self._socket is not None:
            with suppress(*_NETWORK_ERRORS):
                await self._socket.send_str(msgspec.json.encode(message).decode())

    async def _hold(self, http: aiohttp.ClientSession) -> None:
        try:
            self._hello["token"] = await self._take_seat(http)
            await self._keep_listening(http)
        except Exception as error:
            self._news.put(error)

    async def _take_seat(self, http: aiohttp.ClientSession) -> str:
        """The token is drawn here, so asking again after a lost answer takes no second seat."""
        body = {"name": self._name, "new_token": new_token()}
        for tries_left in reversed(range(_TRIES_FOR_A_SEAT)):
            try:
                async with http.post(f"{self._address}/seats", json=body) as response:
                    answer = await response.json()
                break
            except (aiohttp.ContentTypeError, ValueError):
                answer = None
                break
            except (aiohttp.ClientError, TimeoutError) as error:
                if not tries_left or isinstance(error, aiohttp.ClientConnectorError):
                    cause = str(error) or "it did not answer"
                    raise ConnectionError(f"cannot reach {self._address}: {cause}") from None
        match answer:
            case {"token": str(token)}:
                return token
            case {"type": "refused", "reason": reason, "message": message}:
                raise ConnectionError(f"no seat was given: {message} ({reason})")
        raise ConnectionError(f"{self._address} did not answer as a gamenight server does")

    async def _keep_listening(self, http: aiohttp.ClientSession) -> None:
        """Until a refusal that no new attempt would change."""
        retry, deadline = FIRST_RETRY, self._loop.time() + PATIENCE
        while True:
            try:
                url = f"{self._address}/socket"
                async with http.ws_connect(url, heartbeat=_TIMEOUT, max_msg_size=0) as socket:
                    self._socket = socket
                    refusal = await self._listen(http, socket)
                if refusal and refusal.reason in _LASTING_REFUSALS:
                    self._greeted = False
                    self._news.put(refusal)
                    return
                cause = refusal.message if refusal else "the connection closed"
            except _NETWORK_ERRORS as error:
                if isinstance(error, aiohttp.ClientResponseError) and error.status == 404:
                    raise ConnectionError("the server no longer has this table") from None
                cause = str(error) or "it did not answer"
            if self._greeted:
                log.warning("Lost the server (%s). Reconnecting.", cause)
                retry, deadline = FIRST_RETRY, self._loop.time() + PATIENCE
            self._socket, self._greeted = None, False
            if self._loop.time() > deadline:
                raise ConnectionError(f"gave up on the server after {PATIENCE:g} s: {cause}")
            await asyncio.sleep(retry * random.uniform(0.5, 1))
            retry = min(2 * retry, LONGEST_RETRY)

    async def _listen(self, http: aiohttp.ClientSession, socket: Socket) -> Refused | None:
        await self._send(self._hello)
        # In the library a bot is asked in every window, so here too.
        await self._send({"type": "ask_me", "when": "always"})
        changes = ChangeReader()
        async for frame in socket:
            if frame.type not in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY):
                break
            is_change = frame.type is aiohttp.WSMsgType.BINARY
            message = read_message(changes.read(frame.data) if is_change else frame.data)
            if isinstance(message, Refused) and (
                not self._greeted or message.reason in _LASTING_REFUSALS
            ):
                return message
            if isinstance(message, Lobby | Update) and not self._greeted:
                self._greeted = True
                self._news.put(Reconnected())
            if isinstance(message, Update):
                if message.table and message.table.match:
                    await self._fetch_packs(http, message.table.match.packs)
                # A watcher may come back to a seat, and then needs that seat's whole story.
                since = None if message.seat is None else message.move
                self._hello |= {"game_id": message.game_id, "since": since}
            if message is not None:
                self._news.put(message)
        return None

    async def _fetch_packs(self, http: aiohttp.ClientSession, ids: list[str]) -> None:
        """An older server does not give them, and a newer one's may not open. A bot that reads
        no cards can still play."""
        for pack_id in {*ids} - {*self._packs}:
            async with http.get(f"{self._address}/packs/{pack_id}/source") as response:
                if response.ok:
                    with suppress(SetupError):
                        self._packs[pack_id] = open_pack(await response.text())


@contextmanager
def connected(address: str, name: str) -> Iterator[Connection]:
    """Gives the seat up at the end, so that the table does not wait for it."""
    connection = Connection(address, name)
    try:
        yield connection
    finally:
        connection.close()
