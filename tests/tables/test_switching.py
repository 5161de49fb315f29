"""What people have set up, and the seats that they hold, outlast a change of game or device."""

from tests.support.socket_client import Client


async def test_a_game_that_is_switched_back_to_is_as_it_was_left(server):
    ann, _ = await server.lobby(2)
    await ann.ask("configure", game="munchkin", options={"winning_level": 6})
    await ann.ask("add_seat")
    await ann.ask("edit_seat", seat=1, character="bard")
    await ann.ask("edit_seat", seat=2, bot="random")
    before = ann.table
    await ann.ask("configure", game="bristol", rules="publisher")
    await ann.ask("configure", game="munchkin")
    assert ann.table == before
    await ann.ask("configure", game="bristol")
    assert ann.table["rules"] == "publisher"


async def test_someone_who_came_in_between_gets_a_character_of_their_own(server):
    ann = await server.host()
    await ann.ask("configure", game="munchkin")
    await ann.ask("edit_seat", seat=0, character="witch")
    await ann.ask("configure", game="bristol")
    await server.join(ann, "Bo")
    await ann.ask("configure", game="munchkin")
    characters = [seat["character"] for seat in ann.table["seats"]]
    assert (characters[0], len(set(characters))) == ("witch", len(characters))


async def move(server, leaving, token):
    body = {"key": (await leaving.ask("want_link"))[-1]["key"], "token": token}
    moved = await server.call("POST", f"/api/tables/{leaving.code}/devices", body)
    return await Client(server, leaving.code, moved["token"]).connect()


async def test_a_seat_that_moves_to_a_device_with_a_seat_shares_it(server):
    ann, bo, cy = await server.game(3)
    phone = await move(server, ann, cy.token)
    you = phone.table["you"]
    assert [player["person"] == you for player in phone.players] == [True, False, True, False]
    assert [player["name"] for player in phone.players] == ["Ann", "Bo", "Cy", None]
    assert phone.table["host"] == you
    await phone.act("end_turn")
    await bo.act("end_turn")
    await phone.ask("focus", seat=2)
    await phone.act("end_turn")
    for old in (ann, cy):
        await old.closed()


async def test_ones_own_token_or_a_dead_one_moves_only_the_linked_seat(server):
    _, bo = await server.game(2)
    for token in (bo.token, "dead"):
        bo = await move(server, bo, token)
        assert [person["name"] for person in bo.table["people"]] == ["Ann", "Bo"]
        assert bo.update["seat"] == 1
