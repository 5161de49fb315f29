"""Finding and tapping things on a staged table of Munchkin."""

from playwright.sync_api import expect

from gamenight.games import GAMES

MUNCHKIN = GAMES["munchkin"]
NAMES = ["Ann", "Bo", "Cy"]


def seated(seat, table, people=2, **options):
    """Ann is to play. Bots take the seats that nobody does."""
    return seat(table.game, "munchkin", NAMES[:people], **options)


def press(device, message_id, **variables):
    device.tap(device.button(message_id, NAMES, **variables))


def card(device, card_id, within):
    return device.page.locator(f"{within} .card-button:has([data-card='{card_id}'])")


def pick(device, *card_ids):
    for card_id in card_ids:
        device.tap(card(device, card_id, ".picker"))
        expect(card(device, card_id, ".picker")).to_have_attribute("aria-pressed", "true")


def send(device):
    device.tap(device.page.locator(".picker .primary:enabled"))


def expect_strengths(device, players, monsters):
    expect(device.page.locator(".strength")).to_have_text([str(players), str(monsters)])


def expect_level(device, level):
    expect(device.page.locator(".self .level")).to_have_text(f"LV{level}")
