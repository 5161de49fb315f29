"""The soak finds what it is there to find."""

from collections import Counter

from gamenight.games.munchkin.game import MunchkinRules
from gamenight.games.munchkin.rules.flow import dispatch
from scripts import soak
from tests.games.munchkin.scenario import player, scenario


def faults():
    tally = soak.FightTotals(1)
    soak.soak_one(8, 4, tally)
    return [kind for kind, _ in tally.faults]


def test_a_sound_game_has_no_fault():
    assert faults() == []


def test_a_card_made_from_nothing_is_found(monkeypatch):
    apply = MunchkinRules.apply

    def apply_and_add_a_card(rules, state, seat, action, events):
        apply(rules, state, seat, action, events)
        state.doors.discards.append("elf")

    monkeypatch.setattr(MunchkinRules, "apply", apply_and_add_a_card)
    assert faults() == ["cards unaccounted for"]


def test_a_crash_is_found(monkeypatch):
    monkeypatch.setattr(dispatch, "apply", None)
    assert faults() == ["crashed"]


def test_a_dead_end_is_found(monkeypatch):
    monkeypatch.setattr(dispatch, "legal_actions", lambda *_: [])
    assert faults() == ["stuck"]


def test_a_game_that_goes_on_too_long_is_found(monkeypatch):
    monkeypatch.setattr(soak, "DECISION_LIMIT", 5)
    assert faults() == ["unfinished"]


def test_a_curse_takes_effect_only_if_it_hits_something():
    table, counts = scenario(ann=player(level=2, hand=["sudden-gust", "slept-funny"])), Counter()
    witness = soak.Witness(counts)
    for curse in table.ann.hand:
        table.events.clear()
        table.ann.plays(curse, target=table.ann)
        witness.watch(table.game._state, table.events)
    assert +counts == {"slept-funny": 1}
