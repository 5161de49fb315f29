"""Strength, winning, and help."""

from gamenight.games.munchkin.common import Line
from gamenight.games.munchkin.model import actions as act
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import fighting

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


def test_a_counter_offer_binds_with_items_and_treasure_paid_after_the_kill():
    ann = player(level=3, carried=["party-popper"])
    table = scenario(ann=ann, bo=player(level=2), door="bog-auditor", treasures=LOOT)
    table.ann.kicks_door()
    table.ann.asks_for_help(table.bo)
    table.bo.offers_help(treasures=1, items=["party-popper"], helper_first=True)
    table.ann.accepts()
    assert table.bo.items == []
    table.everyone_passes()
    assert table.bo.items == ["party-popper"]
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


def test_a_bonus_against_a_race_counts_once_if_either_fighter_has_it():
    dwarf, halfling = player(races=["dwarf"]), player(races=["halfling"])
    for ann, bo in [(player(), dwarf), (dwarf, dwarf), (dwarf, halfling)]:
        table = fighting("claw-machine", ann=ann, bo=bo)
        table.bo.helps()
        assert table.strengths == (2, 15)


def test_one_monsters_special_rule_governs_the_whole_fight():
    ann = player(level=5, items=["battle-toupee"], hand=["wandering-monster", "bathhouse-troll"])
    table = fighting("bog-auditor", ann=ann)
    table.ann.plays("wandering-monster")
    assert table.strengths == (5, 12)


def test_there_is_one_helper_at_most_who_cannot_leave():
    table = fighting("claw-machine")
    table.bo.helps()
    assert not table.ann.can(act.AskForHelp)
    assert not table.cy.can(act.OfferHelp)
    assert table.game.legal_actions(table.bo.seat) == []


def test_both_must_agree_to_help():
    table = fighting("exam-owl")
    table.bo.offers_help()
    table.ann.passes()
    table.ann.asks_for_help(table.cy)
    table.cy.passes()
    assert (table.fight.helper, table.public.offers) == (None, ())


def test_an_offer_of_help_lapses_once_the_fighter_is_winning():
    table = fighting("bog-auditor", ann=player(hand=["training-montage"]))
    table.bo.offers_help(treasures=2)
    table.ann.plays("training-montage", side="players")
    assert not table.ann.can(act.Accept)


def test_with_a_helper_the_treasure_is_face_up_and_the_fighter_may_pick_first():
    table = fighting("bog-auditor", ann=player(level=4), treasures=LOOT)
    table.bo.helps(treasures=1)
    table.everyone_passes()
    assert (table.public.pool, table.waiting_for) == (tuple(LOOT), [table.ann])
    table.ann.chooses("grans-cardigan")
    assert (table.bo.hand, table.bo.level) == (["saucepan-helmet"], 1)


def test_a_deal_is_paid_as_far_as_there_is_treasure():
    table = fighting("bog-auditor", cy=player(hand=["down-with-a-cold"]))
    table.bo.helps(treasures=2)
    table.cy.plays("down-with-a-cold")
    table.everyone_passes()
    assert (len(table.ann.hand), len(table.bo.hand)) == (0, 1)


def test_with_several_monsters_you_beat_all_or_run_from_all():
    bo = player(hand=["wandering-monster", "exam-owl"])
    table = fighting("skiving-imp", ann=player(level=3), bo=bo, rolls=[6, 6])
    table.bo.plays("wandering-monster")
    table.everyone_passes()
    table.ann.runs_from("exam-owl")
    assert (table.fight, table.ann.level, table.ann.hand) == (None, 3, [])


def test_the_treasure_of_a_removed_monster_is_lost_by_running_from_another():
    bo = player(hand=["wandering-monster", "exam-owl"], carried=["luxury-cruise-for-one"])
    table = fighting("bog-auditor", bo=bo, rolls=[6])
    table.bo.plays("wandering-monster")
    table.bo.plays("luxury-cruise-for-one", monster="bog-auditor")
    table.everyone_passes()
    assert (table.fight, table.ann.hand) == (None, [])


def test_nothing_is_played_between_a_kill_and_its_level():
    table = fighting("dust-bunny", ann=player(level=9), bo=player(hand=["slept-funny"]))
    table.window_closes()
    assert (table.winners, table.game.legal_actions(1)) == ([table.ann], [])


def test_a_kill_worth_two_levels_stops_at_the_winning_one():
    ann = player(level=9, items=["battle-toupee", "yoga-trousers", "hi-vis-sash"])
    table = fighting("bargain-stampede", ann=ann)
    table.everyone_passes()
    assert (table.ann.level, table.winners) == (10, [table.ann])


def test_cards_played_into_a_fight_are_in_no_pile_until_it_ends():
    table = fighting("bog-auditor", ann=player(hand=["training-montage"]))
    table.ann.plays("training-montage", side="players")
    assert table.discards == []
    table.everyone_passes()
    assert table.discards == ["bog-auditor", "training-montage"]


def test_a_helper_may_lay_down_their_share_at_once():
    table = fighting("bog-auditor", "elf", ann=player(level=4), treasures=LOOT)
    table.bo.helps(treasures=2)
    table.everyone_passes()
    table.bo.lays_down("saucepan-helmet")
    assert (table.bo.equipped, table.public.turn) == (["saucepan-helmet"], 0)
