import json
import random
from pathlib import Path

import pytest

import gamenight
from gamenight.games import GAMES
from gamenight.tables.match import replays
from gamenight.tables.match.match import Match
from gamenight.tables.model.records import MatchRecord, Player
from gamenight.words import LANGUAGES
from tests.support.random_play import decisions, hooks_of


def played(name):
    """A replay's data, and the game's events. Seat 0 is a person."""
    game = gamenight.new_game(name, 4, seed=3, options=hooks_of(name).QUICK_OPTIONS)
    match, twin, events = Match.begin("id", game), game.copy(), list(game.opening_events)
    for seat, action in decisions(twin, random.Random(3)):
        events += twin.apply(seat, action)
        match.play(seat, action)
    players = [Player(character) for character in GAMES[name].characters[:4]]
    players[0].name = "小白"
    edition = GAMES[name].rules.newest_edition
    header = replays.finish(MatchRecord("id", name, players, edition=edition)).header
    return json.loads(replays._assemble(header, match.unstored)[0]), events


@pytest.fixture
def tell(run):
    def tell(replay, flags=""):
        Path("game.json").write_text(json.dumps(replay))
        return run(f"replay game.json {flags}")

    return tell


@pytest.fixture
def replay():
    return played("bristol")[0]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(("language", "seat"), list(zip(LANGUAGES, [None, 0, 2], strict=True)))
def test_a_replay_is_told_with_everything_open_or_as_one_seat_knew_it(tell, name, language, seat):
    definition, (replay, events) = GAMES[name], played(name)
    bots = [definition.words(language).term("character", one) for one in definition.characters[1:4]]
    words, wanted = definition.words(language, ["小白", *bots]), []
    for event in events:
        if (seat is None or event.is_visible_to(seat)) and (line := words.event(event)):
            knowers = [one for one in range(4) if event.is_visible_to(one)]
            if seat is None and len(knowers) == 1:
                line = words.say("replay-secret-of", seat=knowers[0], line=line)
            elif not event.is_visible_to(None):
                line = words.say("replay-secret", line=line)
            wanted += line.splitlines()
    result = tell(replay, f"--lang {language}" + ("" if seat is None else f" --seat {seat}"))
    heading, story = result.out.split("\n\n", 1)
    assert (result.status, story.splitlines()[:-2]) == (0, wanted)
    assert all(name in heading for name in ["小白", *bots])


@pytest.mark.parametrize(
    ("frame", "ending"),
    [
        ({"winners": [0]}, "Won by 小白."),
        ({"winners": []}, "Nobody won."),
        ({"waiting_for": [1]}, "The game was ended before anyone had won."),
    ],
)
def test_the_last_line_says_how_it_ended(tell, replay, frame, ending):
    replay["moves"][-1]["frame"] |= frame
    assert tell(replay).out.splitlines()[-1] == ending


@pytest.mark.parametrize("terminal", ["0", "1"])
def test_a_name_cannot_command_the_terminal(tell, replay, monkeypatch, terminal):
    monkeypatch.setenv("TTY_COMPATIBLE", terminal)
    replay["players"][0]["name"] = "[red]\x1b[2J"
    assert "Seat 0: [red]\\x1b[2J" in tell(replay).out


@pytest.mark.parametrize(
    "event",
    [
        {"type": "from_the_future"},
        {"type": "remedy_drawn"},
        {"type": "remedy_drawn", "pawn": "x"},
        {"type": "remedy_drawn", "pawn": -99},
        {"type": "moved", "move": [[]]},
        7,
    ],
    ids=str,
)
def test_an_event_without_words_is_shown_as_data_and_the_rest_is_told(tell, replay, event):
    replay["moves"][1]["events"].append({"to": "all", "event": event})
    replay["players"][1]["character"] = "stranger"
    result = tell(replay)
    assert (result.status, result.out.count("has no words for")) == (0, 1)


@pytest.mark.parametrize(
    ("change", "flags", "complaint"),
    [
        ({"version": 2}, "", "upgrade gamenight"),
        ({"format": "gamenight-save"}, "", "not a replay"),
        ({"game": "chess"}, "", "unknown game 'chess'"),
        ({"moves": []}, "", "damaged"),
        ({"moves": [1]}, "", "damaged"),
        ({"players": []}, "", "damaged"),
        ({}, "--seat 4", "the seats are 0 to 3"),
        ({}, "--lang fr", "unknown language"),
    ],
)
def test_a_mistake_is_named(tell, replay, change, flags, complaint):
    result = tell(replay | change, flags)
    assert (result.status, result.out) == (2, "")
    assert complaint in result.err


@pytest.mark.parametrize(
    ("file", "complaint"), [("none", "No such file"), (".", "directory"), ("photo", "not a replay")]
)
def test_a_file_that_cannot_be_read_is_named(run, file, complaint):
    Path("photo").write_bytes(b"\xff\xd8\xff")
    result = run(f"replay {file}")
    assert result.status == 2
    assert complaint in result.err
