"""Tables that several browser tests begin from."""

import importlib

from tests.games.bristol.scenario import scenario

NAMES = ["Ann", "Bo", "Cy", "Di"]


def short_game(game):
    return importlib.import_module(f"tests.browser.{game}.taps").SHORT_GAME


def ann_and_bo(seat, **setup):
    """Two people and two bots at Bristol, with Ann to play."""
    return seat(scenario("ann bo | cy | di", **setup).game, "bristol", NAMES[:2])


def freeze_time(device):
    """Pinned first, because the clock cannot be paused at a moment that has slipped by."""
    clock, now = device.page.clock, device.page.evaluate("Date.now()") / 1000
    clock.set_fixed_time(now)
    clock.pause_at(now)
    clock.set_system_time(now)


def rider(device, name):
    return device.page.locator(".rider > button", has=device.page.locator(".name", has_text=name))


def reroll(device):
    for position in (0, 1):
        device.page.locator(".die:enabled").nth(position).click()
    device.tap(device.button("do-reroll"))


def status(device):
    return device.page.locator(".status")
