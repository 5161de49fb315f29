"""What two people on one phone see of each other, and who signs what they say."""

from playwright.sync_api import expect

from tests.browser.shared_phone import share, take_over
from tests.bristol.scenario import scenario as bristol_scenario


def say(device, text):
    device.field("chat-message").fill(text)
    device.button("chat-send").click()
    line = device.page.locator(".chat li", has_text=text)
    expect(line).to_be_visible()
    return line.locator("b bdi").inner_text()


def test_chat_is_signed_by_whoever_holds_the_phone(device, stage):
    stage(bristol_scenario("ann bo | cy | di").game)
    phone = share(device(language="zh-TW").host("Ann", seats=4), "Bo").start()
    take_over(phone)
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


def test_a_spectator_gives_a_name_before_chatting(device, venue):
    table = venue.post("tables", game="bristol", players=4, name="Ann")
    di = device().go(table["watch_code"])
    expect(di.page.locator(".chat")).to_be_visible()
    assert di.field("your-name").is_visible()
    di.field("your-name").fill("Di")
    di.field("your-name").press("Enter")
    assert say(di, "hello") == "Di"
