"""Languages, options and mistakes, which the commands share."""

import subprocess
import sys
from importlib.metadata import version

import pytest

from gamenight.cli.arguments import choose_language, read_options
from gamenight.engine.options import allowed_values
from gamenight.games import GAMES

SIMULATE = "simulate bristol --players 4 --games 2"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play chess", "unknown game 'chess'; choose munchkin or bristol"),
        ("cards chess", "unknown game 'chess'"),
        ("simulate chess --players 4 --games 1", "unknown game 'chess'"),
        ("play bristol --players 0", "1 to 9 players, not 0"),
        ("play bristol --players many", "'--players'"),
        ("play bristol --lang fr", "unknown language 'fr'; choose en or zh-TW or zh-CN"),
        ("play bristol --players 1 --bots genius", "unknown bot 'genius'; bristol has casual"),
        ("play bristol --rules house", "choose standard or publisher"),
        ("simulate bristol --players 10 --games 1", "1 to 9 players, not 10"),
        ("simulate bristol --players 4 --games 0", "--games"),
        (f"{SIMULATE} --jobs 0", "--jobs"),
        (f"{SIMULATE} --bots casual,random", "2 bots for 4 players"),
        (f"{SIMULATE} --bots casual,,random,random", "unknown bot ''"),
        (f"{SIMULATE} --option tie", "--option takes K=V, not 'tie'"),
        (f"{SIMULATE} --option speed=3", "unknown option 'speed'; the options are tie,"),
        (f"{SIMULATE} --option tie=3", "tie must be leader or overtaker"),
        (f"{SIMULATE} --option gates_close=maybe", "must be false or true, not 'maybe'"),
        (f"{SIMULATE} --option track_length=true", "a whole number from 8 to 40, not 'true'"),
        (f"{SIMULATE} --option track_length=41", "a whole number from 8 to 40, not 41"),
        (f"{SIMULATE} --csv missing/games.csv", "cannot write missing/games.csv: No such"),
        (f"{SIMULATE} --csv \x1b[2J/games.csv", r"cannot write \x1b[2J/games.csv"),
    ],
)
def test_a_mistake_exits_with_2_and_names_its_cause(run, line, cause):
    result = run(line)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_the_version_is_told(run):
    result = run("--version")
    assert (result.status, result.out) == (0, f"gamenight {version('gamenight')}\n")


@pytest.mark.parametrize("definition", GAMES.values(), ids=GAMES)
def test_every_value_of_every_option_can_be_typed(definition):
    for name, values in allowed_values(type(definition.rules.options("standard", {}))).items():
        for value in values:
            read = read_options(definition, "standard", [f"{name}={value}"])
            assert (read, type(read[name])) == ({name: value}, type(value))


def test_options_are_read_as_people_type_them():
    pairs = ["Gates-Close = yes", "reroll_one=0", "track_length＝１２"]
    expected = {"gates_close": True, "reroll_one": False, "track_length": 12}
    assert read_options(GAMES["bristol"], "standard", pairs) == expected


@pytest.mark.parametrize(
    ("asked", "environment", "language"),
    [
        ("zh_TW", {}, "zh-TW"),
        ("zh-tw", {}, "zh-TW"),
        ("EN", {"LANG": "zh_TW.UTF-8"}, "en"),
        (None, {"LANG": "zh_TW.UTF-8", "LC_ALL": ""}, "zh-TW"),
        (None, {"LANG": "zh_TW.UTF-8", "LC_ALL": "zh_CN.UTF-8"}, "zh-CN"),
        (None, {"LANG": "fr_FR.UTF-8"}, "en"),
    ],
)
def test_the_language_is_the_one_asked_for_or_the_locales(
    monkeypatch, asked, environment, language
):
    for variable, value in environment.items():
        monkeypatch.setenv(variable, value)
    assert choose_language(asked) == language


def test_starting_up_imports_nothing_heavy():
    heavy = {"aiohttp", "babel", "rich", "gamenight.lab", "gamenight.server"}
    program = f"import sys, gamenight.cli; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
