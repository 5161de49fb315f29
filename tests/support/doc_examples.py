"""Reads the manual, for tests that check it or follow it."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
HOSTING = (DOCS / "hosting.md").read_text("utf-8")


def example(page):
    """The first Python block of a page of the manual."""
    return re.search(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[1]


def section(heading, page):
    return re.search(rf"^## {heading}\n(.*?)(?=^## |\Z)", page, re.MULTILINE | re.DOTALL)[1]


def rows(heading, page):
    """The first table of a section, by the name in each row's first cell."""
    table = re.search(r"(^\|.*\n)+", section(heading, page), re.MULTILINE)[0]
    cells = [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]
    return {first.strip("`"): rest for first, *rest in cells}


def names_in(text):
    return set(re.findall(r"`(\w+)`", text))
