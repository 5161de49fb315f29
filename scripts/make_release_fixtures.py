"""Makes the files of this version that every later one must open.

    python scripts/make_release_fixtures.py

They go in tests/compatibility/releases/VERSION/: a database with a lobby, and a running and a
finished table of each game; the tokens to those tables; and a saved game and a replay of each.
Run it just before a release. Once a version is released, its files never change.
"""

import asyncio
import json
import lzma
import random
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

from gamenight.engine.options import allowed_values
from gamenight.games import BOXES
from gamenight.storage import back_up, open_store
from gamenight.tables import requests
from gamenight.tables.hall import Hall
from gamenight.tables.policy import Policy
from gamenight.tables.presence import Guest

RELEASES = Path(__file__).parent.parent / "tests" / "compatibility" / "releases"
MOVES_INTO_A_RUNNING_GAME = 25


class Screen:
    """Stands where a socket would, and keeps the latest update."""

    def __init__(self) -> None:
        self.update: dict[str, Any] = {}
        self.refusal: str | None = None
        self.changed = asyncio.Event()

    async def send(self, message: bytes) -> None:
        data = json.loads(message)
        if data["type"] == "update":
            self.update = data
            self.changed.set()
        elif data["type"] == "refused":
            self.refusal = data["message"]

    def hang_up(self) -> None:
        raise RuntimeError("the table hung up")


async def make_table(hall: Hall, game: str, stage: str) -> dict[str, Any]:
    options_type: type = type(BOXES[game].rules.rule_sets["standard"])
    allowed = allowed_values(options_type)
    shortest = {name: values[0] for name, values in allowed.items() if type(values[0]) is int}
    wanted = requests.NewTable(game, 4, "小白", options=shortest, timer="none")
    record, token = await hall.create(wanted)
    screen, rng = Screen(), random.Random(0)
    guest = Guest(screen, watch_only=False)
    async with hall.visit(record.code) as table:
        await table.handle(guest, requests.Hello(token))
        await table.handle(guest, requests.Chat("你好"))
        if stage != "lobby":
            await table.handle(guest, requests.Start())
        while stage != "lobby" and not screen.refusal and not screen.update["over"]:
            prompt = screen.update["prompt"]
            if not (prompt and prompt["required"]):
                screen.changed.clear()
                await asyncio.wait_for(screen.changed.wait(), 60)
            elif stage == "running" and screen.update["move"] >= MOVES_INTO_A_RUNNING_GAME:
                break
            else:
                await table.handle(guest, requests.Act(prompt["id"], rng.choice(prompt["actions"])))
        await table.part(guest)
    if screen.refusal:
        raise RuntimeError(f"a {stage} table of {game} refused: {screen.refusal}")
    if stage == "running" and screen.update["over"]:
        return await make_table(hall, game, stage)
    shown = {name: screen.update.get(name) for name in ("game_id", "move", "view")}
    return {"game": game, "stage": stage, "code": record.code, "token": token, **shown}


async def make_files(scratch: Path) -> dict[str, bytes]:
    database, files = str(scratch / "live.sqlite3"), {}
    store = await open_store(database)
    hall = Hall(store, Policy(pace="instant"))
    tables = [await make_table(hall, next(iter(BOXES)), "lobby")]
    for game in BOXES:
        running, finished = [await make_table(hall, game, one) for one in ("running", "finished")]
        stored = await store.load(running["code"])
        assert stored
        assert stored.state
        files[f"{game}.save"] = stored.state
        files[f"{game}.replay.xz"] = lzma.compress(await hall.replay(finished["game_id"]))
        tables += [running, finished]
    await hall.close()
    await store.close()
    back_up(database, scratch / "copy")
    files["database.xz"] = lzma.compress((scratch / "copy").read_bytes())
    lines = (json.dumps(table, ensure_ascii=False) + "\n" for table in tables)
    files["tables.jsonl"] = "".join(lines).encode()
    return files


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        files = asyncio.run(make_files(Path(scratch)))
    folder = RELEASES / version("gamenight")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
        print(f"{len(data):>8,} bytes  {name}")


if __name__ == "__main__":
    main()
