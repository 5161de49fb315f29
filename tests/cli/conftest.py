import io
import signal
import sys
from dataclasses import dataclass

import pytest

from gamenight.cli import main


@dataclass
class Result:
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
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
def run(monkeypatch, capsys):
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
