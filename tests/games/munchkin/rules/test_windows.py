"""Nobody wins by speed, and being asked gives no hand away."""

import pytest

from gamenight.games.munchkin.model import actions as act
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import fighting


def test_a_win_stands_only_when_every_other_player_has_passed():
    table = scenario(ann=player(level=5), door="bog-auditor")
    table.ann.kicks_door()
    table.ann.declares()
    asked = table.prompt_of(table.cy)
    table.bo.passes()
    assert (table.ann.level, table.waiting_for) == (5, [table.cy])
    assert table.prompt_of(table.cy) == asked
    table.cy.passes()
    assert table.ann.level == 6


def test_a_change_of_strength_cancels_the_declaration_and_every_pass():
    table = scenario(
        ann=player(level=8), bo=player(), cy=player(carried=["party-popper"]), door="bog-auditor"
    )
    table.ann.kicks_door()
    table.ann.declares()
    table.bo.passes()
    table.cy.plays("party-popper", side="monsters")
    assert (table.fight.declared, table.waiting_for) == (None, [table.ann])
    table.ann.declares()
    assert table.waiting_for == [table.bo, table.cy]


def test_a_play_that_leaves_the_strengths_alone_keeps_the_declaration_but_asks_again():
    table = scenario(
        ann=player(level=5), bo=player(), cy=player(hand=["sudden-gust"]), door="bog-auditor"
    )
    table.ann.kicks_door()
    table.ann.declares()
    table.bo.passes()
    table.cy.plays("sudden-gust", target=table.ann)
    assert (table.fight.declared, table.waiting_for) == ("win", [table.bo, table.cy])


def test_an_offer_does_not_cancel_the_declaration():
    table = scenario(door="bog-auditor")
    table.ann.kicks_door()
    table.ann.declares()
    asked = table.prompt_of(table.cy)
    table.bo.offers_help(treasures=1)
    assert (table.fight.declared, table.window.bargaining) == ("run", True)
    assert (table.concerned, table.prompt_of(table.cy)) == ([table.ann], asked)


def test_removing_the_last_monster_gets_the_same_window():
    ann, bo = player(hand=["luxury-cruise-for-one"]), player(hand=["wandering-monster", "exam-owl"])
    table = scenario(ann=ann, bo=bo, door="bog-auditor")
    table.ann.kicks_door()
    table.ann.plays("luxury-cruise-for-one")
    assert table.waiting_for == [table.bo, table.cy]
    table.bo.plays("wandering-monster")
    assert (table.strengths, table.fight.treasures) == ((1, 6), 4)


@pytest.mark.parametrize(("level", "concerned"), [(8, 0), (9, 2)])
def test_a_fight_concerns_the_bystanders_only_if_it_would_win_the_game(level, concerned):
    table = scenario(ann=player(level=level), door="bog-auditor")
    table.ann.kicks_door()
    table.ann.declares()
    assert (len(table.concerned), table.window.episode) == (concerned, 1)


def test_a_winning_card_is_announced_and_can_be_foiled():
    table = scenario(ann=player(level=9, hand=["failed-upward"]), bo=player(hand=["slept-funny"]))
    table.ann.plays("failed-upward")
    assert table.concerned == [table.bo, table.cy]
    table.bo.plays("slept-funny", target=table.ann)
    table.everyone_passes()
    assert (table.ann.level, table.winners) == (9, [])


def test_a_winning_sale_is_announced_and_falls_through_if_an_item_is_lost():
    ann = player(level=9, items=["earthed-wellies", "battle-toupee"])
    table = scenario(ann=ann, bo=player(hand=["sudden-gust"]))
    table.ann.sells("earthed-wellies", "battle-toupee")
    table.bo.plays("sudden-gust", target=table.ann)
    table.everyone_passes()
    assert (table.ann.level, table.ann.items) == (9, ["earthed-wellies"])


def test_an_unopposed_sale_wins_unless_the_last_level_needs_a_kill():
    ann = player(level=9, hand=["luxury-cruise-for-one", "failed-upward"])
    table = scenario(ann=ann)
    table.ann.sells("luxury-cruise-for-one")
    table.everyone_passes()
    assert table.winners == [table.ann]

    table = scenario(ann=ann, rules="publisher")
    assert not table.ann.can(act.BeginSale)
    assert not table.ann.can_play("failed-upward", target=None)


@pytest.mark.parametrize("held", ["pinch-of-salt", "saucepan-helmet"])
def test_a_cursed_player_is_asked_whether_or_not_they_hold_the_answer(held):
    table = scenario(ann=player(hand=[held]), door="slept-funny")
    table.ann.kicks_door()
    assert (table.public.waiting.kind, table.concerned) == ("curse", [table.ann])


def test_nobody_is_asked_when_every_answer_is_in_plain_sight():
    ann = player(hand=["saucepan-helmet"])
    table = scenario(ann=ann, door="slept-funny", discards=["pinch-of-salt"] * 2)
    table.ann.kicks_door()
    assert table.public.waiting.kind == "trouble"


def test_a_curse_can_be_answered_and_nothing_else_cuts_in():
    table = scenario(
        ann=player(level=3, hand=["pinch-of-salt"], races=["elf"]), door="family-tree-pruned"
    )
    table.ann.kicks_door()
    assert not table.ann.can(act.Renounce)
    table.ann.plays("pinch-of-salt")
    assert (table.ann.races, table.discards) == (("elf",), ["family-tree-pruned", "pinch-of-salt"])


def test_a_trade_in_the_making_survives_a_standing_pass():
    table = scenario(ann=player(), bo=player(items=["saucepan-helmet"]), door="dust-bunny")
    table.bo.does(act.BeginTrade)
    table.bo.does(act.PickPartner, target=table.cy)
    table.bo.picks("saucepan-helmet")
    table.ann.kicks_door()
    table.everyone_passes()
    table.bo.does(act.Confirm)
    assert table.cy.can(act.Accept)


def test_a_pass_sent_before_a_plus_ten_does_not_count():
    ann = player(level=9, items=["battle-toupee"])
    cy = player(hand=["second-phase"])
    table = fighting("dust-bunny", ann=ann, bo=player(), cy=cy, di=player())
    table.ann.declares()
    table.di.passes()
    on_its_way = table.prompt_of(table.bo)
    table.cy.plays("second-phase")
    table.ann.declares()
    assert table.bo.can(act.Pass)
    assert table.prompt_of(table.bo) != on_its_way
    assert (table.waiting_for, table.winners) == ([table.bo, table.cy, table.di], [])


def test_a_prompt_changes_with_the_fight_even_if_the_same_players_are_still_asked():
    table = fighting("dust-bunny", ann=player(level=9), cy=player(hand=["sudden-gust"]))
    table.ann.declares()
    on_its_way = table.prompt_of(table.bo)
    table.cy.plays("sudden-gust", target=table.ann)
    assert table.waiting_for == [table.bo, table.cy]
    assert table.prompt_of(table.bo) != on_its_way


def test_a_double_tap_does_not_answer_the_next_question():
    table = fighting("dust-bunny", ann=player(level=2))
    table.ann.declares()
    answered = table.prompt_of(table.bo)
    table.everyone_passes()
    table.ann.ends_turn()
    assert table.bo.can(act.Pass)
    assert table.prompt_of(table.bo) != answered


def test_nobody_wins_by_speed():
    table = fighting("dust-bunny", ann=player(level=9), cy=player(hand=["second-phase"]))
    table.ann.declares()
    assert table.game.legal_actions(table.ann.seat) == []
    table.bo.passes()
    assert table.winners == []
    table.cy.plays("second-phase")
    assert table.ann.options(act.Declare) == [act.Declare("run")]


def test_a_run_too_stands_only_when_all_have_passed_and_a_helper_cancels_it():
    table = fighting("bog-auditor", cy=player(level=4))
    table.ann.declares()
    table.bo.passes()
    table.cy.offers_help()
    table.ann.accepts()
    assert table.ann.options(act.Declare) == [act.Declare("win")]


def test_one_who_passed_on_an_announced_win_is_asked_again_after_any_play():
    ann = player(level=9, hand=["took-the-credit"])
    table = scenario(ann=ann, bo=player(level=2), cy=player(hand=["sudden-gust"]))
    table.ann.plays("took-the-credit")
    table.bo.passes()
    table.cy.plays("sudden-gust", target=table.ann)
    assert (table.waiting_for, table.winners) == ([table.bo, table.cy], [])
    table.everyone_passes()
    assert table.winners == [table.ann]


def test_any_time_does_not_cut_into_another_cards_resolution():
    ann = player(items=["saucepan-helmet", "grans-cardigan"])
    table = scenario(ann=ann, bo=player(races=["elf"], hand=["slept-funny"]), door="down-the-sofa")
    table.ann.kicks_door()
    assert (table.waiting_for, table.game.legal_actions(table.bo.seat)) == ([table.ann], [])


@pytest.mark.parametrize("rules", ["standard", "publisher"])
@pytest.mark.parametrize(
    ("door", "face"),
    [("slept-funny", 1), ("zombie-barber", 1), ("zombie-barber", 6), ("foreman-beaver", 1)],
)
def test_who_is_asked_is_the_same_whether_or_not_anyone_holds_an_answer(rules, door, face):
    def asked(anns, bos):
        setting = {"ann": player(hand=anns), "bo": player(hand=bos), "rules": rules}
        table, questions = scenario(door=door, rolls=[face], **setting), []
        table.ann.kicks_door()
        while table.public.waiting.kind not in ("trouble", "end"):
            questions.append((table.public.waiting, table.game.waiting_for, table.window))
            table.waiting_for[0].does((act.Pass, act.Declare, act.RunFrom))
        return questions

    answers = asked(
        ["pinch-of-salt", "handy-trapdoor", "caretakers-mop"], ["forgot-your-keys", "waiting-moped"]
    )
    duds = asked(["war-pig", "spare-key", "childs-ticket"], ["free-piano", "park-bench"])
    assert answers == duds != []


def test_a_yes_sent_before_the_helper_disarmed_does_not_count():
    table = fighting("exam-owl", bo=player(level=3, items=["park-bench"]))
    table.bo.offers_help(treasures=2)
    on_its_way, bystanders = table.prompt_of(table.ann), table.prompt_of(table.cy)
    table.bo.unequips("park-bench")
    assert table.prompt_of(table.ann) != on_its_way
    assert table.prompt_of(table.cy) == bystanders


def test_a_curse_sent_before_the_would_be_winner_changed_gear_does_not_count():
    ann = player(level=9, items=["earthed-wellies", "battle-toupee"])
    table = scenario(ann=ann, bo=player(hand=["sudden-gust"]), cy=player(items=["park-bench"]))
    table.ann.sells("earthed-wellies", "battle-toupee")
    on_its_way = table.prompt_of(table.bo)
    table.cy.unequips("park-bench")
    assert table.prompt_of(table.bo) == on_its_way
    table.ann.unequips("battle-toupee")
    assert table.prompt_of(table.bo) != on_its_way


def test_a_win_announced_during_set_up_is_a_question_like_any_other():
    ann, bo = player(level=3, hand=["failed-upward"]), player(hand=["ticked-the-wrong-box"])
    table = scenario(ann=ann, bo=bo, cy=player(sex=None), options={"winning_level": 4}, set_up=True)
    table.ann.plays("failed-upward")
    on_its_way = table.prompt_of(table.cy)
    table.bo.plays("ticked-the-wrong-box", target=table.cy)
    assert table.prompt_of(table.cy) != on_its_way
    assert table.cy.sex is None


_PRYING_CARDS = """
[curse.pickpocket]
name = { en = "Pickpocket" }
effects = [{ lose = { what = "item", zone = "hand" } }]

[curse.jumble-sale]
name = { en = "Jumble Sale" }
effects = [{ rivals_take = { what = "item", zone = "hand" }, by = "neighbours", optional = true }]

[monster.doorman]
name = { en = "Doorman" }
level = 9
treasures = 1
powers = [{ when = "meeting", cost = { discard = { what = "race", zone = "hand" } } }]

[class.acrobat]
name = { en = "Acrobat" }

[[class.acrobat.powers]]
when = "failed_run"
cost = { discard = { tag = "stick", zone = "anywhere" } }
effects = ["reroll"]

[class.fence]
name = { en = "Fence" }

[[class.fence.powers]]
when = "calm"
limit = 1
effects = [{ steal = { what = "item", zone = "hand" } }]
"""


@pytest.mark.parametrize(
    ("door", "one_hand", "another"),
    [
        ("pickpocket", ["war-pig", "spare-key"], ["war-pig", "failed-upward"]),
        ("jumble-sale", ["war-pig"], ["failed-upward"]),
        ("doorman", ["elf"], ["thief"]),
        ("exam-owl", ["caretakers-mop"], ["war-pig"]),
    ],
)
def test_a_packs_card_that_looks_into_a_hand_asks_whatever_it_holds(door, one_hand, another):
    def asked(hand):
        ann = player(classes=["acrobat"], hand=hand)
        answers = ["handy-trapdoor", "bumped-table", *["headhunters-letter", "pinch-of-salt"] * 2]
        table = scenario(ann=ann, door=door, discards=answers, rolls=[1], pack=_PRYING_CARDS)
        table.ann.kicks_door()
        while table.public.waiting.kind in ("fight", "declared_run", "run"):
            table.waiting_for[0].does((act.Pass, act.Declare, act.RunFrom))
        return table.public.waiting, table.game.waiting_for

    assert asked(one_hand) == asked(another)


@pytest.mark.parametrize(("held", "stolen"), [("war-pig", ["war-pig"]), ("failed-upward", [])])
def test_a_packs_theft_from_a_hand_may_be_tried_whatever_it_holds(held, stolen):
    table = scenario(ann=player(classes=["fence"]), bo=player(hand=[held]), pack=_PRYING_CARDS)
    table.ann.uses("fence", target=table.bo)
    assert table.ann.hand == stolen


def test_a_blind_take_from_a_hand_with_nothing_that_fits_gets_nothing():
    table = scenario(ann=player(hand=["elf"]), door="jumble-sale", pack=_PRYING_CARDS)
    table.ann.kicks_door()
    table.bo.does(act.TakeBlind)
    assert (table.ann.hand, table.waiting_for) == (["elf"], [table.cy])
