import pytest

from gamenight.tables.lobby import people
from tests.support.socket_client import Client


async def test_a_spectator_sees_the_public_view_and_can_do_nothing(server):
    [ann] = await server.game(1)
    watcher = await Client(server, ann.code).connect()
    assert (watcher.update["seat"], watcher.update["view"]["private"]) == (None, None)
    assert (watcher.prompt, watcher.events) == (None, [])
    assert (await ann.settle()).table["spectators"] == 1
    win = {"prompt": ann.prompt["id"], "action": {"type": "win"}}
    for seat in (None, 0, 1):
        assert await watcher.refused("act", **win, seat=seat) == "not_seated"
    assert await watcher.refused("focus", seat=1) == "not_seated"
    for kind in (
        "want_link",
        "want_hint",
        "hold_on",
        "pass_rest",
        "pass_ahead",
        "come_back",
        "leave",
    ):
        assert await watcher.refused(kind) == "not_seated"


async def test_the_watch_code_takes_no_seat_and_does_not_give_the_tables_code_away(server):
    [ann] = await server.game(1)
    path = f"/api/tables/{ann.table['watch_code']}"
    assert await server.refusal("POST", f"{path}/seats", {"name": "Bo"}) == (403, "watch_only")
    assert ann.code not in str(await server.call("GET", path))
    screen = await Client(server, ann.table["watch_code"], ann.token).connect()
    assert screen.update["seat"] is None
    assert ann.code not in "".join(screen.frames)


async def test_chat_reaches_everyone_and_those_who_come_later(server):
    ann, bo = await server.lobby(2)
    await bo.ask("chat", text=" 你好 <b>&</b> ", name="Ann")
    [line] = (await ann.settle()).received("chat_lines")[0]["lines"]
    assert (line["name"], line["text"]) == ("Bo", "你好 <b>&</b>")
    assert (await server.watch(ann)).chat == ann.chat == bo.chat


async def test_spectators_have_their_own_chat_until_the_end(server):
    [ann] = await server.game(1)
    one, other, latecomer = [await server.watch(ann) for _ in "12"] + [await server.join(ann, "Bo")]
    await one.ask("chat", text="he is bluffing", name="Ann")
    await latecomer.ask("chat", text="so he is")
    await ann.ask("chat", text="hello")
    assert (await other.settle()).chat == ["he is bluffing", "so he is", "hello"]
    assert other.received("chat_lines")[0]["lines"][0]["name"] == "Ann 2"
    assert (await latecomer.settle()).chat == ["so he is", "hello"]
    ann = await ann.reload()
    assert ann.chat == ["hello"]
    await ann.act("win")
    assert ann.chat == ["hello", "he is bluffing", "so he is"]


async def test_spectators_cannot_push_the_players_chat_out(server, monkeypatch):
    monkeypatch.setattr(people, "CHAT_LINES_KEPT", 2)
    ann = await server.host()
    watcher = await server.watch(ann)
    await ann.ask("chat", text="mine")
    for text in "abc":
        await watcher.ask("chat", text=text)
    assert (await server.watch(ann)).chat == ["mine", "b", "c"]


@pytest.mark.parametrize("text", ["", " \n", "\u200b", "x" * 301])
async def test_a_chat_line_must_be_visible_and_short(server, text):
    assert await (await server.host()).refused("chat", text=text) == "bad_text"
