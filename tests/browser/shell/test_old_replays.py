import json

from playwright.sync_api import expect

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
