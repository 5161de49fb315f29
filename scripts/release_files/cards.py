"""The base deck as this version deals it, and the ids that it gives to packs."""

import base64
import io
import re
import zipfile
from importlib import resources
from typing import Any

from PIL import Image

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
    workbooks = {f"{language}.xlsx": pack_format.template(language) for language in LANGUAGES}
    return [
        {"name": name, "text": text, "id": pack_format.read(text.encode(), name).pack.id}
        for name, text in sorted(files.items())
    ] + [
        {
            "name": name,
            "base64": base64.b64encode(data).decode(),
            "id": pack_format.read(data, name).pack.id,
        }
        for name, data in workbooks.items()
    ]


def pack_with_a_picture() -> bytes:
    """A .zip. Its id is not among those above, because it follows from Pillow's encoder."""
    picture, file = io.BytesIO(), io.BytesIO()
    Image.linear_gradient("L").save(picture, "PNG")
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("霧.csv", "種類,名稱,等級,寶藏,惡果\n怪物,晨霧,2,1,降1級\n")
        archive.writestr("晨霧.png", picture.getvalue())
    return file.getvalue()
