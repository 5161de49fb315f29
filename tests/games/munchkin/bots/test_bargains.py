"""How `casual` buys and sells help, and answers trades."""

from gamenight.games.munchkin.common import Offer
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model import events as ev
from tests.games.munchkin.bots.advice import advice, follows
from tests.games.munchkin.scenario import player, scenario


def losing(ann=None, **others):
    """Against strength 10, with three treasures."""
    table = scenario(ann=ann or player(level=5), **others, door="cyclops-next-door")
    table.ann.kicks_door()
    return table


def test_it_asks_only_one_who_is_strong_enough_and_keeps_the_larger_share():
    table = losing(bo=player(level=2), cy=player(level=6))
    assert follows(table.ann) == "ask-help"
    assert table.public.offers == (Offer("help", 0, 2, treasures=1),)


def test_it_asks_nobody_twice_and_gives_up_after_two_refusals():
    table = losing(bo=player(level=6), cy=player(level=6), di=player(level=6))
    while follows(table.ann) == "ask-help":
        table.waiting_for[0].passes()
    assert len({made.offer.target for made in table.happened(ev.OfferMade)}) == 2
    assert len(table.happened(ev.OfferMade)) == 2


def test_it_helps_for_a_fair_share():
    table = losing(bo=player(level=6))
    table.ann.asks_for_help(table.bo, treasures=2)
    assert advice(table.bo) == (act.Accept(0), "help-for-pay")


def test_it_answers_a_mean_offer_with_its_price_once():
    table = losing(bo=player(level=6))
    table.ann.asks_for_help(table.bo, treasures=0)
    assert follows(table.bo) == "haggle"
    assert table.public.offers == (Offer("help", 1, 0, treasures=2),)
    table.ann.asks_for_help(table.bo, treasures=1)
    assert advice(table.bo) == (act.Pass(), "too-little-pay")


def test_as_the_fighter_it_counters_a_greedy_offer_and_then_takes_what_it_can_get():
    table = losing(bo=player(level=6))
    table.bo.offers_help(treasures=3)
    assert follows(table.ann) == "haggle"
    table.bo.offers_help(treasures=2)
    assert follows(table.ann) == "accept-help"


def test_it_offers_help_once_to_a_fighter_who_would_run():
    table = losing(bo=player(level=6))
    table.ann.declares()
    assert follows(table.bo) == "offer-help"
    table.ann.passes()
    assert advice(table.bo)[0] == act.Pass()


def test_it_does_not_join_a_lost_cause():
    table = losing(bo=player(level=2))
    table.ann.asks_for_help(table.bo, treasures=3)
    assert advice(table.bo) == (act.Pass(), "too-weak-to-help")


def test_no_price_makes_it_hand_over_the_game():
    table = losing(ann=player(level=9), bo=player(level=6))
    table.ann.asks_for_help(table.bo, treasures=3)
    assert advice(table.bo) == (act.Pass(), "never-help-winner")


def test_an_elf_helps_for_nothing_to_win():
    table = losing(ann=player(level=9), bo=player(level=9, races=["elf"]))
    table.ann.asks_for_help(table.bo)
    assert advice(table.bo) == (act.Accept(0), "help-to-win")


def test_it_will_not_let_an_elf_help_itself_to_the_game():
    table = losing(bo=player(level=9, races=["elf"]))
    table.bo.offers_help()
    assert advice(table.ann)[0] == act.Pass()


def traded(gives, takes, level=1):
    ann = player(level=level, carried=gives)
    table = scenario(ann=ann, bo=player(classes=["thief"], items=takes))
    table.ann.offers(table.bo, gives, takes)
    return advice(table.bo)[1]


def test_it_answers_a_trade_by_what_the_items_are_worth_to_it():
    assert traded(["spare-key"], ["lucky-underpants"]) == "good-trade"
    assert traded(["collection-plate"], ["lucky-underpants"]) == "bad-trade"
    assert traded(["collection-plate"], []) == "good-trade"
    assert traded(["spare-key"], ["lucky-underpants"], level=9) == "no-trade-with-winner"


def test_it_drops_a_trade_that_a_person_left_half_built():
    table = scenario(ann=player(items=["dads-remote"]))
    table.ann.does(act.BeginTrade)
    assert advice(table.ann) == (act.Cancel(), "start-over")
