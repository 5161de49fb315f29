"""Forty phones behind one address are not refused, and guessing codes still does not pay."""

import asyncio

import pytest

from tests.support.socket_client import Client

pytestmark = pytest.mark.usefixtures("limits_clock")
PHONES = 40


async def spend_the_guesses(server):
    for number in range(server.settings.limits.wrong_codes_per_hour):
        await server.request("GET", f"/api/tables/GUESS{number}")


@pytest.fixture
async def server(serve):
    return await serve(rate_limits=True)


@pytest.fixture
async def ann(server):
    """A host whose table this address has not found since the server started."""
    ann = await server.host()
    await ann.ask("want_link")
    await server.restart()
    return ann


async def test_looking_up_remembered_tables_is_not_guessing(server, ann):
    lookups = (
        server.refusal("POST", f"/api/tables/GONE{number}/lookup", {"token": "old"})
        for number in range(PHONES * 2)
    )
    assert set(await asyncio.gather(*lookups)) == {(403, "bad_token")}
    await server.join(ann, "Bo")


async def test_a_crowd_that_follows_the_same_old_links_makes_one_guess_for_each(server, ann):
    asked = (server.refusal("GET", f"/api/tables/{code}") for code in ["GONE22", "GONE33"] * PHONES)
    assert set(await asyncio.gather(*asked)) == {(404, "no_such_table")}
    await server.join(ann, "Bo")


async def test_a_seats_own_token_gets_in_when_the_guesses_are_spent(server, ann):
    await spend_the_guesses(server)
    await ann.connect()
    await ann.ask("start")


@pytest.mark.parametrize("route", ["lookup", "devices"])
async def test_a_token_or_a_links_key_finds_its_table_when_the_guesses_are_spent(
    server, ann, route
):
    await spend_the_guesses(server)
    secrets = {"token": ann.token, "key": ann.received("link")[0]["key"]}
    await server.call("POST", f"/api/tables/{ann.code}/{route}", secrets)


async def test_without_the_token_a_right_code_looks_like_a_wrong_one(server, ann):
    async def answers_for(code):
        body, found = {"token": "wrong", "key": "wrong", "name": "Bo"}, []
        for route in ["GET ", "POST /lookup", "POST /devices", "POST /seats"]:
            method, path = route.split(" ")
            response = await server.request(method, f"/api/tables/{code}{path}", body)
            found.append((response.status, await response.json()))
        client = await Client(server, code).open()
        for message in ({"type": "hello", "token": "wrong"}, {"type": "hello"}, {"type": "start"}):
            found += await client.answers_to(message)
        return found

    await spend_the_guesses(server)
    right, wrong = await asyncio.gather(answers_for(ann.code), answers_for("ZZZZZZ"))
    assert right == wrong
    assert [status for status, _ in right[:4]] == [429, 403, 429, 429]


@pytest.mark.parametrize("accepted", ["gzip", "identity"])
async def test_a_crowd_fetches_a_replay_twice_and_it_is_read_once(server, accepted):
    [ann] = await server.game(1)
    await ann.act("win")
    await server.restart()
    read, reads = server.store.finished_game, []
    server.store.finished_game = lambda game_id: reads.append(game_id) or read(game_id)
    path, headers = f"/api/replays/{ann.update['game_id']}", {"Accept-Encoding": accepted}
    for _ in range(2):
        fetches = (server.call("GET", path, headers=headers) for _ in range(PHONES))
        assert {len(replay["moves"]) for replay in await asyncio.gather(*fetches)} == {2}
    assert len(reads) == 1


async def test_each_of_a_crowd_opens_several_tables(server):
    table = {"game": "toy", "players": 3, "name": "Ann"}
    await asyncio.gather(*(server.call("POST", "/api/tables", table) for _ in range(PHONES * 5)))
