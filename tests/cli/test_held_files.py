"""Replays and saves as editors, shells and downloads leave them."""

import gzip
import json
import lzma
import resource
import subprocess
import sys
from pathlib import Path

import pytest

import gamenight

RELEASE = Path(__file__).parents[1] / "compatibility/releases/0.1.0"
REPLAY = lzma.decompress((RELEASE / "bristol.replay.xz").read_bytes()).decode()
every_form = pytest.mark.parametrize(
    "form",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: f"{text}\r\n".encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2).encode("utf-8-sig"),
    ],
    ids=["byte-order mark", "PowerShell", "indented"],
)


@every_form
def test_a_replay_is_told_the_same_in_any_form(run, form):
    Path("plain").write_bytes(REPLAY.encode())
    Path("other").write_bytes(form(REPLAY))
    told = run("replay other")
    assert (told.status, told) == (0, run("replay plain"))


@every_form
@pytest.mark.parametrize("name", ["bristol", "munchkin"])
def test_a_save_opens_the_same_in_any_form(name, form):
    save = (RELEASE / f"{name}.save").read_text("utf-8")
    wanted = gamenight.dumps(gamenight.loads(save))
    assert gamenight.dumps(gamenight.loads(form(save))) == wanted
    assert gamenight.dumps(gamenight.loads(f"\ufeff{save}")) == wanted


def test_a_save_whose_fields_were_sorted_opens():
    save = gamenight.dumps(gamenight.new_game("bristol", 4, 1))
    assert gamenight.dumps(gamenight.loads(json.dumps(json.loads(save), sort_keys=True))) == save


@pytest.mark.parametrize(
    ("data", "kind"),
    [(b"", "empty"), (gzip.compress(b"{}", mtime=0), "gzip"), (b"<!doctype html>", "web page")],
)
def test_another_kind_of_file_is_named(run, data, kind):
    Path("file").write_bytes(data)
    assert kind in run("replay file").err
    with pytest.raises(ValueError, match=kind):
        gamenight.loads(data)


def test_a_very_long_name_or_unknown_event_is_cut_short(run):
    replay = json.loads(REPLAY)
    replay["players"][0]["name"] = "n" * 5000
    replay["moves"][1]["events"].append({"to": "all", "event": {"type": "x" * 5000}})
    Path("file").write_text(json.dumps(replay))
    result = run("replay file")
    assert (result.status, result.out.count("has no words for")) == (0, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_a_replay_that_memory_cannot_hold_is_refused_without_a_traceback():
    Path("file").write_text(REPLAY.rstrip()[:-1] + ',"cards":[' + "0," * 20_000_000 + "0]}")
    result = subprocess.run(
        [sys.executable, "-m", "gamenight", "replay", "file"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (700 * 2**20,) * 2),
    )
    assert result.stderr == "Error: file is too large for the memory that is free\n"
    assert result.returncode == 2
