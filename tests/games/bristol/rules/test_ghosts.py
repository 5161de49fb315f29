import pytest

from gamenight.games.bristol.model import actions as act
from gamenight.games.bristol.model import events as ev
from tests.games.bristol.scenario import ALL_DICE, apples, pawn, plagued, rats, scenario


def haunted(seating, lands, **layout):
    """Three players idle, then the ghost's die lands. Ann must be in front of the race."""
    table = scenario(seating, **layout)
    table.play_to("cy")
    table.load_dice(lands)
    table.cy.idles()
    return table


def ghost_rerolls(table):
    return [event.dice for event in table.saw(ev.Rerolled) if event.pawn == table.ghost1.seat]


def still_ghosts(seating, **layout):
    """With every die locked the ghosts do nothing for a round."""
    return scenario(seating, locked=ALL_DICE, **layout)


def test_ghosts_sit_after_the_last_player_and_take_their_own_turns():
    table = still_ghosts("bo ghost2 | ann | ghost1")
    table.bo.idles()
    assert table.named(turn.pawn for turn in table.saw(ev.TurnBegan)) == "bo ghost1 ghost2 ann"
    assert table.asked == "ann"


@pytest.mark.parametrize(
    ("dice", "locked", "chosen"),
    [
        pytest.param(apples("purple", 5) + rats("white"), (), 5, id="the foremost cart first"),
        pytest.param(rats("white") + apples("white") + rats("red", 4), (), 1, id="an apple first"),
        pytest.param(apples("red", 5) + rats("purple"), (), 5, id="never its own"),
        pytest.param(apples("white", 2) + apples("purple", 4), (0, 1), 2, id="never a locked one"),
    ],
)
def test_which_die_a_ghost_rerolls(dice, locked, chosen):
    table = haunted("ann bo | ghost1 | cy", rats("red"), dice=dice, locked=locked)
    assert ghost_rerolls(table)[0] == (chosen,)


def test_a_ghost_with_only_its_own_colour_to_roll_does_nothing():
    table = haunted("ann bo | ghost1 | cy", [], dice=apples("red", 6))
    assert table.saw(ev.NothingToDo)[0] == ev.NothingToDo(table.ghost1.seat)


def test_a_ghost_prefers_a_cart_in_town_to_one_that_has_left():
    table = still_ghosts("| ghost1 ann | bo cy", spaces=(15, 1, 0))
    table.load_dice(apples("white", 5) + rats("purple") + rats("red"))
    table.finish_round()
    assert ghost_rerolls(table) == [(5,)]


def test_failing_that_it_takes_the_cart_that_left_first_and_an_apple_before_a_rat():
    dice = apples("white") + apples("red", 5)
    table = still_ghosts("| bo cy | ghost1 ann", spaces=(15, 14, 0), dice=dice, bo=plagued())
    table.load_dice(apples("white", 4) + rats("red") + apples("red") + rats("purple"))
    table.finish_round()
    assert [cart.colour for cart in table.public.departed] == ["red", "white"]
    assert ghost_rerolls(table) == [(5,)]


def test_a_ghost_stays_put_when_its_die_lands_on_a_rat():
    assert scenario("ghost1 ann | bo | cy", throws=rats("red")).seating == "ghost1 ann | bo | cy"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param("ann | bo cy ghost1 |", "ann | ghost1 bo cy |", id="elbows"),
        pytest.param("ann bo | ghost1 | cy", "ann bo ghost1 |  | cy", id="dashes"),
    ],
)
def test_on_an_apple_a_ghost_makes_for_the_front(before, after):
    assert haunted(before, apples("white")).seating == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("ghost1 ann bo | cy |", "ghost1 ann | cy | bo"),
        ("ghost1 | ann bo | cy", "ghost1 | ann bo | cy"),
    ],
)
def test_from_the_very_front_a_ghost_pushes_the_rear_rider_if_there_is_one(before, after):
    assert scenario(before, throws=apples("red")).seating == after


def test_a_ghost_can_be_whipped():
    table = scenario("ghost1 bo | ann | cy", throws=apples("red"), bo=pawn(remedies="whip"))
    table.bo.whips()
    assert (table.seating, table.asked) == ("ghost1 bo | ann | cy", "ann")


def test_looking_at_a_ghost_is_a_main_action_that_shows_one_card_to_one_player():
    table = scenario("ann ghost1 | bo | cy", ghost1=pawn(3, 1))
    table.ann.looks_at(table.ghost1, 0)
    assert [(seen.slot, seen.symptom) for seen in table.ann.secrets.sightings] == [(0, 3)]
    assert (table.bo.secrets.sightings, table.bo.saw(ev.GhostSymptomSeen)) == ((), [])
    assert table.asked == "bo"


def test_there_is_nothing_to_look_at_without_ghosts():
    assert not scenario("ann bo | cy | di").ann.offered(act.LookAtGhost)


def test_a_ghosts_cards_keep_their_places_and_may_be_looked_at_again():
    table = still_ghosts("ann ghost1 | bo | cy", ghost1=pawn(3, 1))
    table.ann.looks_at(table.ghost1, 1)
    table.finish_round()
    table.ann.looks_at(table.ghost1, 1)
    assert [seen.symptom for seen in table.ann.saw(ev.GhostSymptomSeen)] == [1, 1]
    assert len(table.ann.secrets.sightings) == 1


def test_a_ghosts_outbreak_ends_what_was_known_of_that_ghost_alone():
    table = still_ghosts("ann | bo ghost1 | ghost2", dice=rats("red", 6))
    table.ann.looks_at(table.ghost1, 0)
    table.bo.looks_at(table.ghost2, 0)
    assert (len(table.ann.secrets.sightings), len(table.bo.secrets.sightings)) == (0, 1)


def test_a_ghost_that_is_out_cannot_be_looked_at():
    table = still_ghosts("ghost1 | ann bo | ghost2", spaces=(14, 1, 0), ghost1=plagued())
    table.finish_round()
    assert {look.ghost for look in table.ann.offered(act.LookAtGhost)} == {table.ghost2.seat}


def test_a_ghost_has_the_plague_only_if_its_last_cards_total_six():
    outcomes = set()
    for seed in range(20):
        table = still_ghosts(
            "ghost1 | ann bo | cy",
            spaces=(14, 1, 0),
            dice=rats("white", 6),
            ghost1=pawn(2, 4),
            symptom_deck=[1],
            seed=seed,
        )
        table.finish_round()
        drew_the_one = 1 in table.state.pawns[table.ghost1.seat].symptoms
        outcomes.add((drew_the_one, table.ghost1.shown.plagued))
    assert outcomes == {(True, False), (False, True)}


@pytest.mark.parametrize(("ghost", "winners", "out"), [(pawn(), "ann", ""), (plagued(), "", "ann")])
def test_a_player_shares_the_fate_of_a_ghost_aboard(ghost, winners, out):
    table = still_ghosts("ann ghost1 | bo | cy", spaces=(14, 1, 0), ghost1=ghost)
    table.finish_round()
    assert (table.result[1], table.out.removesuffix(" ghost1")) == (winners, out)


def test_a_healthy_cart_of_ghosts_beats_every_player_even_a_plagued_one():
    table = still_ghosts("ghost1 ghost2 | ann | bo", spaces=(14, 1, 0), ann=plagued())
    table.finish_round()
    assert table.result == ("ghosts_escape", "")


@pytest.mark.parametrize("ghosts_at", [1, 14], ids=["far behind", "also at the gate"])
def test_the_game_ends_at_once_when_no_player_is_left_in_town(ghosts_at):
    table = still_ghosts("ann bo | ghost1 | ghost2", spaces=(15, ghosts_at, 0), ann=plagued())
    table.finish_round()
    assert table.result == ("no_escape", "ann")


def test_a_solo_player_who_keeps_six_from_a_pomander_loses_at_once():
    table = scenario(
        "ann ghost1 | ghost2 | ghost3", ann=pawn(remedies="pomander"), symptom_deck=[4, 4]
    )
    table.ann.draws()
    table.ann.uses_pomander()
    table.ann.keeps(2, 4)
    assert table.result == ("solo_plague", "")


def test_a_solo_player_who_catches_the_plague_in_an_outbreak_loses_at_once():
    results = set()
    for seed in range(10):
        table = still_ghosts(
            "ann ghost1 | ghost2 | ghost3", dice=rats("white", 6), ghost1=pawn(4, 4), seed=seed
        )
        table.finish_round()
        results.add((table.ann.secrets.plagued, table.result, bool(table.saw(ev.CartsMoved))))
    assert results == {(True, ("solo_plague", ""), False), (False, (None, ""), True)}
