"""Keywords and numbers as people write them: in English or Chinese, in any case or width."""

import difflib
import functools
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from importlib import resources

from gamenight.words import LANGUAGES

_MOST_COMPARED = 400
_NOISE = re.compile(r"[\s_\-'’\u200b-\u200f\u2060\ufeff]+")
_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,3}(?:[, '’][0-9]{3}){1,2}|[0-9]{1,9})(?:[.,]00?)?")
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:\.[0-9]{1,9})?[Ee]\+0[0-9]")


class Choices(tuple[str, ...]):
    """Keywords, which a message spells in its reader's language."""

    __slots__ = ()

    def spelt_in(self, language: str) -> list[str]:
        aliases = _aliases(language) if language != "en" else {}
        return [aliases.get(keyword, [keyword])[0] for keyword in self]


def fold(text: str) -> str:
    """What two spellings of one keyword have in common."""
    return _NOISE.sub("", unicodedata.normalize("NFKC", text).casefold())


@functools.cache
def spellings(keywords: tuple[str, ...]) -> dict[str, str]:
    """Each way to write one of these keywords, and which it is."""
    found = {keyword: keyword for keyword in keywords}
    for language in LANGUAGES:
        for keyword in keywords:
            for alias in _aliases(language).get(keyword, ()):
                found.setdefault(alias, keyword)
    return found


def match(written: object, keywords: Iterable[str]) -> str | None:
    return _folded(tuple(keywords)).get(fold(written)) if isinstance(written, str) else None


def closest(written: object, known: Mapping[str, str]) -> str | None:
    """The spelling that was most likely meant."""
    folded = {fold(spelling): spelling for spelling in reversed(list(known)[:_MOST_COMPARED])}
    typed = fold(str(written)[:40])
    near = difflib.get_close_matches(typed, folded, 1, 0.65 if typed.isascii() else 0.5)
    return folded[near[0]] if near else None


def whole_number(written: object) -> int | None:
    """None for `1.000`, which is one in some countries and a thousand in others."""
    if isinstance(written, float) and written.is_integer():
        return int(written)
    if not isinstance(written, str):
        return written if type(written) is int else None
    # A spreadsheet's user types an apostrophe to keep a plus sign.
    text = unicodedata.normalize("NFKC", written).strip().removeprefix("'")
    if _SCIENTIFIC.fullmatch(text):
        return whole_number(float(text))
    found = _NUMBER.fullmatch(text.replace("−", "-").replace("–", "-"))
    return int(found[1] + re.sub(r"\D", "", found[2])) if found else None


@functools.cache
def _folded(keywords: tuple[str, ...]) -> dict[str, str]:
    return {fold(spelling): keyword for spelling, keyword in reversed(spellings(keywords).items())}


@functools.cache
def _aliases(language: str) -> dict[str, list[str]]:
    file = resources.files(__package__) / "locales" / language / "keywords.toml"
    table = tomllib.loads(file.read_text("utf-8"))
    return {keyword: aliases.split(", ") for keyword, aliases in table.items()}
