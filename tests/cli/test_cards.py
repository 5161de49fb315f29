import json
import os
import subprocess
import sys

import pytest
from rich.cells import cell_len

from gamenight.games import GAMES
from gamenight.words import LANGUAGES

every_game = pytest.mark.parametrize("definition", GAMES.values(), ids=GAMES)


@every_game
def test_json_lists_every_card_in_every_language(run, definition):
    listed = json.loads(run(f"cards {definition.name} --json").out)
    assert [card["id"] for card in listed] == [card.id for card in definition.cards]
    for card in listed:
        assert {"id", "deck", "kind", "copies", "name", "text"} <= card.keys()
        assert card["name"].keys() == card["text"].keys() == set(LANGUAGES)


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_list_names_every_card_and_fits_the_terminal(run, definition, language):
    out = run(f"cards {definition.name} --lang {language}").out
    assert all(word in out for card in definition.cards for word in card.name[language].split())
    assert max(map(cell_len, out.splitlines())) <= 80


def test_a_terminal_without_chinese_gets_no_crash_and_json_stays_utf_8():
    command = [sys.executable, "-m", "gamenight", "cards", "bristol", "--lang", "zh-TW"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert b"??" in subprocess.check_output(command, env=environment)
    listed = json.loads(subprocess.check_output([*command, "--json"], env=environment))
    assert listed[0]["name"] == GAMES["bristol"].cards[0].name
