"""Runs the command line in the test's own process."""

import io
import signal
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from rich.console import Console

from gamenight.cli import main

_TESTS = Path(__file__).parents[1]
_FOLDERS_OF_COMMANDS = [_TESTS / name for name in ("cli", "lab", "games/munchkin/packs")]


@dataclass
class Result:
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def _terminal_for_tests_of_commands(request):
    if any(map(request.path.is_relative_to, _FOLDERS_OF_COMMANDS)):
        request.getfixturevalue("plain_english_terminal")


@pytest.fixture
def plain_english_terminal(monkeypatch, tmp_path):
    for variable in ("LC_ALL", "LC_MESSAGES", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def ctrl_c_works():
    """A shell's background job ignores Ctrl-C, and would pass that on to the command."""
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, handler)


@pytest.fixture
def run(monkeypatch, capsys, plain_english_terminal):
    """Runs a command line in this process. Any traceback fails the test."""

    def run(line, *more, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "argv", ["gamenight", *line.split(), *more])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
        with pytest.raises(SystemExit) as ending:
            main()
        return Result(ending.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def write_bot(monkeypatch, tmp_path):
    """Writes a module in the current directory, and forgets it afterwards."""
    monkeypatch.setattr(sys, "path", sys.path.copy())
    written = []

    def write_bot(source, module="my_bot"):
        (tmp_path / f"{module}.py").write_text(source, "utf-8")
        written.append(module)

    yield write_bot
    for module in written:
        sys.modules.pop(module, None)


def printed(renderable, width):
    console = Console(file=io.StringIO(), width=width)
    console.print(renderable)
    return console.file.getvalue().splitlines()
