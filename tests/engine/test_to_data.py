import json

import gamenight
from gamenight.games.bristol.model.actions import DrawRemedy, Push, Reroll
from gamenight.games.bristol.model.components import Colour
from gamenight.games.bristol.model.events import PileGrew, SymptomsHeld


def test_an_action_is_its_type_in_snake_case_and_all_its_fields():
    assert gamenight.to_data(DrawRemedy()) == {"type": "draw_remedy"}
    assert gamenight.to_data(Reroll((0, 3))) == {"type": "reroll", "dice": [0, 3]}
    assert gamenight.to_data(Push(2)) == {"type": "push", "rider": 2, "emerald": None}


def test_a_list_of_events_becomes_a_list_of_plain_values():
    data = gamenight.to_data([PileGrew(0, Colour.RED), SymptomsHeld(1, (2, 3))])
    assert data == [
        {"type": "pile_grew", "pawn": 0, "cart": "red"},
        {"type": "symptoms_held", "seat": 1, "symptoms": [2, 3]},
    ]
    assert type(data[0]["cart"]) is str


def test_a_view_is_the_same_after_a_trip_through_json():
    data = gamenight.to_data(gamenight.new_game("bristol", 4, seed=1).view(0))
    assert list(data) == ["seat", "waiting_for", "winners", "public", "private"]
    assert json.loads(json.dumps(data)) == data
