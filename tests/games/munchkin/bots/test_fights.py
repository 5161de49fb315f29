"""How `casual` fights, runs and interferes."""

import pytest

from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model import events as ev
from tests.games.munchkin.bots.advice import advice, follows, follows_until
from tests.games.munchkin.scenario import player, scenario

JUNK = ["walking-volcano", "dieting-giant", "lich-landlord"]


def fight(monster, **setting):
    table = scenario(door=monster, **setting)
    table.ann.kicks_door()
    return table


def failed_run(monster, face, **setting):
    table = fight(monster, rolls=[face, 6], **setting)
    table.window_closes()
    while table.public.waiting.kind != "roll":
        follows(table.waiting_for[0])
    return table


def test_it_spends_the_least_that_wins():
    table = fight("exam-owl", ann=player(level=5, hand=["training-montage", "fourth-coffee"]))
    assert follows_until(table.ann, "declare-win") == ["turn-fight"]
    assert table.ann.hand == ["training-montage"]


def test_it_wastes_nothing_on_a_fight_that_it_cannot_win():
    table = fight("cyclops-next-door", ann=player(hand=["fourth-coffee"]))
    assert advice(table.ann) == (act.Declare("run"), "give-up")


def test_a_warrior_discards_just_enough():
    table = fight("interview-minotaur", ann=player(level=6, classes=["warrior"], hand=JUNK))
    assert follows_until(table.ann, "declare-win") == ["use-power"]
    assert table.strengths == (8, 8)


def test_a_cleric_turns_the_undead():
    table = fight("zombie-barber", ann=player(classes=["cleric"], hand=JUNK))
    follows_until(table.ann, "declare-win")
    assert table.strengths == (7, 4)


def test_a_wizard_charms_a_monster_for_its_treasure():
    table = fight("cyclops-next-door", ann=player(classes=["wizard"], hand=JUNK))
    assert follows(table.ann) == "remove-monster"
    table.everyone_passes()
    assert len(table.ann.hand) == 3


def test_it_renounces_the_class_that_a_monster_hates():
    table = fight("spellcheck-worm", ann=player(level=5, classes=["wizard"]))
    assert follows_until(table.ann, "declare-win") == ["renounce"]


def test_a_wizard_discards_just_enough_to_get_away():
    table = failed_run("interview-minotaur", 3, ann=player(level=5, classes=["wizard"], hand=JUNK))
    assert follows(table.ann) == "mend-roll"
    assert table.happened(ev.Escaped)
    assert len(table.ann.hand) == 1


def test_a_halfling_rolls_again():
    table = failed_run("interview-minotaur", 1, ann=player(level=5, races=["halfling"], hand=JUNK))
    assert follows(table.ann) == "mend-roll"
    assert table.happened(ev.Escaped)


@pytest.mark.parametrize(("level", "reason"), [(5, "sure-escape"), (1, "accept-roll")])
def test_it_escapes_by_a_card_only_if_it_has_something_to_lose(level, reason):
    table = failed_run("interview-minotaur", 1, ann=player(level=level, hand=["handy-trapdoor"]))
    assert follows(table.ann) == reason


def test_it_lets_an_ordinary_kill_stand():
    table = fight("exam-owl", ann=player(level=7), bo=player(hand=["second-phase", "slept-funny"]))
    table.ann.declares()
    assert advice(table.bo) == (act.Pass(), "save-cards")


@pytest.mark.parametrize(
    "bo",
    [
        player(hand=["its-mum-is-watching"]),
        player(hand=["two-for-one"]),
        player(hand=["wandering-monster", "walking-volcano"]),
        player(hand=["substitution", "walking-volcano"]),
        player(hand=["fire-drill"]),
        player(hand=["slept-funny"]),
        player(carried=["fourth-coffee", "party-popper"]),
        player(classes=["thief"], hand=JUNK, carried=["fourth-coffee"]),
    ],
)
def test_it_stops_the_winning_kill_with_whatever_it_has(bo):
    table = fight("exam-owl", ann=player(level=9), bo=bo)
    table.ann.declares()
    reasons = []
    while table.fight and table.fight.winning and table.fight.would_win:
        reasons.append(follows(table.bo))
        while table.public.waiting.kind == "curse":
            table.window_closes()
        if table.public.waiting.kind == "fight":
            table.ann.declares()
    assert set(reasons) == {"stop-winner"}
    assert not table.game.is_over


def test_it_stops_a_kill_after_which_the_fighter_could_buy_the_win():
    ann = player(level=8, carried=["staff-lanyard", "spare-key"])
    table = fight("exam-owl", ann=ann, bo=player(hand=["its-mum-is-watching"]))
    table.ann.declares()
    assert follows(table.bo) == "stop-winner"


def test_it_curses_one_who_announces_a_winning_sale():
    ann = player(level=9, hand=["staff-lanyard", "spare-key"])
    table = scenario(ann=ann, bo=player(hand=["wet-cement", "slept-funny"]))
    table.ann.sells("staff-lanyard", "spare-key")
    assert follows(table.bo) == "stop-winner"
    table.everyone_passes()
    assert table.ann.level == 9


def test_it_cancels_a_curse_only_if_the_curse_would_hurt():
    for curse, reason in [("held-back-a-year", "lift-curse"), ("wet-cement", "save-cards")]:
        table = fight(curse, ann=player(level=5, hand=["pinch-of-salt"]))
        assert follows(table.ann) == reason
