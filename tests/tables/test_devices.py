"""One device for several players, and one player moving between devices."""

from tests.support.socket_client import Client


async def test_players_who_share_a_device_are_shown_one_seat_at_a_time(server):
    ann, bo = await server.lobby(2)
    await ann.ask("share_device", name="Cy")
    await ann.ask("start")
    assert [player["name"] for player in ann.players] == ["Ann", "Bo", "Cy", None]
    await ann.act("end_turn")
    await bo.act("end_turn")
    assert ((await ann.settle()).waiting_for, ann.prompt) == ([2], None)
    assert {event["seat"] for event in ann.heard("whisper")} == {0}

    await ann.ask("focus", seat=2)
    assert {event["seat"] for event in ann.heard("whisper")} == {2}
    await ann.act("dawdle")
    assert await ann.refused("focus", seat=1) == "not_seated"
    assert await ann.refused("focus", seat=3) == "not_seated"


async def test_a_hello_may_name_any_seat_of_ones_own_but_nobody_elses(server):
    ann, _ = await server.lobby(2)
    await ann.ask("share_device", name="Cy")
    await ann.ask("start")
    for wanted, shown in [(2, 2), (1, 0), (3, 0)]:
        again = await Client(server, ann.code, ann.token).connect(seat=wanted)
        assert again.update["seat"] == shown


async def test_a_shared_device_goes_by_the_name_of_someone_who_still_plays_on_it(server):
    ann = await server.host()
    await ann.ask("share_device", name="Cy")
    await ann.ask("remove_seat", seat=0)
    assert (ann.names, ann.table["people"][0]["name"]) == ([None, "Cy", None, None], "Cy")


async def test_a_private_link_moves_a_seat_to_another_device_once(server):
    ann, bo = await server.game(2)
    key = (await bo.ask("want_link"))[-1]["key"]
    devices = f"/api/tables/{bo.code}/devices"
    token = (await server.call("POST", devices, {"key": key}))["token"]
    assert (await Client(server, bo.code, token).connect()).update["seat"] == 1
    await bo.closed()
    assert await (await Client(server, bo.code).open()).refused("hello", token=bo.token) == (
        "bad_token"
    )
    assert await server.refusal("POST", devices, {"key": key}) == (403, "bad_link")
    assert key not in "".join((await ann.settle()).frames)


async def test_a_link_is_replaced_by_the_next_and_is_no_token(server):
    ann = await server.host()
    old, new = [(await ann.ask("want_link"))[-1]["key"] for _ in range(2)]
    devices = f"/api/tables/{ann.code}/devices"
    assert await server.refusal("POST", devices, {"key": old}) == (403, "bad_link")
    assert await (await Client(server, ann.code).open()).refused("hello", token=new) == "bad_token"


async def test_a_link_expires(serve):
    server = await serve(link_lifetime=0)
    ann = await server.host()
    body = {"key": (await ann.ask("want_link"))[-1]["key"]}
    assert await server.refusal("POST", f"/api/tables/{ann.code}/devices", body) == (
        403,
        "bad_link",
    )
