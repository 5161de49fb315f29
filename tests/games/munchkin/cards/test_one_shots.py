"""Each one-shot."""

import pytest

from gamenight.games.munchkin import MUNCHKIN
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.events import Caught, DieRolled, Escaped
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import cursed, fighting, losing_to, running_from

PRICES = [
    ("fourth-coffee", 100), ("full-sugar-bubble-tea", 200), ("free-parking-pass", 100),
    ("party-popper", 100), ("stray-toy-brick", 100), ("well-shaken-soda", 100),
    ("mild-curry", 100), ("gift-wrapped-hornets", 200), ("training-montage", 300),
    ("unsolicited-advice", 0), ("forest-conditioner", 100), ("deadline-panic", 300),
    ("forgot-your-keys", 100), ("snow-day", 200), ("waiting-moped", 300), ("handy-trapdoor", 200),
    ("bumped-table", 300), ("headhunters-letter", 500), ("luxury-cruise-for-one", 1300),
    ("forwarded-with-thanks", 300), ("skip-fishing-rod", 1100), ("pinch-of-salt", 500),
]  # fmt: skip
SECOND_MONSTER = ["wandering-monster", "exam-owl"]


def test_every_other_card_with_a_price_is_in_the_table_of_prices():
    priced = {card.id for card in MUNCHKIN.cards if card.gold is not None and card.kind != "item"}
    assert {row[0] for row in PRICES} == priced


@pytest.mark.parametrize(("card", "gold"), PRICES)
def test_a_one_shot_is_a_small_item_with_a_price_and_no_bonus_of_its_own(card, gold):
    table = scenario(ann=player(hand=[card], carried=["park-bench", "earthed-wellies"]))
    table.ann.lays_down(card)
    table.ann.does(act.BeginSale)
    table.ann.picks(card)
    assert (table.ann.private.picking.gold, table.ann.strength) == (gold, 1)


@pytest.mark.parametrize(
    ("card", "bonus"),
    [
        ("fourth-coffee", 2),
        ("full-sugar-bubble-tea", 2),
        ("free-parking-pass", 2),
        ("party-popper", 2),
        ("stray-toy-brick", 3),
        ("well-shaken-soda", 3),
        ("mild-curry", 3),
        ("gift-wrapped-hornets", 5),
        ("training-montage", 5),
        ("unsolicited-advice", 5),
    ],
)
def test_it_adds_to_either_side_of_one_fight(card, bonus):
    table = fighting("bog-auditor", ann=player(hand=[card]))
    table.ann.plays(card, side="players")
    assert table.strengths == (1 + bonus, 4)
    table = fighting("bog-auditor", bo=player(carried=[card]), rolls=[6])
    table.bo.plays(card, side="monsters")
    assert (table.strengths, table.fight.treasures) == ((1, 4 + bonus), 2)
    table.everyone_passes()
    assert (table.bo.items, table.public.treasures.discards) == ([], (card,))


def test_the_parking_pass_kills_the_ogre_outright_and_no_other_monster():
    ann = player(hand=["free-parking-pass"])
    assert not fighting("exam-owl", ann=ann).ann.can_play("free-parking-pass", effect="slay")
    table = fighting("car-park-ogre", ann=ann)
    table.ann.plays("free-parking-pass", effect="slay")
    assert (table.ann.level, table.waiting_for) == (1, [table.bo, table.cy])
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand)) == (2, 3)


def test_an_outright_kill_is_worth_nothing_if_you_run_from_another_monster():
    ann, bo = player(hand=["free-parking-pass"]), player(hand=SECOND_MONSTER)
    table = fighting("car-park-ogre", ann=ann, bo=bo, rolls=[6])
    table.ann.plays("free-parking-pass", effect="slay")
    table.bo.plays("wandering-monster")
    table.everyone_passes()
    assert (table.fight, table.ann.level, table.ann.hand) == (None, 1, [])


def test_the_conditioner_gives_the_players_two_for_each_elf_in_the_fight():
    ann, bo = player(races=["elf"], hand=["forest-conditioner"]), player(races=["elf"])
    table = fighting("exam-owl", ann=ann, bo=bo)
    assert not table.ann.can_play("forest-conditioner", side="monsters")
    table.ann.plays("forest-conditioner")
    assert table.strengths == (3, 6)
    table.bo.helps()
    assert table.strengths == (6, 6)


def test_panic_doubles_your_strength_as_it_changes_but_only_while_you_are_alone():
    ann = player(level=2, items=["saucepan-helmet"], hand=["deadline-panic", "party-popper"])
    table = fighting("claw-machine", ann=ann)
    table.ann.plays("deadline-panic")
    assert table.fight.players == 6
    table.ann.plays("party-popper", side="players")
    assert table.fight.players == 10
    table.bo.helps()
    assert table.fight.players == 6

    table = fighting("claw-machine", ann=ann)
    table.bo.helps()
    assert not table.ann.can_play("deadline-panic")


def test_the_keys_make_a_runner_roll_again_even_after_an_automatic_escape():
    ann, bo = player(level=3, carried=["waiting-moped"]), player(carried=["forgot-your-keys"])
    table = running_from("zombie-barber", ann=ann, bo=bo, rolls=[4])
    table.ann.plays("waiting-moped")
    table.bo.plays("forgot-your-keys")
    assert (len(table.happened(DieRolled)), table.ann.level) == (1, 1)


def test_a_snow_day_removes_every_monster_for_nothing_but_the_room_may_be_looted():
    bo = player(hand=SECOND_MONSTER, carried=["snow-day"])
    table = fighting("bog-auditor", ann=player(level=8), bo=bo)
    table.bo.plays("wandering-monster")
    table.bo.plays("snow-day")
    table.everyone_passes()
    assert (table.ann.level, table.ann.hand, table.ann.can(act.EndTurn)) == (8, [], True)
    table.ann.loots_room()
    assert len(table.ann.hand) == 2


def test_the_moped_takes_one_runner_past_every_monster_once_the_fight_is_given_up():
    ann, cy = player(level=3, hand=["waiting-moped"]), player(hand=["two-for-one"])
    table = losing_to("zombie-barber", ann=ann, bo=player(level=3), cy=cy)
    table.bo.helps()
    table.cy.plays("two-for-one")
    assert not table.ann.can_play("waiting-moped")
    table.window_closes()
    table.ann.plays("waiting-moped", target=table.ann)
    assert [escape.seat for escape in table.happened(Escaped)] == [0, 0]
    assert (table.happened(DieRolled), table.waiting_for) == ([], [table.bo])


def test_the_trapdoor_escapes_one_monster_after_a_failed_roll():
    ann = player(level=5, carried=["handy-trapdoor"], hand=["two-for-one"])
    table = losing_to("zombie-barber", ann=ann, rolls=[1, 1])
    table.ann.plays("two-for-one")
    table.window_closes()
    assert not table.ann.can_play("handy-trapdoor")
    table.ann.runs_from("zombie-barber", foe=0)
    table.ann.plays("handy-trapdoor")
    table.everyone_passes()
    assert ([catch.foe for catch in table.happened(Caught)], table.ann.level) == ([1], 3)


@pytest.mark.parametrize(
    ("curses", "face", "level"),
    [([], 5, 3), (["personal-raincloud"], 5, 1), (["personal-raincloud"], 6, 3)],
)
def test_a_bump_sets_the_face_and_the_raincloud_still_applies(curses, face, level):
    ann = player(level=3, carried=["bumped-table"], curses=curses)
    table = running_from("zombie-barber", ann=ann, rolls=[1])
    table.ann.plays("bumped-table", face=face)
    assert (table.fight, table.ann.level) == (None, level)


def test_a_bump_changes_your_roll_for_bad_stuff_but_not_another_players_roll():
    ann = player(level=8, carried=["bumped-table"])
    table = running_from("demolition-mole", ann=ann, rolls=[1, 1])
    table.ann.passes()
    table.ann.plays("bumped-table", face=3)
    assert (table.ann.dead, table.ann.level) == (False, 5)
    bo = player(carried=["bumped-table"])
    assert running_from("demolition-mole", bo=bo, rolls=[1, 1]).ann.dead


def test_the_letter_removes_a_monster_for_no_level_and_its_treasure_only_if_it_was_alone():
    ann = player(level=5, hand=["headhunters-letter"])
    table = fighting("bog-auditor", ann=ann)
    table.ann.plays("headhunters-letter")
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand)) == (5, 2)

    table = fighting("dust-bunny", ann=ann, bo=player(hand=SECOND_MONSTER))
    table.bo.plays("wandering-monster")
    table.ann.plays("headhunters-letter", monster="exam-owl")
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand)) == (6, 1)


def test_the_letter_works_after_a_failed_roll_but_only_on_your_own_turn():
    holder = player(level=3, carried=["headhunters-letter"])
    table = fighting("zombie-barber", ann=holder, bo=holder, rolls=[1])
    assert not table.bo.can_play("headhunters-letter")
    table.window_closes()
    table.ann.runs_from("zombie-barber")
    table.ann.plays("headhunters-letter")
    assert (table.fight, table.ann.level, len(table.ann.hand)) == (None, 3, 2)


def test_a_letter_that_comes_after_the_fighters_death_brings_no_treasure():
    ann = player(level=6, carried=["forwarded-with-thanks", "headhunters-letter"])
    table = fighting("walking-volcano", ann=ann, bo=player(level=5), rolls=[1])
    table.ann.plays("forwarded-with-thanks", target=table.bo)
    table.ann.helps(treasures=1)
    table.window_closes()
    table.ann.plays("headhunters-letter")
    assert (table.bo.dead, table.bo.hand, table.public.pool) == (True, [], ())
    assert (table.fight, table.ann.dead, table.ann.hand) == (None, False, [])


def test_the_cruise_removes_one_monster_of_anyones_fight_and_leaves_its_treasure():
    bo = player(hand=SECOND_MONSTER, carried=["luxury-cruise-for-one"])
    table = fighting("dust-bunny", ann=player(level=2), bo=bo)
    table.bo.plays("wandering-monster")
    table.bo.plays("luxury-cruise-for-one", monster="exam-owl")
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand)) == (3, 3)


@pytest.mark.parametrize(("level", "after", "treasures"), [(5, 6, 2), (3, 1, 0)])
def test_a_forwarded_fight_is_anothers_and_win_or_lose_you_may_loot(level, after, treasures):
    ann = player(hand=["forwarded-with-thanks"])
    table = fighting("zombie-barber", ann=ann, bo=player(level=level), rolls=[1])
    table.ann.plays("forwarded-with-thanks", target=table.bo)
    assert table.bo.can(act.AskForHelp) == (level < 5)
    table.everyone_passes()
    assert (table.bo.level, len(table.bo.hand), table.ann.level) == (after, treasures, 1)
    table.ann.loots_room()
    assert len(table.ann.hand) == 2


def test_forwarding_dismisses_the_helper_and_the_unpaid_part_of_the_deal():
    cy = player(level=5, carried=["forwarded-with-thanks"])
    table = fighting("bog-auditor", bo=player(level=4), cy=cy)
    table.bo.helps(treasures=2)
    table.cy.plays("forwarded-with-thanks", target=table.cy)
    table.everyone_passes()
    assert [(seat.level, len(seat.hand)) for seat in table.seats] == [(1, 0), (4, 0), (6, 2)]


def test_a_request_for_help_lapses_when_the_fight_is_forwarded_to_the_one_who_was_asked():
    ann, cy = player(items=["saucepan-helmet"]), player(carried=["forwarded-with-thanks"])
    table = fighting("exam-owl", ann=ann, cy=cy)
    table.ann.asks_for_help(table.bo, treasures=2, items=["saucepan-helmet"])
    table.cy.plays("forwarded-with-thanks", target=table.bo)
    assert (table.public.offers, table.bo.can(act.Accept)) == ((), False)


def test_the_rod_takes_any_discard_but_itself_on_your_own_turn_or_in_a_fight():
    holder, pile = player(carried=["skip-fishing-rod"]), ["elf", "dwarf", "war-pig"]
    table = scenario(ann=holder, discards=pile)
    table.ann.plays("skip-fishing-rod")
    assert [choice.card for choice in table.ann.options(act.Choose)] == pile
    table.ann.chooses("elf")
    assert (table.ann.hand, table.discards) == (["elf"], ["dwarf", "war-pig", "skip-fishing-rod"])
    assert not scenario(bo=holder, discards=pile).bo.can_play("skip-fishing-rod")
    assert fighting("exam-owl", ann=holder, discards=pile).ann.can_play("skip-fishing-rod")


def test_salt_cancels_anyones_curse_as_it_strikes():
    bo = player(carried=["pinch-of-salt"])
    table = scenario(ann=player(level=3), bo=bo, door="held-back-a-year")
    table.ann.kicks_door()
    table.bo.plays("pinch-of-salt")
    assert (table.ann.level, table.discards) == (3, ["held-back-a-year", "pinch-of-salt"])


@pytest.mark.parametrize(
    ("curse", "sex"),
    [
        ("buttered-fingers", "male"),
        ("personal-raincloud", "male"),
        ("ticked-the-wrong-box", "female"),
    ],
)
def test_salt_lifts_a_lasting_curse_but_a_change_of_sex_stays(curse, sex):
    table = cursed(curse, ann=player(hand=["pinch-of-salt"]))
    table.ann.plays("pinch-of-salt", other=curse)
    assert (table.ann.curses, table.ann.sex) == ((), sex)
