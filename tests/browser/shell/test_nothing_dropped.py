"""Nothing that somebody set up, typed or holds goes without a word."""

from playwright.sync_api import expect

from gamenight.games import GAMES
from tests.browser.support.shared_phone import take_over
from tests.browser.support.tables import ann_and_bo

SHEET = "kind,name,level,treasures\nmonster,Gran,{},1\n"


def upload(device, level=3):
    file = {"name": "gran.csv", "mimeType": "text/csv", "buffer": SHEET.format(level).encode()}
    device.field("packs-upload").set_input_files(file)
    pack = device.page.get_by_role("group", name="gran")
    expect(pack).to_be_visible()
    return pack


def switch_to(device, game):
    title = GAMES[game].words(device.language).say("game-title")
    device.page.locator("select", has_text=title).select_option(label=title)
    expect(device.page.locator("h1")).to_have_text(title)


def test_an_uploaded_pack_and_the_rules_outlast_a_look_at_the_other_game(device):
    ann = device("munchkin", "zh-TW").host("Ann", winning_level=6)
    pack = upload(ann)
    switch_to(ann, "bristol")
    switch_to(ann, "munchkin")
    assert pack.is_visible()
    assert ann.page.get_by_text(ann.say("lobby-options", changed=1)).is_visible()
    pack.get_by_role("button", name=ann.say("packs-preview")).click()
    expect(ann.page.locator("dialog")).to_contain_text("Gran")


def test_another_rule_set_asks_before_it_undoes_the_hosts_changes(device):
    ann = device("munchkin").host("Ann", winning_level=6)
    changed = ann.page.get_by_text(ann.say("lobby-options", changed=1))
    expect(changed).to_be_visible()
    radios = ann.page.get_by_role("radio")
    radios.nth(1).click()
    expect(ann.page.locator("dialog")).to_contain_text(ann.say("option-winning-level"))
    ann.button("cancel").click()
    expect(radios.first).to_be_checked()
    expect(changed).to_be_visible()
    radios.nth(1).click()
    ann.page.locator("dialog .danger").click()
    expect(radios.nth(1)).to_be_checked()


def test_an_upload_is_neither_replaced_nor_removed_in_silence(device):
    ann = device("munchkin").host("Ann")
    pack = upload(ann)
    upload(ann, level=4)
    expect(ann.page.locator(".findings")).to_contain_text("replaces")
    pack.get_by_role("button", name=ann.say("packs-remove")).click()
    expect(ann.page.locator("dialog")).to_contain_text("upload")
    ann.page.locator("dialog .danger").click()
    expect(pack).to_have_count(0)


def test_a_move_link_opened_on_a_phone_with_a_seat_keeps_both_seats(seat):
    ann, bo = ann_and_bo(seat)
    ann.open_menu()
    ann.button("device-move").click()
    bo.page.goto(ann.field("device-link").input_value())
    bo.button("device-take").click()
    expect(bo.page.locator(".hand-over, .game-screen")).to_be_visible()
    assert bo.button("hand-over-ready", ["Ann"], seat=0).is_visible()
    take_over(bo)
    bo.open_menu()
    bo.button("hand-over", ["Ann", "Bo"], seat=1).click()
    take_over(bo)
    expect(bo.page.locator(".rider.you")).to_contain_text("Bo")


def test_a_chat_line_that_is_unsent_or_refused_stays_in_its_field(seat):
    ann, _ = ann_and_bo(seat)
    ann.button("side").click()
    ann.button("tab-chat").click()
    ann.field("chat-message").fill("half a thought")
    ann.button("tab-log").click()
    ann.button("tab-chat").click()
    assert ann.field("chat-message").input_value() == "half a thought"
    ann.field("chat-message").fill("\u3164")
    ann.button("chat-send").click()
    expect(ann.page.locator(".toast")).to_have_text(ann.say("refusal-bad-text"))
    expect(ann.field("chat-message")).to_have_value("\u3164")
