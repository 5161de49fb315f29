"""Where the catalogues are: every `.ftl` file in a package's `locales/LANGUAGE/`."""

import functools
import re
from importlib import resources

LANGUAGES = ("en", "zh-TW", "zh-CN")
_TRADITIONAL = {"hant", "tw", "hk", "mo"}
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)


def closest_language(tag: str) -> str | None:
    """Our language for a tag or locale such as `zh_TW.UTF-8` or `en-GB`, if we have one."""
    language, *details = re.split(r"[-_.@]", tag.strip().lower())
    if language == "zh":
        return "zh-TW" if _TRADITIONAL & {*details} and "hans" not in details else "zh-CN"
    return "en" if language == "en" else None


@functools.cache
def catalogue_source(package: str, language: str) -> str:
    folder = resources.files(package) / "locales" / language
    files = sorted(folder.iterdir(), key=lambda file: file.name)
    return "\n".join(file.read_text("utf-8") for file in files if file.name.endswith(".ftl"))


@functools.cache
def catalogue_entries(package: str, language: str) -> dict[str, str]:
    """The source of each message and term, by id. An entry runs up to the next, or to a comment."""
    source = catalogue_source(package, language)
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(source)}
