"""What every registered game must do, at every player count and rule set."""

import json
import os
import subprocess
import sys

import pytest

import gamenight
from gamenight.engine import Chance, PrivateEvent, PublicEvent
from gamenight.engine.game import open_window, prompt_id
from gamenight.games import GAMES
from tests.support.random_play import TABLES, decisions, fingerprint, games, hooks_of, reshuffled

every_table = pytest.mark.parametrize(("name", "players", "rules"), TABLES)


def known_to(game, seat):
    known = [game.view(seat), game.waiting_for, open_window(game)]
    return known if seat is None else [*known, game.legal_actions(seat), prompt_id(game, seat)]


def test_munchkin_is_played_here_with_and_without_a_pack():
    played = games("munchkin", 3, "standard")
    assert [bool(game._state.edition.pack_ids) for game, _ in played] == [False, True]


@every_table
def test_every_game_ends_with_nobody_stuck_and_nothing_lost(name, players, rules):
    for game, rng in games(name, players, rules, options={}):
        hooks_of(name).check_conservation(game._state)
        for seat, action in decisions(game, rng):
            assert game.winners == []
            for waited in game.waiting_for:
                actions = game.legal_actions(waited)
                assert len(set(actions)) == len(actions) > 0
            game.apply(seat, action)
            hooks_of(name).check_conservation(game._state)
        assert set(game.winners) <= set(range(players))
        assert not any(game.legal_actions(seat) for seat in range(players))


@every_table
def test_an_illegal_action_raises_and_changes_nothing(name, players, rules):
    for game, rng in games(name, players, rules):
        once_legal = []
        for seat, action in decisions(game, rng):
            once_legal.append(action)
            before, anyone = gamenight.dumps(game), rng.randrange(players)
            attempts = [(anyone, action), (anyone, rng.choice(once_legal)), (seat, "pass")]
            illegal = [(who, what) for who, what in attempts if what not in game.legal_actions(who)]
            for who, what in [*illegal, (-1, action), (players, action), (None, action)]:
                with pytest.raises(gamenight.IllegalAction):
                    game.apply(who, what)
            assert gamenight.dumps(game) == before
            game.apply(seat, action)
        with pytest.raises(gamenight.IllegalAction, match="over"):
            game.apply(seat, action)


@pytest.mark.parametrize("name", GAMES)
def test_the_same_seed_and_actions_give_the_same_game_in_another_process(name):
    here = [fingerprint(*table, seed=1) for table in TABLES if table[0] == name]
    command = [sys.executable, "-m", "tests.support.random_play", name]
    there = subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": "12345"})
    assert json.loads(there) == here
    assert len(set(here)) == len(here)


@every_table
def test_a_save_or_a_copy_at_any_decision_goes_on_identically(name, players, rules):
    for game, rng in games(name, players, rules):
        for seat, action in decisions(game, rng):
            saved = gamenight.dumps(game)
            loaded, copy = gamenight.loads(saved), game.copy()
            assert known_to(loaded, seat) == known_to(copy, seat) == known_to(game, seat)
            events = copy.apply(seat, action)
            assert gamenight.dumps(game) == saved, "the copy is not independent"
            assert loaded.apply(seat, action) == game.apply(seat, action) == events
            assert gamenight.dumps(loaded) == gamenight.dumps(copy) == gamenight.dumps(game)


@every_table
def test_views_and_events_do_not_change_once_handed_out(name, players, rules):
    for game, rng in games(name, players, rules):
        events = []
        for seat, action in decisions(game, rng):
            handed_out = [game.view(seat), events]
            data = gamenight.to_data(handed_out)
            events = game.apply(seat, action)
            assert gamenight.to_data(handed_out) == data


@every_table
def test_a_seat_cannot_tell_when_all_that_it_cannot_know_is_reshuffled(name, players, rules):
    changed = 0
    for game, rng in games(name, players, rules):
        for seat, action in decisions(game, rng):
            watcher = rng.choice([None, seat, *range(players)])
            twin = reshuffled(game, watcher, rng)
            changed += gamenight.dumps(twin) != gamenight.dumps(game)
            hooks_of(name).check_conservation(twin._state)
            twin._state.chance = Chance.from_seed(rng.getrandbits(64))
            assert known_to(twin, watcher) == known_to(game, watcher)
            game.apply(seat, action)
    assert changed


@every_table
def test_events_keep_to_their_audience(name, players, rules):
    for game, rng in games(name, players, rules):
        events = list(game.opening_events)
        for seat, action in decisions(game, rng):
            events += game.apply(seat, action)
        assert {type(event) for event in events} <= set(GAMES[name].rules.event_types)
        assert any(isinstance(event, PrivateEvent) for event in events)
        for watcher in [None, *range(players)]:
            assert game.events_for(watcher, events) == [
                event
                for event in events
                if isinstance(event, PublicEvent)
                or (isinstance(event, PrivateEvent) and event.seat == watcher)
            ]


@every_table
def test_what_a_seat_is_told_does_not_depend_on_secrets(name, players, rules):
    """Two games that differ only in secrets report alike, until something is turned face up."""
    revealing, compared = hooks_of(name).REVEALING_EVENTS, 0
    for game, rng in games(name, players, rules):
        for seat, action in decisions(game, rng):
            watcher = rng.choice([None, *range(players)])
            twin = reshuffled(game, watcher, rng)
            told = game.events_for(watcher, game.apply(seat, action))
            if action not in twin.legal_actions(seat):
                continue
            twin_told = twin.events_for(watcher, twin.apply(seat, action))
            for event, twin_event in zip([*told, None], [*twin_told, None], strict=True):
                if isinstance(event, revealing) or isinstance(twin_event, revealing):
                    break
                assert event == twin_event
                compared += 1
    assert compared


@every_table
def test_a_prompt_is_good_once_and_outlives_another_seats_pass(name, players, rules):
    for game, rng in games(name, players, rules):
        used = set()
        for seat, action in decisions(game, rng):
            assert prompt_id(game, seat) not in used
            used.add(prompt_id(game, seat))
            window = open_window(game)
            others = {other: prompt_id(game, other) for other in game.waiting_for if other != seat}
            if window:
                assert all(window.pass_action in game.legal_actions(s) for s in game.waiting_for)
            game.apply(seat, action)
            if window and others and action == window.pass_action:
                assert open_window(game).id == window.id
                assert {other: prompt_id(game, other) for other in others} == others
