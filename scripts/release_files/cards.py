"""The base deck as this version deals it, and the ids that it gives to packs."""

import re
from importlib import resources
from typing import Any

import gamenight
from gamenight.games import find_game
from gamenight.games.packs import format_of
from gamenight.words import LANGUAGES

MUNCHKIN = resources.files("gamenight.games.munchkin")


def edition() -> Any:
    state = gamenight.new_game("munchkin", 3)._state
    return gamenight.to_data({"edition": state.edition, "cards": [*state.cards.values()]})


def packs() -> list[dict[str, str]]:
    pack_format = format_of(find_game("munchkin"))
    files = {file.name: file.read_text("utf-8") for file in (MUNCHKIN / "packs/shipped").iterdir()}
    for language in LANGUAGES:
        files[f"{language}.csv"] = pack_format.starter(True, language)
        files[f"{language}.toml"] = pack_format.starter(False, language)
    # Under other ids, the base deck is a pack that uses every word.
    for file in (MUNCHKIN / "cards/base").iterdir():
        text = file.read_text("utf-8").replace('"obtained"', '"calm"')  # It could draw for ever.
        files[file.name] = re.sub(r"(?m)^(\[+\w+\.)", r"\1other-", text)
    return [
        {"name": name, "text": text, "id": pack_format.read(text.encode(), name).pack.id}
        for name, text in sorted(files.items())
    ]
