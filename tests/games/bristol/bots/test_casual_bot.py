import pytest

import gamenight
from gamenight.engine import RandomBot
from gamenight.games.bristol.bots.casual import CasualBot
from gamenight.games.bristol.model import actions as act
from gamenight.games.bristol.model.events import Outbreak
from tests.games.bristol.scenario import apples, pawn, plagued, rats, scenario


def wins_by_entry(rules, games, players=6):
    """Entry 0 is the casual bot and the rest are random. They rotate through the seats."""
    wins = [0] * players
    for seed in range(games):
        game = gamenight.new_game("bristol", players, seed, rules)
        bots = [RandomBot(seat, seed * players + seat) for seat in range(players)]
        casual = bots[seed % players] = CasualBot(seed % players, seed)
        events = game.opening_events
        while not game.is_over:
            casual.observe(game.events_for(casual.seat, events))
            seat = game.waiting_for[0]
            events = game.apply(seat, bots[seat].choose(game.view(seat), game.legal_actions(seat)))
        for winner in game.winners:
            wins[(winner - casual.seat) % players] += 1
    return wins


def choices(player, outbreaks_among=()):
    """What the bot would do in this player's place, whatever its seed."""
    game, chosen = player.table.game, set()
    for seed in range(20):
        bot = CasualBot(player.seat, seed)
        for riders in outbreaks_among:
            bot.observe([Outbreak("white", tuple(rider.seat for rider in riders), pile=0)])
        chosen.add(bot.choose(game.view(player.seat), game.legal_actions(player.seat)))
    return chosen


@pytest.mark.parametrize("rules", ["standard", "publisher"])
def test_it_wins_half_as_often_again_as_random_players(rules):
    casual, *others = wins_by_entry(rules, games=240)
    assert casual >= 1.5 * sum(others) / len(others) > 0


def test_healthy_it_dashes_onto_a_leading_cart_that_looks_clean():
    table = scenario("ann bo | cy | di", spaces=(12, 6, 5))
    table.play_to("cy")
    assert choices(table.cy) == {act.Dash()}


def test_healthy_it_keeps_off_a_leading_cart_that_has_had_outbreak_after_outbreak():
    table = scenario("ann bo | cy | di", spaces=(12, 10, 5))
    table.play_to("cy")
    assert choices(table.cy) == {act.Dash()}
    assert act.Dash() not in choices(table.cy, outbreaks_among=[(table.ann, table.bo)] * 4)


def test_healthy_it_pushes_a_suspect_off_its_cart():
    table = scenario("ann bo | cy | di", spaces=(12, 6, 5))
    assert choices(table.ann, outbreaks_among=[(table.bo,)] * 3) == {act.Push(table.bo.seat)}


def test_healthy_it_rerolls_the_rats_of_its_own_outbreak():
    dice = rats("white", 2) + apples("white", 2) + apples("red") + apples("purple")
    table = scenario("ann bo cy | di ed flo | gus hal ivy", spaces=(12, 6, 5), dice=dice)
    for reroll in choices(table.ann):
        assert isinstance(reroll, act.Reroll)
        assert {0, 1} & set(reroll.dice)


def test_healthy_it_whips_a_push_off_the_winning_cart():
    table = scenario("ann bo | cy | di", spaces=(13, 6, 5), bo=pawn(remedies="emerald-whip"))
    table.ann.pushes(table.bo)
    assert choices(table.bo) == {act.UseWhip("emerald-whip")}


def test_healthy_it_keeps_the_mildest_symptoms_of_a_pomander():
    table = scenario("ann bo | cy | di", ann=pawn(2, 3, remedies="pomander"), symptom_deck=[4, 1])
    table.ann.draws()
    table.ann.uses_pomander()
    assert choices(table.ann) == {act.KeepSymptoms((1, 2))}


def test_plagued_it_boards_a_clean_leading_cart_just_as_a_healthy_rider_would():
    table = scenario("ann bo | cy | di ed", spaces=(13, 6, 5), cy=plagued())
    table.play_to("cy")
    assert choices(table.cy) == {act.Dash()}


def test_plagued_it_does_not_give_itself_away_by_leaving_the_leading_cart():
    table = scenario("ann bo | cy di | ed flo", spaces=(13, 6, 5), ann=plagued())
    assert act.Push(table.ann.seat) not in choices(table.ann)


def test_plagued_it_leaves_a_rivals_outbreak_standing():
    dice = rats("red", 2) + apples("white", 2) + apples("purple", 2)
    table = scenario("ann | bo cy di | ed flo gus", spaces=(9, 8, 7), dice=dice, ann=plagued())
    for action in choices(table.ann):
        assert not {0, 1} & set(getattr(action, "dice", ()))


def test_plagued_it_hides_buboes_on_the_cleanest_rival():
    table = scenario("ann bo | cy di | ed flo", ann=plagued("leeches"), symptom_deck=[1, 4])
    table.ann.draws()
    table.ann.uses_leeches()
    placed = choices(table.ann, outbreaks_among=[(table.cy, table.di)])
    assert placed == {act.PlaceSymptom(4, "purple")}
