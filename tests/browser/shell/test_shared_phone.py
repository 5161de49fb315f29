"""What two people on one phone see of each other, and who signs what they say."""

from playwright.sync_api import expect

from tests.browser.munchkin.table import MUNCHKIN, press
from tests.browser.support.shared_phone import share, take_over
from tests.games.bristol.scenario import scenario as bristol_scenario
from tests.games.munchkin.scenario import scenario


def say(device, text):
    device.field("chat-message").fill(text)
    device.button("chat-send").click()
    line = device.page.locator(".chat li", has_text=text)
    expect(line).to_be_visible()
    return line.locator("b bdi").inner_text()


def ann_and_bo_share(device, stage, table, game):
    stage(table.game)
    phone = device(game, "zh-TW").host("Ann", seats=table.game.players)
    take_over(share(phone, "Bo").start())
    return phone


def loot_the_room(phone):
    phone.tap(phone.page.locator(".kick"))
    phone.tap(phone.page.locator("[data-action*=loot_room]"))
    name = MUNCHKIN.words(phone.language).card("bog-auditor")
    expect(phone.page.locator(".hand")).to_contain_text(name)
    return name


def test_the_cover_names_no_card_that_was_drawn_face_down(device, stage):
    phone = ann_and_bo_share(device, stage, scenario(door=["elf", "bog-auditor"]), "munchkin")
    secret = loot_the_room(phone)
    press(phone, "action-end-turn")
    expect(phone.page.locator(".hand-over li").first).to_be_visible()
    assert secret not in phone.page.content()
    take_over(phone)
    phone.button("side").click()
    assert secret not in phone.page.content()


def test_a_shared_phone_neither_speaks_nor_lists_a_secret_unasked(device, stage):
    phone = ann_and_bo_share(device, stage, scenario(door=["elf", "bog-auditor"]), "munchkin")
    secret = loot_the_room(phone)
    assert secret not in phone.page.locator(".unseen[role=log]").text_content()
    phone.button("side").click()
    log = phone.page.locator("dialog .log")
    assert secret not in log.text_content()
    log.locator(".secret").last.press("Enter")
    expect(log).to_contain_text(secret)


def test_only_a_tap_lifts_the_cover_however_the_game_goes_on(device, local_server, stage):
    stage(bristol_scenario("ann bo | cy | di").game)
    table = local_server.post("tables", game="bristol", players=4, name="Cy", timer="none")
    cy = device().sit(table["code"], table["token"])
    phone = share(device(language="zh-TW").join(table["code"], "Ann"), "Bo")
    cy.start()
    take_over(phone)
    phone.open_menu()
    phone.page.get_by_role("dialog").get_by_role("button", name="請把裝置交給").click()
    heading = phone.page.locator(".hand-over h1").inner_text()
    lines = phone.page.locator(".hand-over ol").inner_text()
    cy.tap(cy.page.locator(".deck"))
    expect(phone.page.locator(".hand-over ol, .game-screen")).not_to_have_text(
        lines, use_inner_text=True
    )
    assert phone.page.locator(".hand").count() == 0
    assert phone.page.locator(".hand-over h1").inner_text() == heading


def test_chat_is_signed_by_whoever_holds_the_phone(device, stage):
    phone = ann_and_bo_share(device, stage, bristol_scenario("ann bo | cy | di"), "bristol")
    phone.open_menu()
    phone.button("hand-over", ["Ann", "Bo"], seat=1).click()
    take_over(phone)
    phone.button("side").click()
    phone.button("tab-chat").click()
    assert say(phone, "我沒病") == "Bo"


def test_in_the_lobby_those_who_share_a_phone_choose_who_signs(device):
    phone = share(device().host("Ann"), "Bo")
    assert say(phone, "first") == "Ann"
    phone.field("chat-as").select_option(label="Bo")
    assert say(phone, "second") == "Bo"


def test_a_spectator_gives_a_name_before_chatting(device, local_server):
    table = local_server.post("tables", game="bristol", players=4, name="Ann")
    di = device().go(table["watch_code"])
    expect(di.page.locator(".chat")).to_be_visible()
    assert di.field("your-name").is_visible()
    di.field("your-name").fill("Di")
    di.field("your-name").press("Enter")
    assert say(di, "hello") == "Di"
