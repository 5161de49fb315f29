"""Wraps Chinese as it is printed. Rich alone would break it only at spaces or at the margin."""

import re
from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.text import Text

_HAN = "\u3400-\u9fff"
_OPENING = "（「『“"
_CLOSING = "，。、：；！？）」』”…"
_CHARACTER_OR_WORD = f"[{_HAN}]|[^ {_HAN}{_OPENING}{_CLOSING}]+"
_UNBROKEN = re.compile(f"[{_OPENING}]*(?:{_CHARACTER_OR_WORD})[{_CLOSING}]* *")
_ITEM = re.compile(r".+?(?: {2,}|$)")


@dataclass(frozen=True)
class Prose:
    text: Text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for paragraph in self.text.split(allow_blank=True):
            for line in paragraph.divide(_breaks(paragraph.plain, options.max_width)):
                line.rstrip()
                yield line

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement.get(console, options, self.text)


def _breaks(text: str, width: int) -> list[int]:
    """Punctuation stays with its word, and items set apart by two spaces stay whole."""
    starts = [0]
    for item in _ITEM.finditer(text):
        fits = cell_len(item[0].rstrip()) <= width
        for piece in [item] if fits else _UNBROKEN.finditer(text, *item.span()):
            line = text[starts[-1] : piece.end()].rstrip()
            if cell_len(line) > width and piece.start() > starts[-1]:
                starts.append(piece.start())
    return starts[1:]
