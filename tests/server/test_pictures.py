"""Every card of the games has a brief and a picture, and the pictures are light and cached."""

from xml.etree import ElementTree

import pytest

from gamenight.games import GAMES
from gamenight.games.packs import read_pack
from gamenight.server.app import STATIC
from gamenight.words import LANGUAGES

MUNCHKIN = GAMES["munchkin"]


@pytest.mark.parametrize("game", GAMES)
def test_every_card_has_a_picture_of_its_own_and_a_brief(game):
    definition = GAMES[game]
    packs = definition.pack_format.shipped().values() if definition.pack_format else ()
    cards = definition.with_packs([*packs]).cards
    drawings = {(STATIC.parent / card.picture).read_text("utf-8") for card in cards}
    assert len(drawings) == len(cards)
    assert all(ElementTree.fromstring(drawing).tag.endswith("svg") for drawing in drawings)
    for language in LANGUAGES:
        longest = 60 if language == "en" else 24
        assert all(0 < len(card.brief[language]) <= longest for card in cards)


def test_a_users_card_gets_no_picture_by_sharing_an_id():
    pack = read_pack(MUNCHKIN, b'[item.plastic-stool]\nbonus = 2\nicon = "dust-cloud"').pack
    (card,) = MUNCHKIN.pack_format.cards(pack)
    assert (card.id, card.picture, card.icon) == ("plastic-stool", None, "dust-cloud")


def test_a_renamed_card_keeps_its_name_and_icon_in_the_first_edition():
    old, new = ({card.id: card for card in MUNCHKIN.list_cards(number)} for number in (1, 2))
    assert {card.id for card in old.values() if not card.picture} == {"pinata", "dust-bunny"}
    assert (old["pinata"].name["en"], new["pinata"].name["en"]) == ("Piñata", "Last Winter's Coat")
    assert all(old[card].text == new[card].text for card in ("pinata", "dust-bunny"))


def test_all_pictures_weigh_at_most_450_kb():
    weights = [file.stat().st_size for file in STATIC.glob("pictures/*/*.svg.gz")]
    assert len(weights) > 200
    assert sum(weights) <= 450_000


@pytest.mark.parametrize("game", GAMES)
async def test_a_picture_is_served_zipped_and_kept_but_a_missing_one_is_not(serve, game):
    server = await serve()
    card, *_ = await (await server.request("GET", f"/api/games/{game}/cards")).json()
    headers = (await server.request("GET", f"/{card['picture']}")).headers
    assert (headers["Content-Type"], headers["Content-Encoding"]) == ("image/svg+xml", "gzip")
    assert "max-age=86400" in headers["Cache-Control"]
    missing = await server.request("GET", f"/static/pictures/{game}/nothing.svg")
    assert (missing.status, missing.headers["Cache-Control"]) == (404, "no-cache")
