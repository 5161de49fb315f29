"""Tables that several browser tests begin from."""

import importlib

from playwright.sync_api import expect

from tests.bristol.scenario import scenario

NAMES = ["Ann", "Bo", "Cy", "Di"]


def short_game(game):
    return importlib.import_module(f"tests.browser.{game}_taps").SHORT_GAME


def ann_and_bo(device, stage, seating="ann bo | cy | di", timer=None, **setup):
    """Two people and two bots at Bristol, with Ann to play."""
    stage(scenario(seating, **setup).game)
    ann = device().host("Ann", seats=4)
    if timer:
        ann.field("timer").select_option(label=ann.say(f"timer-{timer}"))
    bo = device().join(ann.code, "Bo")
    ann.start().wait_to_be_asked()
    expect(bo.page.locator(".game-screen")).to_be_visible()
    return ann, bo


def rider(device, name):
    return device.page.locator(".rider > button", has_text=name)


def reroll(device):
    for position in (0, 1):
        device.page.locator(".die:enabled").nth(position).click()
    device.tap(device.button("do-reroll"))


def status(device):
    return device.page.locator(".status")
