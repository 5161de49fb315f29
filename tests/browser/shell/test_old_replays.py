import json

from playwright.sync_api import expect

from gamenight.engine import to_data
from gamenight.games import GAMES
from tests.support.releases import RELEASES, replay_before_defaults_existed


def test_an_old_replay_has_its_own_edition_and_the_defaults_of_newer_fields(device, tmp_path):
    shown = []
    for replay in replay_before_defaults_existed(RELEASES[0], "munchkin"):
        (file := tmp_path / "game.json").write_text(json.dumps(replay), "utf-8")
        reader = device("munchkin").go("replay")
        with reader.page.expect_request("**/cards?edition=1"):
            reader.field("replay-file").set_input_files(file)
        reader.field("replay-position").press("End")
        expect(reader.field("replay-position")).to_have_value(str(len(replay["moves"]) - 1))
        shown.append(reader.page.locator(".game-screen").text_content())
    assert shown[0] == shown[1]


def test_stored_cards_without_a_brief_or_picture_show_their_text_and_icon(device, tmp_path):
    replay, _ = replay_before_defaults_existed(RELEASES[0], "munchkin")
    cards = {card["id"]: card for card in to_data(GAMES["munchkin"].list_cards(1))}
    for card in cards.values():
        del card["brief"], card["picture"]
    (file := tmp_path / "game.json").write_text(json.dumps({**replay, "cards": [*cards.values()]}))
    reader = device("munchkin").go("replay")
    reader.field("replay-file").set_input_files(file)
    reader.page.locator(".open-hands > button").first.click()
    face = reader.page.locator("dialog .card.readable").first
    expect(face.locator(".brief")).to_have_text(
        cards[face.get_attribute("data-card")]["text"]["en"]
    )
    expect(face.locator(".art > .icon")).to_be_visible()
