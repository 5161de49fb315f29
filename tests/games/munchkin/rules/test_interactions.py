"""Where several cards and rules meet."""

import pytest

from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.events import Escaped, FightWon
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import (
    caught_by,
    cursed,
    fighting,
    losing_to,
    running_from,
)


def test_a_fighter_whose_last_monster_a_rival_removes_may_still_answer():
    ann = player(level=9, hand=["wandering-monster", "skiving-imp"])
    table = fighting("dust-bunny", ann=ann, bo=player(carried=["snow-day"]))
    table.ann.declares()
    table.bo.plays("snow-day")
    table.bo.passes()
    table.cy.passes()
    assert table.concerned == [table.ann]
    table.ann.plays("wandering-monster")
    table.everyone_passes()
    assert table.winners == [table.ann]


def test_a_fighter_whose_last_monster_a_rival_removes_passes_and_gets_what_it_left():
    table = fighting("bog-auditor", bo=player(carried=["luxury-cruise-for-one"]))
    table.bo.plays("luxury-cruise-for-one")
    assert table.waiting_for == [table.ann, table.bo, table.cy]
    table.window_closes()
    assert (table.ann.level, len(table.ann.hand)) == (1, 2)


@pytest.mark.parametrize("where", ["hand", "carried"])
def test_a_fighter_who_is_not_pursued_may_still_shelter_the_helper(where):
    ann = player(**{where: ["waiting-moped"]})
    table = fighting("walking-volcano", ann=ann, bo=player(level=8), rolls=[1])
    table.bo.helps()
    table.window_closes()
    assert table.waiting_for == [table.ann]
    table.ann.plays("waiting-moped", target=table.bo)
    table.everyone_passes()
    assert (table.fight, table.bo.dead) == (None, False)


def test_a_fighter_who_is_sheltered_may_still_shelter_the_helper():
    pack = """
    [one_shot.second-moped]
    name = { en = "Second Moped" }
    gold = 0
    when = "flight"
    effects = ["shelter"]
    """
    ann, cy = player(carried=["second-moped"]), player(carried=["waiting-moped"])
    table = fighting("exam-owl", ann=ann, cy=cy, pack=pack)
    table.bo.helps()
    table.window_closes()
    table.cy.plays("waiting-moped", target=table.ann)
    assert table.ann.can_play("second-moped", target=table.bo)


@pytest.mark.parametrize("face", [1, 6])
def test_a_letter_that_comes_after_the_fighter_has_run_brings_no_treasure(face):
    ann = player(carried=["forwarded-with-thanks", "headhunters-letter"])
    table = fighting("spellcheck-worm", ann=ann, rolls=[face])
    table.ann.plays("forwarded-with-thanks", target=table.bo)
    table.ann.helps(treasures=1)
    table.window_closes()
    assert (table.public.waiting.kind, table.waiting_for) == ("run", [table.ann])
    table.ann.plays("headhunters-letter")
    assert (table.fight, table.happened(FightWon), table.public.pool) == (None, [], ())


def test_a_snow_day_cancels_what_was_won_earlier_in_the_fight():
    ann = player(hand=["free-parking-pass", "snow-day", "wandering-monster", "exam-owl"])
    table = fighting("car-park-ogre", ann=ann)
    table.ann.plays("wandering-monster")
    table.ann.plays("free-parking-pass", effect="slay")
    table.ann.plays("snow-day")
    table.everyone_passes()
    assert (table.ann.level, table.ann.hand, table.public.phase) == (1, [], "loot")


def test_a_fire_drill_adds_to_what_was_won_earlier_in_the_fight():
    ann = player(hand=["free-parking-pass", "fire-drill", "wandering-monster", "exam-owl"])
    table = fighting("car-park-ogre", ann=ann)
    table.ann.plays("wandering-monster")
    table.ann.plays("free-parking-pass", effect="slay")
    table.ann.plays("fire-drill")
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand)) == (2, 5)


def test_a_next_fight_curse_stays_with_one_who_leaves_before_the_fight_is_decided():
    ann = player(hand=["forwarded-with-thanks"], curses=["buttered-fingers"])
    table = fighting("dust-bunny", ann=ann, bo=player(level=9, curses=["ticked-the-wrong-box"]))
    table.ann.plays("forwarded-with-thanks", target=table.bo)
    table.everyone_passes()
    assert (table.ann.curses, table.bo.curses) == (("buttered-fingers",), ())


def test_a_clerics_bonus_outlasts_the_undead():
    ann = player(classes=["cleric"], hand=["elf"])
    table = fighting("zombie-barber", ann=ann, bo=player(hand=["substitution", "exam-owl"]))
    table.ann.uses("cleric", paying=["elf"])
    table.bo.plays("substitution")
    assert table.strengths == (4, 6)


def test_you_cannot_borrow_from_your_own_helper():
    ann = player(level=3, hand=["just-borrowing-it"])
    table = fighting("exam-owl", ann=ann, bo=player(carried=["park-bench"]))
    table.bo.helps()
    assert (table.strengths, table.ann.can_play("just-borrowing-it")) == ((4, 6), False)


def test_a_monster_that_does_not_pursue_fills_the_trolley_and_the_keys_cannot_bring_it_back():
    ann, cy = player(items=["getaway-trolley"]), player(carried=["forgot-your-keys"])
    table = running_from("walking-volcano", ann=ann, cy=cy)
    assert (table.fight, len(table.ann.hand)) == (None, 1)


def test_escapes_that_need_no_roll_come_first():
    table = fighting("exam-owl", cy=player(hand=["wandering-monster", "dust-bunny"]))
    table.cy.plays("wandering-monster")
    table.will_roll(6)
    table.everyone_passes()
    assert [escape.card for escape in table.happened(Escaped)] == ["dust-bunny", "exam-owl"]


def test_the_raincloud_outlasts_a_death_that_takes_your_hat():
    ann = player(level=5, items=["saucepan-helmet"], curses=["personal-raincloud"])
    table = caught_by("walking-volcano", ann=ann)
    assert (table.ann.dead, table.ann.curses) == (True, ("personal-raincloud",))


def test_the_dead_have_no_share_in_the_bill():
    ann, bo = player(items=["saucepan-helmet"]), player(level=3, dead=True)
    table = cursed("splitting-the-bill", ann=ann, bo=bo, cy=player(level=3))
    assert (table.bo.level, table.cy.level) == (3, 2)


def test_the_wellies_stop_a_curse_that_a_cleric_takes_as_the_door():
    ann = player(level=3, classes=["cleric"], items=["earthed-wellies"], hand=["elf"])
    table = scenario(ann=ann, discards=["slept-funny"])
    table.ann.uses("cleric", paying=["elf"])
    assert (table.ann.level, table.public.phase) == (3, "trouble")


def test_of_equally_low_players_the_nearest_on_your_left_gets_a_spare_big_item():
    bo = player(level=2, races=["dwarf"], carried=["free-piano", "park-bench"])
    table = scenario(bo=bo)
    table.bo.renounces("dwarf")
    table.bo.chooses("park-bench")
    assert (table.ann.items, table.cy.items) == ([], ["free-piano"])


def test_paying_with_a_mix_costs_the_later_of_its_two_cards():
    ann = player(classes=["warrior", "thief"], mixes=["super-munchkin"])
    table = losing_to("exam-owl", ann=ann)
    table.ann.uses("warrior", paying=["super-munchkin"])
    assert table.ann.classes == ("warrior",)


def test_a_trade_in_the_making_ends_when_its_maker_dies():
    table = scenario(
        ann=player(level=5),
        bo=player(level=5, items=["saucepan-helmet"]),
        cy=player(items=["grans-cardigan"]),
        door="walking-volcano",
        rolls=[6, 1],
    )
    table.bo.does(act.BeginTrade)
    table.ann.kicks_door()
    table.bo.helps()
    table.everyone_passes()
    assert table.bo.dead
    table.ann.ends_turn()
    table.everyone_passes()
    assert table.bo.can(act.KickDoor)


def test_a_trade_with_nothing_left_to_trade_does_not_come_back():
    ann = player(carried=["luxury-cruise-for-one"], hand=["saucepan-helmet"])
    table = scenario(ann=ann, bo=player(races=["elf"]))
    table.bo.does(act.BeginTrade)
    table.ann.sells("luxury-cruise-for-one")
    table.ann.lays_down("saucepan-helmet")
    assert (table.bo.private.picking, table.bo.can(act.Renounce)) == (None, True)
