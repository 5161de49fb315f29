import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamenight
from gamenight.engine.errors import SaveError
from gamenight.games import registry
from gamenight.games.bristol.model.actions import Allow, UseWhip

quick = settings(derandomize=True, database=None, deadline=None, max_examples=150)

SAVE = gamenight.dumps(gamenight.new_game("bristol", 4, seed=1))
SCALARS = st.none() | st.booleans() | st.integers() | st.text("bristol", max_size=7)
JSON_VALUES = SCALARS | st.lists(SCALARS) | st.dictionaries(st.just("players"), SCALARS)


def edited(**changes):
    return json.dumps(json.loads(SAVE) | changes, separators=(",", ":")).encode()


def test_a_save_is_json_that_names_its_format_version_and_game():
    save = json.loads(SAVE)
    assert (save["format"], save["version"], save["game"]) == ("gamenight-save", 1, "bristol")
    assert edited() == SAVE


@pytest.mark.parametrize("form", [bytes, bytearray, memoryview, bytes.decode])
def test_a_save_loads_from_whatever_a_file_or_a_database_gives_back(form):
    assert gamenight.dumps(gamenight.loads(form(SAVE))) == SAVE


def test_a_version_1_save_still_opens_in_the_middle_of_a_whip_window():
    game = gamenight.loads(
        (Path(__file__).parents[1] / "compatibility/bristol-v1.save").read_bytes()
    )
    assert game.waiting_for == [2]
    assert game.legal_actions(2) == [Allow(), UseWhip("arsenic-whip")]
    game.apply(2, Allow())
    table = game.view(None).public
    assert (table.carts[0].riders, table.pawns[1].remedies) == ((0, 1, 2), 0)


@quick
@given(seed=st.integers(), players=st.integers(1, 9), decisions=st.integers(0, 60))
def test_a_game_comes_back_as_it_was_saved(seed, players, decisions):
    game, rng = gamenight.new_game("bristol", players, seed), random.Random(seed)
    for _ in range(decisions):
        if not game.is_over:
            seat = game.waiting_for[0]
            game.apply(seat, rng.choice(game.legal_actions(seat)))
    loaded = gamenight.loads(gamenight.dumps(game))
    for seat in range(players):
        assert loaded.view(seat) == game.view(seat)
        assert loaded.legal_actions(seat) == game.legal_actions(seat)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (None, "a saved game is bytes, not NoneType"),
        (7, "a saved game is bytes, not int"),
        (json.loads(SAVE), "a saved game is bytes, not dict"),
        (b"", "not a saved game"),
        (b"[]", "not a saved game"),
        (b'{"format": "\xff", "version": 1}', "not a saved game"),
        ("\ud800", "not a saved game"),
        (b'{"state":' + b"[" * 100_000, "not a saved game"),
        (edited(format="gamenight-replay"), "its format is 'gamenight-replay'"),
        (edited(version=0), "there is no version 0"),
        (edited(version="1"), "damaged.*version"),
        (edited(actions_taken=[0] * 5), "does not match its checksum"),
        (b'{"format": "gamenight-save", "version": 2}', "version 2 .* version 1; upgrade"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_cannot_be_opened_raises_a_value_error_that_says_why(data, message):
    with pytest.raises(ValueError, match=message):
        gamenight.loads(data)


def test_a_save_of_a_game_that_this_version_lacks_names_the_game(monkeypatch):
    monkeypatch.setattr(registry, "GAMES", {})
    with pytest.raises(SaveError, match="unknown game 'bristol'"):
        gamenight.loads(SAVE)


def test_a_save_cut_short_anywhere_is_refused():
    for length in range(len(SAVE)):
        with pytest.raises(SaveError):
            gamenight.loads(SAVE[:length])


def test_a_save_with_any_one_byte_changed_is_refused():
    for position in range(len(SAVE)):
        damaged = bytearray(SAVE)
        damaged[position] ^= 1
        with pytest.raises(SaveError):
            gamenight.loads(damaged)


@quick
@given(st.binary())
def test_any_other_bytes_are_refused(data):
    with pytest.raises(SaveError):
        gamenight.loads(data)


@quick
@given(field=st.sampled_from(list(json.loads(SAVE))), value=JSON_VALUES)
def test_any_other_value_in_any_field_is_refused(field, value):
    data = edited(**{field: value})
    if data != SAVE:
        with pytest.raises(SaveError):
            gamenight.loads(data)
