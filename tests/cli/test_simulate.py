import csv
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from gamenight.cli.results import results_in_words
from gamenight.games import GAMES
from gamenight.lab import Plan, Tally
from gamenight.words import LANGUAGES
from tests.support.random_play import hooks_of
from tests.support.terminal import printed

FOUR = "simulate bristol --players 4"
COMMAND = [sys.executable, "-m", "gamenight", *FOUR.split()]
MANUAL = Path(__file__).parents[2] / "docs" / "lab.md"


def bot(choose="return actions[0]", more=""):
    return (
        "import os, sys, time, gamenight\n"
        "class MyBot(gamenight.Bot):\n"
        f"    def choose(self, view, actions):\n        {choose}\n    {more}\n"
    )


def rows(path="games.csv"):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("definition", GAMES.values(), ids=GAMES)
def test_results_are_the_same_for_any_number_of_jobs(run, definition):
    options = [f"--option={k}={v}" for k, v in hooks_of(definition.name).QUICK_OPTIONS.items()]
    line = (
        f"simulate {definition.name} --players {definition.usual_players} --games 7 --seed 3 --json"
    )
    alone, shared = (run(f"{line} --jobs {n} --csv {n}.csv", *options) for n in (1, 3))
    assert alone == shared
    assert rows("1.csv") == rows("3.csv")
    results = json.loads(alone.out)
    assert (results["seed"], results["games"], results["finished"]) == (3, 7, 7)
    assert len(results["wins"]) == definition.usual_players


def test_the_totals_agree_with_the_rows(run):
    bots = "--bots random,casual,random,random --option plagued_win=false"
    results = json.loads(run(f"{FOUR} --games 24 --seed 1 {bots} --jobs 1 --json --csv g").out)
    games = rows("g")
    winners = [[row[f"bot_{s}"] for s in range(4) if row[f"won_{s}"] == "1"] for row in games]
    assert results["wins"][1] == sum(names.count("casual") for names in winners) > 0
    assert sum(results["wins"]) == sum(map(len, winners))
    assert results["wins_by_seat"] == [sum(int(r[f"won_{s}"]) for r in games) for s in range(4)]
    assert results["no_winner"] == winners.count([]) > 0
    assert results["decisions"] == sum(int(row["decisions"]) for row in games)


def test_a_seed_is_picked_and_reported_and_a_rows_seed_repeats_its_game(run):
    line = f"{FOUR} --bots casual,random,random,random --jobs 1 --json"
    first = run(f"{line} --games 3 --csv games.csv")
    assert run(f"{line} --games 3 --seed {json.loads(first.out)['seed']}") == first
    run(f"{line} --games 1 --seed {rows()[2]['seed']} --csv again.csv")
    assert rows("again.csv") == rows()[2:]


def test_the_table_gives_rates_with_intervals(run):
    line = f"{FOUR} --games 10 --seed 1 --jobs 1"
    wins = json.loads(run(f"{line} --json").out)["wins"]
    table = re.findall(r"casual +(\d+) +([\d.]+)% +([\d.]+)% – +([\d.]+)%", run(line).out)
    assert [(int(row[0]), float(row[1])) for row in table] == [(n, n * 10) for n in wins]
    assert all(float(low) <= float(rate) <= float(high) for _, rate, low, high in table)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("games", [0, 1])
def test_the_table_owns_up_to_interruption_and_unfinished_games(language, games):
    plan, tally = Plan("bristol", 4, decision_limit=5), Tally(4)
    words = GAMES["bristol"].words(language)
    for seed in range(games):
        tally.add(plan.play(seed))
    lines = printed(results_in_words(plan, 1, 9, tally, words), width=100)
    assert words.say("terminal-interrupted", games=games, asked=9) in lines
    assert (words.say("terminal-unfinished", games=1, limit=5) in lines) == bool(games)


def test_the_manuals_bot_plays(run, write_bot):
    manual = MANUAL.read_text("utf-8")
    write_bot(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    results = json.loads(run(re.search(r"gamenight (.*my_bot:MyBot.*)", manual)[1], "--json").out)
    assert results["finished"] == results["games"] == 40
    assert results["wins"][0] > 0


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        ("", "absent:MyBot", "cannot import absent: there is no such module in"),
        (bot(), "my_bot.py:MyBot", "not as a file"),
        (bot(), "my_bot", "a bot of your own is written module:Class"),
        (bot(), "my_bot:Other", "the module my_bot has no Other"),
        ("def broken(:", "my_bot:MyBot", "cannot import my_bot: SyntaxError"),
        ("\nimport absent", "my_bot:MyBot", r"No module named 'absent' \(.*my_bot.py, line 2\)"),
        ("class MyBot: pass", "my_bot:MyBot", "is not a subclass of gamenight.Bot"),
        ("from gamenight import Bot", "my_bot:Bot", "does not implement choose"),
        (bot("1 / 0"), "my_bot:MyBot", r"in choose: ZeroDivisionError.*my_bot.py, line 4\)"),
        (bot("self.random.choice([])"), "my_bot:MyBot", r"IndexError.*my_bot.py, line 4\)"),
        (bot("sys.exit()"), "my_bot:MyBot", "failed in choose: SystemExit"),
        (bot("pass"), "my_bot:MyBot", "returned None, which is not one of its legal actions"),
        (bot("actions.append(7); return 7"), "my_bot:MyBot", "returned 7, which is not"),
        (bot("return type(actions[0])((0, 0))"), "my_bot:MyBot", r"returned Reroll\(dice=\(0, 0"),
        (bot(more="def __init__(self): pass"), "my_bot:MyBot", r"made from \(seat, seed\)"),
        (bot(more="def observe(self, _): 1 / 0"), "my_bot:MyBot", "failed in observe"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_faulty_bot_is_named_with_its_fault(run, write_bot, source, name, cause):
    write_bot(source)
    result = run(f"{FOUR} --games 2 --seed 1 --jobs 1 --bots {name}")
    assert (result.status, result.out) == (2, "")
    assert re.search(cause, result.err)


def test_the_seed_in_a_bots_failure_repeats_it(run, write_bot):
    write_bot(bot("return actions[0] if self.seat != 3 else None"))
    line = f"{FOUR} --bots my_bot:MyBot,random,random,random"
    failed = run(f"{line} --games 9 --seed 0 --jobs 2 --csv games.csv")
    assert (failed.status, len(rows())) == (2, 1)
    assert run(f"{line} {re.search('--seed .*', failed.err)[0]}") == failed


def test_a_bot_that_kills_its_process_is_reported(run, write_bot):
    write_bot(bot("os._exit(1)"))
    result = run(f"{FOUR} --games 4 --seed 8 --jobs 2 --bots my_bot:MyBot")
    assert result.status == 2
    assert "in the game with seed 8, the process that was playing it died" in result.err


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_what_a_bot_prints_stays_out_of_the_json(write_bot, jobs):
    write_bot("print('loading')\n" + bot("print('hmm'); return actions[0]"))
    flags = ["--games", "2", "--jobs", jobs, "--json", "--bots", "my_bot:MyBot"]
    result = subprocess.run([*COMMAND, *flags], capture_output=True, text=True, check=True)
    assert json.loads(result.stdout)["games"] == 2
    assert "hmm" in result.stderr


def test_a_bots_name_stays_text_in_the_sheet(run, write_bot):
    write_bot(bot(), module="=機器人")
    run(f"{FOUR} --games 1 --bots =機器人:MyBot --csv games.csv")
    assert rows()[0]["bot_0"] == "'=機器人:MyBot"
    assert Path("games.csv").read_text("utf-8").startswith("\ufeff")


def test_a_mistake_leaves_an_earlier_sheet_alone(run):
    Path("games.csv").write_text("kept")
    assert run(f"{FOUR} --games 1 --bots genius --csv games.csv").status == 2
    assert Path("games.csv").read_text() == "kept"


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.usefixtures("ctrl_c_works")
def test_ctrl_c_keeps_the_games_so_far_and_ends_a_stuck_bot(write_bot, jobs):
    write_bot(
        "import itertools\nmade = itertools.count()\n"
        + bot(
            "return self.random.choice(actions)",
            "def __init__(self, seat, seed):\n"
            "        super().__init__(seat, seed)\n"
            "        if next(made) == 80: os.write(2, b'stuck\\n'); time.sleep(60)",
        )
    )
    flags = f"--games 1000000 --seed 1 --jobs {jobs} --json --csv games.csv --bots my_bot:MyBot"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, *flags.split()], process_group=0, **pipes) as process:
        for _ in range(int(jobs)):
            assert "stuck" in process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only when the workers have gone too.
        out, err = process.communicate(timeout=30)
    results = json.loads(out)
    assert (process.returncode, err.strip(), results["interrupted"]) == (130, "", True)
    assert 0 < results["games"] == len(rows()) <= 40


def test_progress_shows_on_a_terminal_only(run, monkeypatch):
    line = f"{FOUR} --games 3 --jobs 1 --json"
    assert run(line).err == ""
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    result = run(line)
    assert "3/3" in result.err
    assert json.loads(result.out)["games"] == 3
