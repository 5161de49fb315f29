"""A wheel, and an install from git, each serve a playable game from outside the checkout."""

import os
import re
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from gamenight.games import GAMES
from tests.browser.support.device import Device
from tests.browser.support.server_and_browser import chromium

ROOT = Path(__file__).parents[2]


def built_wheel(folder):
    """By way of the source archive, so that both are complete and the checkout is left alone."""
    subprocess.run([sys.executable, "-m", "build", "-n", "-o", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_address(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_address])
def test_an_installed_package_serves_a_playable_game(source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # pip would take a build there for this one.
    venv.create(tmp_path / "env")
    programs = tmp_path / "env/bin"
    pip = [sys.executable, "-m", "pip", "--python", programs / "python", "install", "--quiet"]
    pins = ["--no-compile", "--constraint", ROOT / "constraints.txt"]
    subprocess.run([*pip, *pins, source(tmp_path)], check=True)

    command = [programs / "gamenight", "serve", "--port", "0", "--pace", "instant"]
    without_node = {
        "PATH": str(programs),
        "HOME": str(tmp_path),
        "LANG": os.environ.get("LANG", ""),
    }
    with subprocess.Popen(
        command, cwd=tmp_path, env=without_node, stdout=subprocess.PIPE
    ) as server:
        try:
            url = re.search(r"http://\S+/", server.stdout.readline().decode())[0]
            with chromium() as browser:
                for game in GAMES:
                    play_a_move(Device(browser, url, game, "zh-TW"))
        finally:
            server.terminate()
    assert server.returncode == 0
    installed = next(tmp_path.glob("env/lib/*/site-packages/gamenight/server"))
    assert all((installed / card.picture).is_file() for one in GAMES.values() for card in one.cards)
    assert list(tmp_path.rglob("gamenight.sqlite3"))


def play_a_move(device):
    device.play_bots().wait_to_be_asked()
    move = device.move
    device.button("hint").click()
    device.button("hint-follow").click()
    device.page.wait_for_function(
        "move => document.querySelector('.game-screen').dataset.move > move", arg=move
    )
    assert device.faults == []
