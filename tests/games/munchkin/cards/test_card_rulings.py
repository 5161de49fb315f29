"""The publisher's rulings on single cards and powers. They hold under every rule set."""

import pytest

from gamenight.games.munchkin.model import actions as act
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import caught_by, fighting, ran_from

pytestmark = pytest.mark.parametrize("rules", ["standard", "publisher"])


# Paying for a power


@pytest.mark.parametrize("role", ["warrior", "cleric", "thief"])
def test_a_class_does_not_pay_for_its_own_power(rules, role):
    payer = player(classes=[role], races=["elf"], hand=["slept-funny"])
    table = fighting("zombie-barber", bo=payer, rules=rules)
    table.bo.helps()
    table.bo.uses(role)
    picks = table.bo.options((act.Pick, act.Choose))
    assert {pick.card for pick in picks} == {"elf", "slept-funny"}


@pytest.mark.parametrize("role", [{"races": ["halfling"]}, {"classes": ["wizard"]}])
def test_a_runner_with_nothing_but_the_role_cannot_mend_the_roll_and_is_not_asked(rules, role):
    table = fighting("zombie-barber", ann=player(level=3, **role), rolls=[4], rules=rules)
    table.window_closes()
    assert (table.fight, table.ann.level) == (None, 1)


def test_a_second_warrior_card_in_the_hand_may_pay(rules):
    table = fighting("bog-auditor", ann=player(classes=["warrior"], hand=["warrior"]), rules=rules)
    table.ann.uses("warrior")
    assert table.ann.options(act.Pick) == [act.Pick("warrior", "hand")]


# Levels lost whether or not you escape


@pytest.mark.parametrize("face", [1, 6])
def test_the_landlord_takes_two_levels_whether_or_not_it_catches_you(rules, face):
    assert ran_from("lich-landlord", face, ann=player(level=6), rules=rules).ann.level == 4


def test_the_ghost_takes_its_level_on_top_of_its_bad_stuff(rules):
    assert caught_by("long-goodbye-ghost", ann=player(level=6), rules=rules).ann.level == 3


def test_one_who_escapes_and_is_dragged_back_and_caught_loses_them_once(rules):
    bo = player(carried=["forgot-your-keys"])
    table = fighting("lich-landlord", ann=player(level=6), bo=bo, rolls=[6, 1], rules=rules)
    while table.public.waiting.kind != "escape":
        table.window_closes()
    table.bo.plays("forgot-your-keys")
    table.everyone_passes()
    assert (table.fight, table.ann.level) == (None, 4)


# Items for humans


@pytest.mark.parametrize("item", ["battle-toupee", "patio-parasol"])
def test_a_half_breed_cannot_use_an_item_for_humans(rules, item):
    table = scenario(ann=player(races=["elf"], mixes=["half-breed"], hand=[item]), rules=rules)
    table.ann.lays_down(item)
    assert (table.ann.strength, table.ann.why_not(item)) == (1, "cannot_use")


# The follower's item


def with_fan(rules, carrying, **ann):
    ann = player(boons=["number-one-fan"], **ann)
    table = scenario(ann=ann, door="bog-auditor", rules=rules)
    table.ann.attaches("number-one-fan", carrying)
    return table


def test_the_fans_item_may_be_exchanged_and_the_old_one_is_under_its_limits_again(rules):
    table = with_fan(rules, "spare-key", carried=["spare-key"], hand=["marshmallow-wand"])
    table.ann.attaches("number-one-fan", "marshmallow-wand")
    assert (table.ann.equipped, table.ann.strength) == (["marshmallow-wand"], 1 + 1 + 5)
    assert table.ann.why_not("spare-key") == "cannot_use"


def test_an_item_that_the_fan_puts_down_stays_equipped_if_it_fits(rules):
    table = with_fan(rules, "saucepan-helmet", carried=["saucepan-helmet", "spare-key"])
    table.ann.attaches("number-one-fan", "spare-key")
    assert table.ann.equipped == ["saucepan-helmet", "spare-key"]


def test_the_fan_puts_down_a_big_item_only_if_you_can_then_carry_it(rules):
    table = with_fan(rules, "war-pig", items=["park-bench"], hand=["war-pig", "spare-key"])
    assert [swap.other for swap in table.ann.options(act.Attach)] == ["park-bench"]


def test_the_fans_item_is_not_exchanged_in_combat(rules):
    table = with_fan(rules, "spare-key", carried=["spare-key", "marshmallow-wand"])
    table.ann.kicks_door()
    assert not table.ann.can(act.Attach)


def test_exchanging_the_fans_item_cannot_stall_the_game(rules):
    table = with_fan(rules, "spare-key", carried=["spare-key", "marshmallow-wand"])
    for _ in range(table.ann.private.refits_left):
        table.ann.does(act.Attach)
    assert (table.ann.can(act.Attach), table.ann.why_not("number-one-fan")) == (False, "refits")


# Skip-Fishing Rod


def test_the_rod_fishes_a_card_out_in_a_fight_and_it_can_be_played_there(rules):
    ann = player(carried=["skip-fishing-rod"])
    table = fighting("bog-auditor", ann=ann, discards=["training-montage", "elf"], rules=rules)
    table.ann.plays("skip-fishing-rod")
    table.ann.chooses("training-montage")
    table.ann.plays("training-montage", side="players")
    assert table.strengths == (6, 4)


def test_in_anothers_fight_the_rod_is_played_like_any_one_shot(rules):
    for where, may in [("carried", True), ("hand", rules == "publisher")]:
        bo = player(**{where: ["skip-fishing-rod"]})
        table = scenario(bo=bo, door="bog-auditor", discards=["elf"], rules=rules)
        assert not table.bo.can_play("skip-fishing-rod")
        table.ann.kicks_door()
        assert table.bo.can_play("skip-fishing-rod") == may
        assert table.bo.why_not("skip-fishing-rod") == (None if may else "from_table_only")


# Just Borrowing It


def borrowing(rules, item="career-tow-rope", ann=(), bo=5, monster="bog-auditor", **setting):
    ann = player(**{"hand": ["just-borrowing-it"], **dict(ann)})
    bo, cy = player(level=bo), player(items=[item])
    return fighting(monster, ann=ann, bo=bo, cy=cy, rules=rules, **setting)


def test_the_tow_rope_may_be_borrowed_if_forced_help_would_win(rules):
    table = borrowing(rules)
    table.ann.plays("just-borrowing-it", other="career-tow-rope")
    table.ann.uses("career-tow-rope", target=table.bo)
    table.everyone_passes()
    assert (table.ann.level, table.ann.equipped) == (2, ["career-tow-rope"])


@pytest.mark.parametrize(
    "setting",
    [
        {"bo": 3},
        {"ann": {"classes": ["cleric"]}},
        {"bo": 9, "monster": "interview-minotaur"},
        {"ann": {"level": 8}, "bo": 9, "monster": "lich-landlord"},
    ],
    ids=["help too weak", "rope barred", "no helper allowed", "for the winning level"],
)
def test_the_tow_rope_may_not_be_borrowed_if_it_would_not_win(rules, setting):
    assert borrowing(rules, **setting).ann.why_not("just-borrowing-it") == "no_target"


@pytest.mark.parametrize(
    ("power", "wins"),
    [
        ("effects = [{ boost = 4 }], limit = 1", True),
        ("effects = [{ boost = 3 }], limit = 1", False),
        ('effects = [{ enhance = -4 }], cost = { discard = "this" }', True),
        ('effects = [{ remove_monster = "stays" }], limit = 1', True),
        ('effects = [{ boost = 4 }], limit = 1, facing = "undead"', False),
        ('effects = [{ boost = 4 }], cost = { discard = { what = "card", zone = "hand" } }', False),
    ],
)
def test_any_item_may_be_borrowed_whose_power_would_win(rules, power, wins):
    pack = f"""
    [item.gadget]
    name = {{ en = "Gadget" }}
    gold = 0
    powers = [{{ when = "own_fight", {power} }}]
    """
    assert borrowing(rules, "gadget", pack=pack).ann.can_play("just-borrowing-it") == wins


# Doubling


def test_each_further_doubling_adds_the_undoubled_strength(rules):
    pack = """
    [one_shot.second-wind]
    name = { en = "Second Wind" }
    gold = 0
    when = "own_fight"
    effects = ["double_strength"]
    """
    ann = player(level=3, hand=["deadline-panic", "second-wind", "party-popper"])
    table = fighting("claw-machine", ann=ann, pack=pack, rules=rules)
    table.ann.plays("deadline-panic")
    table.ann.plays("second-wind")
    assert table.strengths == (9, 12)
    table.ann.plays("party-popper", side="players")
    assert table.strengths == (15, 12)
