"""Strength, winning, and help."""

from gamenight.games.munchkin import actions as act
from gamenight.games.munchkin.parts import Line
from tests.munchkin.scenario import player, scenario

LOOT = ["saucepan-helmet", "grans-cardigan"]


def test_a_kill_gives_a_level_and_its_treasure_face_down():
    table = scenario(ann=player(level=5), door="bog-auditor", treasures=LOOT)
    table.ann.kicks_door()
    table.everyone_passes()
    assert (table.ann.level, table.ann.hand) == (6, LOOT)
    assert "saucepan-helmet" not in repr(table.game.events_for(1, table.events))


def test_a_tie_is_a_loss():
    table = scenario(ann=player(level=4), door="bog-auditor")
    table.ann.kicks_door()
    assert table.ann.options(act.Declare) == [act.Declare("run")]


def test_a_warrior_helper_turns_a_tie_into_a_win():
    table = scenario(
        ann=player(level=3), bo=player(level=1, classes=["warrior"]), door="bog-auditor"
    )
    table.ann.kicks_door()
    table.bo.helps()
    table.everyone_passes()
    assert (table.ann.level, table.bo.level) == (4, 1)


def test_both_sums_are_shown_line_by_line():
    ann = player(level=2, races=["elf"], items=["organic-leek"], carried=["saucepan-helmet"])
    table = scenario(ann=ann, bo=player(hand=["its-mum-is-watching"]), door="bog-auditor")
    table.ann.kicks_door()
    table.bo.plays("its-mum-is-watching")
    assert table.fight.lines == (Line(2, None, 0), Line(3, "organic-leek", 0))
    assert table.fight.foes[0].lines == (
        Line(4, "bog-auditor"),
        Line(5, "elf", 0),
        Line(5, "its-mum-is-watching"),
    )
    assert (table.strengths, table.fight.treasures) == ((5, 14), 3)


def test_on_anothers_turn_a_one_shot_is_played_only_from_the_table():
    bo = player(hand=["fourth-coffee"], carried=["party-popper"])
    table = scenario(ann=player(), bo=bo, door="bog-auditor")
    table.ann.kicks_door()
    assert table.bo.can_play("party-popper")
    assert table.bo.why_not("fourth-coffee") == "from_table_only"

    table = scenario(ann=player(), bo=bo, door="bog-auditor", rules="publisher")
    table.ann.kicks_door()
    assert table.bo.can_play("fourth-coffee")


def test_a_fighter_can_neither_lay_down_nor_change_items():
    table = scenario(ann=player(hand=LOOT[:1], carried=LOOT[1:]), door="bog-auditor")
    table.ann.kicks_door()
    assert [table.ann.why_not(card) for card in LOOT] == ["fighting", "fighting"]


def test_two_monsters_give_a_level_each():
    bo = player(hand=["wandering-monster", "skiving-imp"])
    table = scenario(ann=player(level=6), bo=bo, door="bog-auditor")
    table.ann.kicks_door()
    table.bo.plays("wandering-monster")
    table.everyone_passes()
    assert (table.ann.level, len(table.ann.hand)) == (8, 3)


def test_help_is_only_for_one_who_is_losing():
    table = scenario(ann=player(level=5), door="bog-auditor")
    table.ann.kicks_door()
    assert not table.ann.can(act.AskForHelp)
    assert not table.bo.can(act.OfferHelp)


def test_a_counter_offer_binds_with_items_paid_at_once_and_treasure_after_the_kill():
    ann = player(level=3, carried=["party-popper"])
    table = scenario(ann=ann, bo=player(level=2), door="bog-auditor", treasures=LOOT)
    table.ann.kicks_door()
    table.ann.asks_for_help(table.bo)
    table.bo.offers_help(treasures=1, items=["party-popper"], helper_first=True)
    table.ann.accepts()
    assert table.bo.items == ["party-popper"]
    table.everyone_passes()
    assert table.public.pool == tuple(LOOT)
    table.bo.chooses("grans-cardigan")
    assert (table.ann.hand, table.bo.hand) == (["saucepan-helmet"], ["grans-cardigan"])


def test_of_all_who_are_asked_the_first_to_agree_helps():
    table = scenario(door="bog-auditor")
    table.ann.kicks_door()
    table.ann.asks_for_help(treasures=1)
    assert table.waiting_for == table.concerned == [table.bo, table.cy]
    table.cy.accepts()
    assert (table.fight.helper, table.public.offers) == (2, ())


def test_a_fighter_and_an_elf_helper_can_win_together():
    bo = player(level=9, races=["elf"])
    table = scenario(ann=player(level=9), bo=bo, door="claw-machine")
    table.ann.kicks_door()
    table.bo.helps()
    table.everyone_passes()
    assert table.winners == [table.ann, table.bo]


def test_a_packs_monster_and_class_need_no_code():
    pack = """
    [class.bard]
    name.en = "Bard"
    modifiers = [{ strength = 2 }]

    [monster.critic]
    name.en = "Critic"
    level = 3
    modifiers = [{ strength = 4, against = "bard" }]
    """
    table = scenario(ann=player(classes=["bard"]), door="critic", pack=pack)
    table.ann.kicks_door()
    assert table.strengths == (3, 7)
