"""Names and chat, in any script. They are kept as text, less what could disguise other text."""

import unicodedata
from collections.abc import Collection

from gamenight.tables.refusals import Refusal

_DIRECTION_OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(name: str, longest: int, taken: Collection[str | None] = ()) -> str:
    """A name that is taken, or only looks it, gets a number."""
    name = _tidy(name)
    if not _is_visible(name) or len(name) > longest:
        raise Refusal("bad_name", f"a name needs 1 to {longest} characters")
    unique, number, looks = name, 1, {_look(other) for other in taken if other}
    while _look(unique) in looks:
        number += 1
        unique = f"{name} {number}"
    return unique


def clean_chat(text: str, longest: int) -> str:
    text = _tidy(text)
    if not _is_visible(text) or len(text) > longest:
        raise Refusal("bad_text", f"a chat message needs 1 to {longest} characters")
    return text


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", text).translate(_DIRECTION_OVERRIDES)
    spaced = (" " if unicodedata.category(char) in ("Cc", "Zl", "Zp") else char for char in text)
    return "".join(spaced).strip()


def _look(name: str) -> str:
    shown = (char for char in name if unicodedata.category(char) != "Cf")
    spaced = "".join(" " if char in _BLANK_LETTERS else char for char in shown)
    return " ".join(unicodedata.normalize("NFKC", spaced).split())


def _is_visible(text: str) -> bool:
    return any(
        unicodedata.category(char) not in ("Cf", "Mn", "Zs") and char not in _BLANK_LETTERS
        for char in text
    )
