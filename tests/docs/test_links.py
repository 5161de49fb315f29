"""Every link in the docs leads somewhere, and the README leads to every page."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def targets(page):
    links = re.findall(r"\]\(([^)#]+)[^)]*\)", page.read_text("utf-8"))
    return {(page.parent / link).resolve() for link in links if "://" not in link}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file(page):
    assert {target for target in targets(page) if not target.exists()} == set()


def test_the_readmes_list_every_page():
    listed = targets(ROOT / "README.md") | targets(ROOT / "README.zh-TW.md")
    assert {page.resolve() for page in ROOT.glob("docs/*.md")} - listed == set()
