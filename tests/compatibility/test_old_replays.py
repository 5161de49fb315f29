"""An old replay is told with the cards that it had, and with the defaults of newer fields."""

import dataclasses
import json

import pytest
from msgspec import Raw
from msgspec.structs import replace

import gamenight
from gamenight.games import GAMES
from gamenight.games.munchkin import MUNCHKIN
from gamenight.tables.match.move_log import AddressedEvent, encode, with_defaults
from scripts.release_files.formats import holds
from tests.support.releases import RELEASES, data_in, replay_before_defaults_existed


@pytest.fixture
def tell(run, tmp_path):
    def tell(replay):
        (file := tmp_path / "game.json").write_text(json.dumps(replay))
        return run(f"replay {file}")

    return tell


def test_the_terminal_words_an_event_that_lacks_newer_fields(tell):
    whole, bare = replay_before_defaults_existed(RELEASES[0], "munchkin")
    told = tell(whole)
    assert told.status == 0
    assert tell(bare).out == told.out


def test_a_table_sends_old_events_with_the_defaults_of_newer_fields():
    whole, bare = (
        [told["event"] for move in replay["moves"] for told in move["events"]]
        for replay in replay_before_defaults_existed(RELEASES[0], "munchkin")
    )
    stored = [AddressedEvent("all", Raw(encode(event))) for event in bare]
    sent = [json.loads(bytes(told.event)) for told in with_defaults(stored, MUNCHKIN.event_types)]
    assert holds(sent, whole)


def test_a_replay_names_its_cards_as_its_own_edition_did(tell, monkeypatch):
    replay = data_in(RELEASES[0] / "munchkin.replay.xz")
    before = tell(replay).out

    def list_cards(edition):
        cards = MUNCHKIN.list_cards(edition)
        return cards if edition == 1 else [replace(one, name={"en": "Renamed"}) for one in cards]

    monkeypatch.setitem(GAMES, "munchkin", dataclasses.replace(MUNCHKIN, list_cards=list_cards))
    assert tell(replay).out == before != ""
    assert "Renamed" in tell(replay | {"edition": 2}).out
    assert "upgrade gamenight" in tell(replay | {"edition": 99}).err


async def test_the_cards_of_each_edition_are_served(server):
    path = "/api/games/munchkin/cards"
    newest = MUNCHKIN.rules.newest_edition
    for edition in range(1, newest + 1):
        served = await server.call("GET", f"{path}?edition={edition}")
        assert served == gamenight.to_data(MUNCHKIN.list_cards(edition))
    assert await server.call("GET", path) == served
    assert await server.refusal("GET", f"{path}?edition={newest + 1}") == (400, "bad_setting")
