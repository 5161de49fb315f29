"""A second tap never answers a question that the first one raised."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.shared_phone import double_tap, share, take_over
from tests.games.bristol.scenario import scenario


def right_end(device, target):
    """Where a sheet's confirming button comes up."""
    target.click(trial=True)
    box = target.bounding_box()
    return box["x"] + box["width"] - 12, box["y"] + box["height"] / 2


def chat(device):
    """Returns once the server has answered all that went before."""
    device.field("chat-message").fill("still here")
    device.field("chat-message").press("Enter")
    expect(device.page.locator(".chat .log")).to_contain_text("still here")


@pytest.mark.parametrize(("tab", "button"), [("tab-table", "end-game"), (None, "leave")])
def test_a_confirmation_is_not_confirmed(seat, tab, button):
    (ann,) = seat(scenario("ann bo | cy | di").game, "bristol", ["Ann"], language="zh-TW")
    ann.open_menu(tab)
    double_tap(ann, ann.button(button), right_end(ann, ann.button(button)))
    warning = ann.page.get_by_text(ann.say(f"{button}-warning"))
    assert warning.is_visible()
    ann.page.locator("dialog .danger").click()
    expect(ann.page.locator(".game-screen")).to_have_count(0)


def test_removing_a_seat_does_not_start_the_game(device):
    ann = device("munchkin", "zh-TW").host("Ann", seats=4)
    ann.button("seat-edit", number=4).click()
    double_tap(ann, ann.button("seat-remove"))
    expect(ann.page.locator(".seats li").nth(3)).to_have_count(0)
    assert ann.page.locator(".lobby").count() == 1
    chat(ann)
    expect(ann.page.locator(".seats li")).to_have_count(3)


def test_removing_a_friend_asks_first(device, local_server):
    ann = device("munchkin", "zh-TW").host("Ann")
    local_server.post(f"tables/{ann.code}/seats", name="Bo")
    expect(ann.page.locator(".seats")).to_contain_text("Bo")
    ann.button("seat-edit", number=2).click()
    double_tap(ann, ann.button("seat-remove-player"))
    assert ann.page.locator("dialog").count() == 2
    expect(ann.page.locator("dialog dialog")).to_contain_text("Bo")
    expect(ann.page.locator(".seats")).to_contain_text("Bo")
    ann.page.locator("dialog dialog .danger").click()
    expect(ann.page.locator(".seats")).not_to_contain_text("Bo")


def test_a_sheet_is_not_closed_by_the_tap_that_opened_it(device):
    ann = device().host("Ann")
    double_tap(ann, ann.button("menu"))
    assert ann.page.locator("dialog").count() == 1


def test_handing_over_does_not_lift_the_cover(device, stage):
    stage(scenario("ann bo | cy | di").game)
    phone = share(device(language="zh-TW").host("Ann", seats=4), "Bo").start()
    take_over(phone)
    phone.open_menu()
    phone.page.evaluate(
        """() => new MutationObserver(() => {
            const button = document.querySelector(".hand-over .primary");
            if (button) Object.assign(button.style, { position: "fixed", inset: "0" });
        }).observe(document.body, { subtree: true, childList: true })"""
    )  # Wherever the first tap is, the cover's button comes up under it.
    double_tap(phone, phone.button("hand-over", ["Ann", "Bo"], seat=1))
    phone.page.wait_for_timeout(300)
    assert phone.page.locator(".hand-over").count() == 1


def test_every_tap_counts_where_nothing_has_moved(seat):
    (ann,) = seat(scenario("ann bo | cy | di").game, "bristol", ["Ann"])
    ann.open_menu()
    double_tap(ann, ann.field("prefer-vibration"))
    assert ann.field("prefer-vibration").is_checked()
