"""Whoever reads the table or its chat can tell everyone apart."""

import pytest

from gamenight.games import GAMES
from gamenight.words import LANGUAGES
from tests.support.socket_client import Client


def signatures(client):
    return [line["name"] for reply in client.received("chat_lines") for line in reply["lines"]]


@pytest.mark.parametrize(
    "twin", ["Ann\ufe0f", "An\u034fn", "Ann\U000e0100", "A\u180bnn", "\u0410nn", "\u0391nn"]
)
async def test_a_name_that_only_looks_like_another_gets_a_number(server, twin):
    assert (await server.join(await server.host(), twin)).names[1] == f"{twin} 2"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["munchkin", "bristol"])
async def test_nobody_gets_a_bots_name_in_any_language(server, game, language):
    definition, ann = GAMES[game], await server.host()
    await ann.ask("configure", game=game)
    for character in definition.characters:
        name = definition.words(language).term("character", character)
        await ann.ask("edit_seat", seat=0, name=name)
        assert ann.names[0] == f"{name} 2"


async def test_nobody_gets_a_ghosts_name(server):
    ghost = GAMES["bristol"].words("zh-TW").say("figure-name", number=2)
    assert (await server.join(await server.host(), ghost)).names[1] == f"{ghost} 2"


async def test_a_numbered_name_keeps_to_the_limit_and_can_be_saved_again(server):
    ann = await server.host()
    await ann.ask("edit_seat", seat=0, name="x" * 24)
    bo = await server.join(ann, "x" * 24)
    assert bo.names[1] == "x" * 22 + " 2"
    await bo.ask("edit_seat", seat=1, name=bo.names[1])
    assert bo.names[1] == "x" * 22 + " 2"


async def test_a_latecomer_is_told_from_a_player_of_that_name_who_has_left(server):
    ann, bo = await server.game(2)
    await bo.send("leave")
    await bo.closed()
    late = await server.join(ann, "Bo")
    await ann.ask("give_seat", seat=2, person=late.table["you"])
    assert [player["name"] for player in ann.players][:3] == ["Ann", "Bo", "Bo 2"]


async def test_two_spectators_of_one_name_are_told_apart(server):
    ann = await server.host()
    one, other = [await Client(server, ann.code).connect() for _ in range(2)]
    for spectator in (one, other, one, other):
        await spectator.ask("chat", text="hello", name="Di")
    assert signatures(await ann.settle()) == ["Di", "Di 2", "Di", "Di 2"]


async def test_chat_from_a_shared_device_is_signed_by_whoever_holds_it(server):
    ann, bo = await server.lobby(2)
    await ann.ask("share_device", name="Cy")
    for name in ("Cy", "Bo", None):
        await ann.ask("chat", text="hello", name=name)
    await ann.ask("start")
    await ann.ask("focus", seat=2)
    await ann.ask("chat", text="hello")
    assert signatures(await bo.settle()) == ["Cy", "Ann", "Ann", "Cy"]


async def test_a_player_can_take_a_new_name_during_a_game_but_not_anothers(server):
    ann, bo = await server.game(2)
    await bo.ask("rename", name="Zoe")
    await ann.ask("rename", name="Zoe")
    table = (await bo.settle()).table
    for listed in (table["match"]["players"], table["seats"], table["people"]):
        assert [one["name"] for one in listed[:2]] == ["Zoe 2", "Zoe"]
    assert await ann.refused("rename", name=" ") == "bad_name"
