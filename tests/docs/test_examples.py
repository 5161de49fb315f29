"""Every Python block in the manual runs. A block may use what earlier ones on its page define."""

import re
from pathlib import Path

import pytest

import gamenight

ROOT = Path(__file__).parents[2]
PYTHON_BLOCK = re.compile(r"^```python\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def run_examples(page):
    text, namespace = page.read_text("utf-8"), {"__name__": "example"}
    blocks = list(PYTHON_BLOCK.finditer(text))
    assert len(blocks) == text.count("```python"), "a block is indented or left open"
    for block in blocks:
        # Padded, so that a traceback gives the line of the page.
        source = "\n" * text.count("\n", 0, block.start(1)) + block[1]
        exec(compile(source, page, "exec"), namespace)
    return len(blocks)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_examples_of_the_python_page_run():
    assert run_examples(ROOT / "docs" / "python.md") > 0


def test_the_python_page_names_all_that_is_public():
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    members = [name for name in dir(gamenight.Game) + dir(gamenight.Bot) if name[0] != "_"]
    assert {*gamenight.__all__, *members} <= set(re.findall(r"`(\w+)[`(]", page))


@pytest.mark.parametrize("readme", sorted(ROOT.glob("README*.md")), ids=lambda page: page.name)
def test_the_examples_of_each_readme_run(readme):
    run_examples(readme)


def test_a_broken_example_fails_at_its_line(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("```python\nzero = 0\n```\nText.\n```python\n1 / zero\n```\n")
    with pytest.raises(ZeroDivisionError) as failure:
        run_examples(page)
    assert failure.traceback[-1].lineno + 1 == 6
