"""Reads a sheet with a card to a row, into the entries that TOML would have given."""

import csv
import io
import re
import unicodedata
from itertools import islice
from typing import Any

from gamenight.games.munchkin.packs import phrases
from gamenight.games.munchkin.packs.entries import FIELDS, KINDS, Entry, language_of
from gamenight.games.munchkin.packs.keywords import Choices, closest, match, spellings, whole_number
from gamenight.games.munchkin.packs.limits import LONGEST_WORD
from gamenight.games.munchkin.packs.mistakes import Mistakes, Place
from gamenight.games.munchkin.packs.toml_file import VERSION

COLUMNS = (
    "kind", "name", "id", "copies", "level", "treasures", "levels", "bonus", "against", "run",
    "gold", "slot", "big", "only", "barred", "tags", "bad_stuff", "effects", "modifiers", "when",
    "lasts", "flavour", "icon", "version", "notes",
)  # fmt: skip
_LISTS = ("against", "only", "barred", "tags", "when")
_BLANKS = ("", "-", "–", "—", "n/a", "無", "无")
_MOST_TITLE_ROWS = 20
_MOST_COLUMNS = 200
_IN_A_LANGUAGE = re.compile(r"(.+?)[ ._(:-]+(\w[\w -]*)\)?")

Column = tuple[str, str | None]
"""What it holds and, for a name or flavour, in which language."""


def read_sheet(text: str, mistakes: Mistakes) -> tuple[str | None, list[Entry]]:
    """The title above the header, if there is one, and the cards."""
    text = re.sub(r'(?i)\A"?sep=."?\n', "", text)
    delimiter, start = _find_header(text, mistakes)
    rows = _rows(text, delimiter, mistakes)
    above = (row for row in rows[:start] if not row or not row[0].startswith("#"))
    title = next((cell for row in above for cell in row if cell), None)
    header, entries = rows[start], list[Entry]()
    columns = _read_header(header, Place(row=start + 1), mistakes)
    for number, row in enumerate(rows[start + 1 :], start + 2):
        if any(row) and row != header and not row[0].startswith("#"):
            entries += _read_row(row, header, columns, Place(row=number), mistakes)
    return title, entries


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
    text = re.sub(rf'" +(?={re.escape(delimiter)}|\n|\Z)', '"', text)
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
    found = _IN_A_LANGUAGE.fullmatch(unicodedata.normalize("NFKC", cell[:60]).strip())
    if found and (column := match(found[1], ("name", "flavour"))):
        return (column, language) if (language := language_of(found[2])) else None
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
    strays = [cell for n, cell in enumerate(row) if cell and (n >= len(header) or not header[n])]
    # A comma that split a cell may have pushed only empty ones past the last column.
    if strays or (len(row) > len(header) and _has_split_number(row)):
        mistakes.add(place, "stray-cell", text=(strays or ["1,000"])[0])
        return []
    if whole_number(version := cells.pop("version", VERSION)) != VERSION:
        mistakes.stop(place.at_keyword("version"), "version", found=version, known=VERSION)
    if not cells:
        return []
    written = cells.pop("kind", None)
    if (kind := match(written, KINDS)) is None:
        near, here = closest(written, spellings(KINDS)), place.at_keyword("kind")
        if written is None:
            mistakes.add(here, "missing", example="monster")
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


def _has_split_number(row: list[str]) -> bool:
    return bool(re.search(r"(?:^|\n)[0-9]{1,2}\n[0-9]{3}(?:\n|$)", "\n".join(row)))


def _fields(kind: str, cells: dict[str, Any], place: Place, mistakes: Mistakes) -> dict[str, Any]:
    """A sheet has columns for what TOML spells out as effects and modifiers."""
    for column in _LISTS:
        if column in cells:
            parts = re.split(r"[,;/|，；、／]| or |或", cells[column])
            cells[column] = [part.strip() for part in parts if part.strip()]
    for column in ("bad_stuff", "effects", "modifiers"):
        if column in cells:
            cells[column] = phrases.read(cells[column], place.at_keyword(column), mistakes)
    for column in ("level", "treasures", "levels", "bonus", "run", "gold"):
        if column not in FIELDS[kind] and whole_number(cells.get(column)) == 0:
            del cells[column]
    if "big" not in FIELDS[kind] and match(cells.get("big"), ["false"]):
        del cells["big"]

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
    elif kind == "enhancer" and "bonus" in cells:
        effects.append({"enhance": cells.pop("bonus"), "treasures": cells.pop("treasures", 0)})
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
