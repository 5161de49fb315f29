"""Names and chat, in any script. They are kept as text, less what could disguise other text."""

import re
import unicodedata
from collections.abc import Collection

from gamenight.tables.protocol.refusals import Refusal

_DIRECTION_OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LOOK_ALIKES = str.maketrans(
    # Cyrillic and Greek letters that are drawn like Latin ones, and the capital i.
    "\u0410\u0412\u0415\u041a\u041c\u041d\u041e\u0420\u0421\u0422\u0425\u0405\u0406\u0408"
    "\u0430\u0435\u043e\u0440\u0441\u0443\u0445\u0455\u0456\u0458"
    "\u0391\u0392\u0395\u0396\u0397\u0399\u039a\u039c\u039d\u039f\u03a1\u03a4\u03a5\u03a7\u03bfI",
    "ABEKMHOPCTXSlJaeopcyxsijABEZHlKMNOPTYXol",
)


def clean_name(name: str, longest: int, taken: Collection[str | None] = ()) -> str:
    """A name that is taken, or only looks it, gets a number, and is cut to make room for it."""
    name = _tidy(name)
    if not _is_visible(name) or len(name) > longest:
        raise Refusal("bad_name", f"a name needs 1 to {longest} characters")
    unique, number, looks = name, 1, {_look(other) for other in taken if other}
    while _look(unique) in looks:
        number += 1
        suffix = f" {number}"
        unique = name[: max(0, longest - len(suffix))].rstrip() + suffix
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
    shown = (char for char in _UNSEEN_MARKS.sub("", name) if unicodedata.category(char) != "Cf")
    spaced = "".join(" " if char in _BLANK_LETTERS else char for char in shown)
    return " ".join(unicodedata.normalize("NFKC", spaced).translate(_LOOK_ALIKES).split())


def _is_visible(text: str) -> bool:
    return any(
        unicodedata.category(char) not in ("Cf", "Mn", "Zs") and char not in _BLANK_LETTERS
        for char in text
    )
