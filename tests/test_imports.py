"""Tests share code through helper modules, and fixtures through `conftest.py`."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def imported_names(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module or ''}.{alias.name}" for alias in node.names)


def fixtures_in(tree):
    for node in tree.body:
        if any("fixture" in ast.unparse(one) for one in getattr(node, "decorator_list", ())):
            yield node.name


def wrong_imports(sources):
    """By module, its imports of a test module, a conftest or a fixture."""
    trees = {module: ast.parse(source) for module, source in sources.items()}
    fixtures = {f"{module}.{name}" for module, tree in trees.items() for name in fixtures_in(tree)}
    return [
        (module, name)
        for module, tree in trees.items()
        for name in imported_names(tree)
        if name in fixtures
        or any(part == "conftest" or part.startswith("test_") for part in name.split("."))
    ]


def test_nothing_imports_a_test_module_a_conftest_or_a_fixture():
    sources = {
        ".".join(file.relative_to(ROOT).with_suffix("").parts): file.read_text("utf-8")
        for file in ROOT.glob("tests/**/*.py")
    }
    assert "tests.support.server" in sources
    assert wrong_imports(sources) == [], "move it to tests/support/; conftest.py lists the fixtures"


@pytest.mark.parametrize(
    "line",
    [
        "from tests.cli.test_play import helper",
        "from tests.cli import test_play",
        "from . import test_play",
        "import tests.conftest",
        "from helpers import server",
    ],
)
def test_each_kind_of_wrong_import_is_found(line):
    helpers = "@pytest.fixture\ndef server(): ...\ndef plain(): ..."
    assert (
        len(wrong_imports({"helpers": helpers, "one": f"from helpers import plain\n{line}"})) == 1
    )
