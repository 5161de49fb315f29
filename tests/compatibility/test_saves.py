"""A release's saves, which stop at every kind of step, open as they were and play to the end."""

import random

import pytest

import gamenight
from scripts.release_files.formats import holds
from tests.support.random_play import decisions, hooks_of
from tests.support.releases import RELEASES, data_in

SAVES = {
    f"{release.name}-{save['game']}-{'packs-' * bool(save['packs'])}{save['for'][0]}": save
    for release in RELEASES
    for save in data_in(release / "saves.json.xz")
}


@pytest.mark.parametrize("name", SAVES)
def test_an_old_save_shows_what_it_showed_and_plays_to_the_end(name):
    game = gamenight.loads(SAVES[name]["save"].encode())
    for seat, shown in enumerate(SAVES[name]["views"]):
        assert holds(gamenight.to_data(game.view(seat)), shown)
    for seat, action in decisions(game, random.Random(0)):
        game.apply(seat, action)
    assert game.is_over
    hooks_of(game.name).check_conservation(game._state)


@pytest.mark.parametrize("packs", [False, True])
def test_the_first_releases_saves_stop_at_each_of_its_steps_that_ask(packs):
    release = RELEASES[0]
    covered = {
        feature.removeprefix("asks ")
        for save in data_in(release / "saves.json.xz")
        for feature in save["for"]
        if save["game"] == "bristol" or bool(save["packs"]) == packs
    }
    formats = data_in(release / "formats.json.xz")
    munchkin = formats["munchkin state"]["$defs"].values()
    asking = [step["properties"] for step in munchkin if "asked" in step.get("properties", ())]
    bristol = formats["bristol state"]["$defs"].values()
    asking += [step["properties"] for step in bristol if "type" in step.get("properties", ())]
    assert len(asking) == 20
    assert {step["type"]["enum"][0] for step in asking} <= covered
