"""A host's own cards, from the file to the replay."""

from playwright.sync_api import expect

from gamenight import new_game
from tests.browser.support.device import play

NAME = "<b>拖鞋</b>"
SHEET = "種類,名稱,張數,加值,金幣\n" + "".join(f"用具,{NAME}{n},20,+9,100\n" for n in range(10))


def upload(device, text):
    file = {"name": "阿嬤.csv", "mimeType": "text/csv", "buffer": text.encode("cp950")}
    device.field("packs-upload").set_input_files(file)


def test_a_host_uploads_previews_and_plays_a_pack(device, rng, monkeypatch):
    monkeypatch.setattr(
        "gamenight.tables.session.handlers.new_game", lambda **d: new_game(**d | {"seed": 1})
    )
    ann = device("munchkin", "zh-TW").host("Ann", seats=3)
    page = ann.page
    upload(ann, SHEET.replace("+9", "很多", 1))
    expect(page.locator(".packs [role=alert]")).to_contain_text("第 2 列")
    expect(page.locator(".packs [role=alert]")).to_contain_text("無法確定「很多」是哪個整數")

    upload(ann, SHEET)
    pack = page.get_by_role("group", name="阿嬤")
    expect(page.locator(".packs [role=alert]")).to_have_count(0)
    pack.get_by_role("button", name=ann.say("packs-preview")).click()
    expect(page.locator("dialog .gallery > *")).to_have_count(10)
    expect(page.locator("dialog")).to_contain_text(f"{NAME}7")
    ann.close_sheet()

    ann.start()
    expect(page.locator(".card-button", has_text=NAME).first).to_be_visible()
    play([ann], rng, until=lambda: ann.move > 25)
    page.reload()
    expect(page.locator(".game-screen")).to_contain_text(NAME)
