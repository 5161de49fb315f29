"""Steps at Bristol's table that several browser tests take."""

from playwright.sync_api import expect

from tests.browser.support.tables import NAMES, freeze_time, reroll


def use(device, remedy):
    cards = device.page.locator(".remedies > button", has=device.page.locator(f".{remedy}"))
    device.tap(cards.first)
    device.tap(device.button("remedy-use", remedy=remedy))


def pick_dice(device, *positions):
    for position in positions:
        device.page.locator(f"[data-glide='die {position}']").click()


def sit_down(seat, table, people=1, **options):
    """At a table that has been played up to here, with all that happened in its log."""
    table.game.opening_events = tuple(table.events)
    return seat(table.game, "bristol", NAMES[:people], **options)


def draw_and_end_turn(device):
    """A turn that changes nothing in the race."""
    device.tap(device.page.locator(".deck:enabled"))
    device.tap(device.button("do-end-turn"))


def claim(device, remark):
    device.tap(device.button("tab-talk"))
    device.tap(device.button(f"remark-claim-{remark}"))
    expect(device.page.locator("dialog")).to_have_count(0)


def stop_at_the_outbreak(device):
    """Its reroll ends the round, and its clock stands still while the outbreak is shown."""
    device.page.clock.install()
    freeze_time(device)
    reroll(device)
    expect(device.page.locator(".die.thrown")).to_have_count(2)
    while not device.page.locator(".contagion").count():
        assert device.page.locator(".round").inner_text() == "Round 1"
        device.page.clock.run_for(400)
