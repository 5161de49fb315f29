"""Databases with a lobby and with running and finished tables, and the tokens to those tables."""

import asyncio
import hashlib
import json
import lzma
import random
import tempfile
from pathlib import Path
from typing import Any

from gamenight.engine.options import allowed_values
from gamenight.games import GAMES
from gamenight.games.definition import pack_picture_address
from gamenight.storage import back_up, open_store
from gamenight.tables.lobby.packs import add as add_pack
from gamenight.tables.model.settings import TableSettings
from gamenight.tables.protocol import requests
from gamenight.tables.registry import TableRegistry
from gamenight.tables.session.presence import Connection

from .cards import pack_with_a_picture

MOVES_INTO_A_RUNNING_GAME = 25


class Screen:
    """Stands where a socket would, and keeps the latest update and table."""

    def __init__(self) -> None:
        self.update: dict[str, Any] = {}
        self.table: dict[str, Any] = {}
        self.refusal: str | None = None
        self.changed = asyncio.Event()

    def send_text(self, message: bytes) -> None:
        data = json.loads(message)
        self.table = data.get("table") or self.table
        if data["type"] == "update":
            self.update = data
            self.changed.set()
        elif data["type"] == "refused" and data["reason"] != "stale":  # A bot moved first.
            self.refusal = data["message"]

    def send_binary(self, message: bytes) -> None:
        raise RuntimeError("it did not ask for changes")

    def hang_up(self) -> None:
        raise RuntimeError("the table hung up")


async def make_table(
    registry: TableRegistry, game: str, stage: str, *, packs: bool = False
) -> dict[str, Any]:
    options_type: type = type(GAMES[game].rules.rule_sets["standard"])
    allowed = allowed_values(options_type)
    shortest = {name: values[0] for name, values in allowed.items() if type(values[0]) is int}
    rules = "party" if packs else "standard"
    wanted = requests.NewTable(game, 4, "小白", rules, shortest, timer="none", bot="rival")
    record, token = await registry.create(wanted)
    screen, rng, pictures = Screen(), random.Random(0), dict[str, bytes]()
    connection = Connection(screen, watch_only=False)
    async with registry.visit(record.code) as table:
        await table.handle(connection, requests.Hello(token))
        await table.handle(connection, requests.Chat("你好"))
        await table.handle(connection, requests.Configure(name="週五夜"))
        if packs and (pack_format := GAMES[game].pack_format):
            shipped = [pack.id for pack in pack_format.shipped().values()]
            await table.handle(connection, requests.Configure(packs=shipped))
            reading = pack_format.read(pack_with_a_picture(), "霧.zip")
            await registry.pictures.add(pictures := dict(reading.pictures))
            await table.edit(lambda record: add_pack(record, reading.pack))
        if stage != "lobby":
            await table.handle(connection, requests.Start())
        while stage != "lobby" and not screen.refusal and not screen.update["over"]:
            prompt = screen.update["prompt"]
            if not (prompt and prompt["required"]):
                screen.changed.clear()
                await asyncio.wait_for(screen.changed.wait(), 60)
            elif stage == "running" and screen.update["move"] >= MOVES_INTO_A_RUNNING_GAME:
                break
            else:
                await table.handle(
                    connection, requests.Act(prompt["id"], rng.choice(prompt["actions"]))
                )
        await table.part(connection)
    if screen.refusal:
        raise RuntimeError(f"a {stage} table of {game} refused: {screen.refusal}")
    if stage == "running" and screen.update["over"]:
        return await make_table(registry, game, stage, packs=packs)
    shown = {name: screen.update.get(name) for name in ("game_id", "move", "view")}
    shown["table"] = {name: screen.table.get(name) for name in ("name", "rules", "packs", "score")}
    shown["pictures"] = {
        pack_picture_address(name): hashlib.sha256(data).hexdigest()
        for name, data in pictures.items()
    }
    return {"game": game, "stage": stage, "code": record.code, "token": token, **shown}


def backup_of(database: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        back_up(database, Path(scratch, "copy"))
        return Path(scratch, "copy").read_bytes()


async def fill(database: str, *, packs: bool) -> dict[str, bytes]:
    """Returns the database's backup, its tables, and a saved game and a replay of each game."""
    store, files = await open_store(database), {}
    registry = TableRegistry(store, TableSettings(pace="instant"))
    tables = [await make_table(registry, "munchkin", "lobby", packs=True)]
    for game in GAMES:
        running = await make_table(registry, game, "running", packs=packs)
        finished = await make_table(registry, game, "finished", packs=packs)
        stored = await store.load(running["code"])
        assert stored
        assert stored.state
        files[f"{game}.save"] = stored.state
        files[f"{game}.replay.xz"] = lzma.compress(await registry.replay(finished["game_id"]))
        tables += [running, finished]
    await registry.close()
    await store.close()
    files["database.xz"] = lzma.compress(backup_of(database))
    lines = (json.dumps(table, ensure_ascii=False) + "\n" for table in tables)
    files["tables.jsonl"] = "".join(lines).encode()
    return files


async def sqlite_files() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        return await fill(str(Path(scratch, "live.sqlite3")), packs=False)


async def postgres_files(url: str) -> dict[str, bytes]:
    """These tables play `party` with packs, and their saves cannot be opened without those."""
    files = await fill(url, packs=True)
    return {f"postgres-{name}": data for name, data in files.items() if not name.endswith(".save")}
