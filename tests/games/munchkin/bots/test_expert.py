"""What `expert` does that `casual` does not."""

import pickle

from gamenight.games.munchkin.bots.expert import ExpertBot
from gamenight.games.munchkin.common import Offer
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model import events as ev
from tests.games.munchkin.bots.advice import advice, follows, follows_until
from tests.games.munchkin.scenario import player, scenario


def test_it_makes_a_safe_fight_pay_more():
    table = scenario(ann=player(level=7, hand=["its-mum-is-watching"]), door="skiving-imp")
    table.ann.kicks_door()
    assert follows_until(table.ann, "declare-win", ExpertBot) == ["raise-stakes"]
    assert (table.fight.winning, table.fight.treasures) == (True, 2)


def test_it_picks_a_fight_that_it_can_win_only_with_hired_help():
    table = scenario(
        ann=player(level=5, hand=["claw-machine"]), bo=player(level=8), door="half-breed"
    )
    table.ann.kicks_door()
    assert advice(table.ann, ExpertBot) == (act.LookForTrouble("claw-machine"), "trouble-with-help")
    assert advice(table.ann)[0] == act.LootRoom()


def test_it_seeks_a_monster_out_to_send_it_away_and_keep_its_treasure():
    table = scenario(ann=player(hand=["walking-volcano", "headhunters-letter"]), door="half-breed")
    table.ann.kicks_door()
    assert follows(table.ann, ExpertBot) == "trouble-for-treasure"
    assert follows(table.ann, ExpertBot) == "remove-monster"


def test_it_asks_for_every_treasure_only_when_nobody_else_could_help():
    for others_level, price in [(1, 3), (6, 2)]:
        cy = player(level=others_level)
        table = scenario(ann=player(level=5), bo=player(level=6), cy=cy, door="cyclops-next-door")
        table.ann.kicks_door()
        table.ann.declares()
        follows(table.bo, ExpertBot)
        assert table.public.offers == (Offer("help", 1, 0, treasures=price),)


def trading_table():
    bo = player(classes=["thief"], items=["mums-slippers"], carried=["organic-leek"])
    return scenario(ann=player(hand=["staff-lanyard"]), bo=bo)


def test_it_offers_a_trade_that_suits_both():
    table = trading_table()
    assert [follows(table.ann, ExpertBot) for _ in range(2)] == ["show-wares", "propose-trade"]
    assert follows(table.bo) == "good-trade"
    assert "mums-slippers" in table.ann.items


def test_it_does_not_press_a_trade_that_was_refused():
    table = trading_table()
    while not table.public.offers:
        follows(table.ann, ExpertBot)
    table.bo.passes()
    assert follows_until(table.ann, "kick-door", ExpertBot) == []
    assert len(table.happened(ev.OfferMade)) == 1


def test_it_stops_a_kill_whose_treasure_would_probably_buy_the_win():
    ann = player(level=8, items=["patio-parasol"])
    table = scenario(ann=ann, bo=player(hand=["its-mum-is-watching"]), door="cyclops-next-door")
    table.ann.kicks_door()
    table.ann.declares()
    assert advice(table.bo, ExpertBot)[1] == "stop-winner"
    assert advice(table.bo)[1] == "save-cards"


def test_it_counts_on_a_card_that_it_saw_a_rival_take_when_weighing_the_last_fight():
    def chance(anns_door):
        bo = player(level=9, items=["patio-parasol"], hand=["demolition-mole"])
        table = scenario(ann=player(), bo=bo, door=anns_door, rules="publisher")
        table.ann.kicks_door()
        bot = ExpertBot(table.bo.seat, 0)
        bot.observe(table.game.events_for(table.bo.seat, table.events))
        at = bot._evaluator(table.game.view(table.bo.seat), ())
        return at.ahead.chance_to_hold("demolition-mole", lead=3)

    assert chance("its-mum-is-watching") == 0
    assert chance("elf") == 1


def test_it_stays_small_enough_to_send_to_another_process():
    table = scenario(door="fire-drill")
    table.ann.kicks_door()
    bot = ExpertBot(1, 0)
    bot.observe(table.game.events_for(1, table.events))
    assert len(pickle.dumps(bot)) < 10_000
