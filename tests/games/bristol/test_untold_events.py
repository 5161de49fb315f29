from collections import Counter

import pytest

import gamenight
from gamenight.games.bristol import BRISTOL
from gamenight.games.bristol.model import events as ev
from tests.games.bristol.scenario import apples, pawn, rats, scenario

WHITE_OUTBREAK = rats("white", 2) + apples("red", 2) + apples("purple", 2)


def happened(table, event_type):
    return [event for event in table.events if isinstance(event, event_type)]


@pytest.mark.parametrize("leeches", ["add", "replace"])
def test_an_outbreak_records_whose_card_went_where(leeches):
    origins = set()
    for seed in range(30):
        table = scenario(
            "ann bo | cy | di",
            ann=pawn(1, 1),
            bo=pawn(2, 2),
            cy=pawn(remedies="leeches"),
            symptom_deck=[4, 1, 3],
            dice=WHITE_OUTBREAK,
            leeches=leeches,
            seed=seed,
        )
        table.play_to("cy")
        table.cy.idles()
        table.cy.uses_leeches()
        table.cy.places(4, "white")
        table.finish_round()
        [dealt] = happened(table, ev.OutbreakDealt)
        for rider in (table.ann, table.bo):
            got = Counter(deal.symptom for deal in dealt.deals if deal.pawn == rider.seat)
            assert got == Counter(rider.secrets.symptoms)
        origins |= {(deal.symptom, deal.source, deal.giver) for deal in dealt.deals}
    from_deck = {(3, "deck", None)} if leeches == "add" else set()
    assert origins == {(1, "rider", 0), (2, "rider", 1), (4, "leeches", 2), *from_deck}


def test_the_record_comes_between_the_outbreak_and_the_new_hands_and_nobody_sees_it():
    table = scenario("ann ghost1 | bo | ghost2", dice=WHITE_OUTBREAK, locked=range(6))
    table.finish_round()
    kinds = [type(event) for event in table.events]
    expected = [ev.Outbreak, ev.OutbreakDealt, ev.SymptomsHeld, ev.GhostDealt]
    assert [kind for kind in kinds if kind in expected] == expected
    [ghost] = happened(table, ev.GhostDealt)
    assert list(ghost.symptoms) == table.state.pawns[table.ghost1.seat].symptoms
    for seat in (None, 0, 1):
        assert not table.saw(ev.OutbreakDealt | ev.GhostDealt, seat)


def test_the_first_deal_records_each_ghosts_cards():
    game = gamenight.new_game("bristol", 1, seed=3)
    dealt = [event for event in game.opening_events if isinstance(event, ev.GhostDealt)]
    assert [(event.ghost, list(event.symptoms)) for event in dealt] == [
        (ghost, game._state.pawns[ghost].symptoms) for ghost in (1, 2, 3)
    ]
    words = BRISTOL.words("en", ["Ann"])
    assert words.event(ev.GhostDealt(1, (2, 1))).endswith("holds Chills (2) and Headache (1).")
