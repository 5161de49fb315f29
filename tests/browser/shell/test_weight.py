"""A phone on a slow link can play before any picture or font has come, all from one host."""

import random

import pytest

from gamenight.games import GAMES

FETCHED = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .map(({ name, encodedBodySize }) => [name, encodedBodySize])"""


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_playable_within_250_kb_and_without_pictures(device, game):
    phone, held, asked = device(game, "zh-TW"), [], []
    phone.page.route("**/static/{pictures,fonts}/**", lambda route: held.append(route))
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.page.goto(phone.url, wait_until="domcontentloaded")
    phone.game_tile.get_by_role("button", name=phone.say("home-bots")).click()
    phone.wait_to_be_asked()
    fetched = dict(phone.page.evaluate(FETCHED))
    assert any("/cards" in name for name in fetched)
    print(f"{game}: {sum(fetched.values())} bytes gzipped, in {len(fetched)} files")
    assert 50_000 < sum(fetched.values()) < 250_000, fetched
    assert all(url.startswith(phone.url) for url in asked)
    phone.take_a_step(random.Random(1))
    for route in held:
        route.abort()
