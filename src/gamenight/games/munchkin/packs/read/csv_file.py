"""Reads a sheet with a card to a row, into the entries that TOML would have given."""

import csv
import io
import re
import unicodedata
from itertools import islice
from typing import Any

from gamenight.games.munchkin.packs.errors import Mistakes, Place
from gamenight.games.munchkin.packs.keywords import Choices, closest, match, spellings, whole_number
from gamenight.games.munchkin.packs.read import csv_effects
from gamenight.games.munchkin.packs.read.raw_card import FIELDS, KINDS, Entry, language_of
from gamenight.games.munchkin.packs.read.toml_file import VERSION
from gamenight.games.munchkin.packs.size_limits import LONGEST_WORD

COLUMNS = (
    "kind", "name", "id", "copies", "level", "treasures", "levels", "bonus", "against", "run",
    "gold", "slot", "big", "only", "barred", "tags", "bad_stuff", "effects", "modifiers", "when",
    "lasts", "flavour", "icon", "version", "notes",
)  # fmt: skip
COLUMNS_OF = {
    "monster": (
        "level",
        "treasures",
        "levels",
        "bonus",
        "against",
        "run",
        "bad_stuff",
        "modifiers",
    ),
    "item": ("bonus", "run", "gold", "slot", "big", "only", "barred", "modifiers"),
    "one_shot": ("bonus", "gold", "effects", "when"),
    "enhancer": ("bonus", "treasures", "effects", "when"),
    "curse": ("effects", "bonus", "run", "modifiers", "lasts"),
    "level": ("levels", "effects", "when"),
}
"""What a message offers in place of a column that is not for the kind."""
_LISTS = ("against", "only", "barred", "tags", "when")
_FIGURES = ("level", "treasures", "levels", "bonus", "run", "gold")
_BLANKS = ("", "-", "–", "—", "n/a", "none", "無", "无", "沒有", "没有", "不限")
_FAILED_FORMULA = re.compile(r"#(NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|N/A|ERROR!)|Err:5\d\d")
_COMMENT = re.compile(r"#(?![0-9])")
"""`#1 Fan` is a name."""
_GOLD = re.compile(r"(?i)(?:(?:NT|HK|US)?[$¥￥€£])? ?(.+?) ?(?:gold(?: pieces)?|gp?|金[幣币]|元)?")
_MISPLACED = {"curse": {"bad_stuff": "effects"}, "enhancer": {"level": "bonus"}}
"""By kind, columns that can only be meant as another."""
_MOST_TITLE_ROWS = 20
_MOST_COLUMNS = 200
_IN_A_LANGUAGE = (
    re.compile(r"(?P<column>.+?)[ ._(:-]+(?P<language>\w[\w -]*)\)?"),
    re.compile(r"(?P<language>\S+ |\w*文)(?P<column>.+)"),
)

Column = tuple[str, str | None]
"""What it holds and, for a name or flavour, in which language."""


def read_sheet(text: str, mistakes: Mistakes) -> tuple[str | None, list[Entry]]:
    """The title above the header, if there is one, and the cards."""
    text = re.sub(r'(?i)\A"?sep=."?\n', "", text)
    delimiter, start = _find_header(text, mistakes)
    rows = _rows(text, delimiter, mistakes)
    header, title, entries = rows[start], None, list[Entry]()
    columns = _read_header(header, Place(row=start + 1), mistakes)
    for number, row in enumerate(rows, 1):
        if not any(row) or row == header:
            continue
        place, name = Place(row=number), _card_named_in(row, columns)
        if _COMMENT.match(row[0]) and not _FAILED_FORMULA.fullmatch(row[0]):
            if name:
                mistakes.note(Place(row=number, card=name), "left-out")
        elif number > start or name:
            # Sorting a sheet can leave its header among the cards.
            entries += _read_row(row, header, columns, place, mistakes)
        else:
            title = title or next(filter(None, row))
    return title, entries


def _card_named_in(row: list[str], columns: list[Column | None]) -> str | None:
    """The name, if the row has both that and a kind."""
    cells = {c[0]: cell for c, cell in zip(columns, row, strict=False) if c and cell}
    return cells.get("name") if _kind(cells.get("kind", "")) else None


def _kind(written: str) -> str | None:
    bare = re.sub(r"(?i)( ?cards?|s|[卡牌])?[.。]?$", "", written, count=1)
    return match(written, KINDS) or match(bare, KINDS)


def _find_header(text: str, mistakes: Mistakes) -> tuple[str, int]:
    """The delimiter and the row that give the most known columns."""
    best, found = 0, None
    for delimiter in ",;\t|，":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            filled = ((number, row) for number, row in enumerate(reader) if any(row))
            for number, row in islice(filled, _MOST_TITLE_ROWS):
                known = {column[0] for cell in row[:_MOST_COLUMNS] if (column := _column(cell))}
                if len(known) > max(best, 1) and known & {"name", "kind"}:
                    best, found = len(known), (delimiter, number)
        except csv.Error:
            continue
    return found or mistakes.stop(Place(), "no-header")


def _rows(text: str, delimiter: str, mistakes: Mistakes) -> list[list[str]]:
    rows: list[list[str]] = []
    # Spaces after a closing quote are harmless, but a quote that never closes swallows rows.
    ends = re.escape(delimiter) + r"\n"
    text = re.sub(rf'((?:^|(?<=[{ends}])) *+"(?:[^"]|"")*+") *+', r"\1", text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            rows.append([cell.strip() for cell in row])
    except csv.Error:
        mistakes.stop(Place(row=len(rows) + 1), "open-quote")
    return rows


def _column(cell: str) -> Column | None:
    if column := match(cell, COLUMNS):
        return column, None
    for pattern in _IN_A_LANGUAGE:
        found = pattern.fullmatch(unicodedata.normalize("NFKC", cell[:60]).strip())
        if found and (column := match(found["column"], ("name", "flavour"))):
            return (column, language) if (language := language_of(found["language"])) else None
    return None


def _read_header(header: list[str], place: Place, mistakes: Mistakes) -> list[Column | None]:
    columns = [_column(cell) if cell else None for cell in header]
    for number, (cell, column) in enumerate(zip(header, columns, strict=True)):
        if column is None and cell and not cell.startswith("#"):
            mistakes.add(place, "unknown-column", word=cell, near=closest(cell, spellings(COLUMNS)))
        elif column and column[0] != "notes" and columns.index(column) < number:
            mistakes.add(place, "written-twice", text=cell)
    for needed in ("kind", "name"):
        if not any(column and column[0] == needed for column in columns):
            mistakes.stop(place, "no-column", column=Choices([needed]))
    return columns


def _read_row(
    row: list[str], header: list[str], columns: list[Column | None], at: Place, mistakes: Mistakes
) -> list[Entry]:
    cells: dict[str, Any] = {}
    for (column, language), cell in ((c, v) for c, v in zip(columns, row, strict=False) if c):
        if column in ("name", "flavour") and cell:
            cells.setdefault(column, {})[language or ""] = cell
        elif cell.lower() not in _BLANKS and column != "notes":
            cells[column] = cell
    names = cells.get("name", {})
    name = names[min(names)] if names else None  # Whatever the order of the columns.
    place = Place(row=at.row, card=name)
    if not _is_intact(row, header, columns, place, mistakes):
        return []
    if whole_number(version := cells.pop("version", VERSION)) != VERSION:
        mistakes.stop(place.at_keyword("version"), "version", found=version, known=VERSION)
    if not cells:
        return []
    written = cells.pop("kind", None)
    if (kind := _kind(written or "")) is None:
        near, here = closest(written, spellings(KINDS)), place.at_keyword("kind")
        if written is None:
            mistakes.add(here, "missing", example=Choices(["monster"]))
        else:
            mistakes.add(here, "unknown-word", word=written, near=near, choices=Choices(KINDS))
        return []
    card_id = cells.pop("id", None)
    if card_id and len(card_id) > LONGEST_WORD:
        mistakes.add(place.at_keyword("id"), "too-long", most=LONGEST_WORD, length=len(card_id))
    if name is None:
        mistakes.add(place.at_keyword("name"), "no-name")
    before = len(mistakes)
    fields = _fields(kind, cells, place, mistakes)
    entry = Entry(place, kind, card_id or name or f"row-{at.row}", fields, in_sheet=True)
    entry.has_gaps = len(mistakes) > before
    return [entry]


def _is_intact(
    row: list[str], header: list[str], columns: list[Column | None], at: Place, mistakes: Mistakes
) -> bool:
    """Whether each cell is under its header, and still holds what was typed."""
    before = len(mistakes)
    for column, cell, following in zip(columns, row, [*row[1:], ""], strict=False):
        if column is None or column[0] == "notes":
            continue
        here, joined = at.at_keyword(column[0]), f"{cell},{following}"
        if _FAILED_FORMULA.fullmatch(cell):
            mistakes.add(here, "failed-formula", text=cell)
        elif column[0] == "gold" and re.fullmatch(r"[1-9][0-9]?,[0-9]{3}", joined):
            mistakes.add(here, "split-number", text=joined)
    strays = [cell for n, cell in enumerate(row) if cell and (n >= len(header) or not header[n])]
    if strays and len(mistakes) == before:
        mistakes.add(at, "stray-cell", text=strays[0])
    return len(mistakes) == before


def _fields(kind: str, cells: dict[str, Any], place: Place, mistakes: Mistakes) -> dict[str, Any]:
    """A sheet has columns for what TOML spells out as effects and modifiers."""
    for column in _LISTS:
        if column in cells:
            parts = re.split(r"(?i)[,;/|&\n，；、／]| or | and |或", cells[column])
            cells[column] = [part.strip() for part in parts if part.strip()]
    for column in ("bad_stuff", "effects", "modifiers"):
        if column in cells:
            cells[column] = csv_effects.read(cells[column], place.at_keyword(column), mistakes)
    if (gold := _GOLD.fullmatch(cells.get("gold", ""))) and whole_number(gold[1]) is not None:
        cells["gold"] = gold[1]
    for column in _FIGURES:
        if column not in FIELDS[kind] and whole_number(cells.get(column)) == 0:
            del cells[column]
    if "big" not in FIELDS[kind] and match(cells.get("big"), ["false"]):
        del cells["big"]

    for column, meant in _MISPLACED.get(kind, {}).items():
        if column in cells and meant not in cells:
            cells[meant] = cells.pop(column)

    effects, modifiers = [], []
    if kind == "monster" and "against" in cells and "bonus" not in cells:
        mistakes.add(place.at_keyword("bonus"), "missing", example="+3")
        del cells["against"]
    if kind in ("monster", "curse", "race", "class") and "bonus" in cells:
        against = {"against": cells.pop("against")} if "against" in cells else {}
        modifiers.append({"strength": cells.pop("bonus"), **against})
        if kind == "curse":
            cells.setdefault("lasts", "next_fight")
    elif kind == "one_shot" and "bonus" in cells:
        effects.append({"boost": cells.pop("bonus")})
    elif kind == "enhancer" and ("bonus" in cells or "treasures" in cells):
        effects.append({"enhance": cells.pop("bonus", 0), "treasures": cells.pop("treasures", 0)})
    elif kind == "level" and ("levels" in cells or "effects" not in cells):
        effects.append({"gain_levels": cells.pop("levels", None) or cells.pop("level", 1)})
    if "run" in cells and "modifiers" in FIELDS[kind]:
        modifiers.append({"run": cells.pop("run")})
        if kind == "curse":
            cells.setdefault("lasts", "next_fight")
    for column, implied in (("effects", effects), ("modifiers", modifiers)):
        if implied:
            cells[column] = implied + cells.get(column, [])
    return cells
