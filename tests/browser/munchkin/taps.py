"""Answers any of Munchkin's questions, mostly at random, by tapping what is on the table."""

SHORT_GAME = {"winning_level": 4}


def answer(device, rng):
    page = device.page
    while page.locator("dialog").count():  # Left open when the last question changed.
        page.keyboard.press("Escape")
    playable = page.locator(".playable")
    extras = page.locator(".gear-up, .kick, .replies [data-action], .tool")
    if page.locator(".picker").count():
        _pick(device, rng)
    elif playable.count() and rng.random() < 0.35:
        _use(device, _any(playable, rng), rng)
    elif extras.count() and rng.random() < 0.25:
        device.tap(_any(extras, rng))
    else:
        device.tap(_any(page.locator(".action-bar [data-action]"), rng))
    if page.locator("dialog .danger").count():  # It asks whether the player is sure.
        device.tap(page.locator("dialog .danger"))


def _use(device, card, rng):
    device.tap(card)
    device.tap(_any(device.page.locator("dialog [data-action]"), rng))


def _pick(device, rng):
    picker = device.page.locator(".picker")
    finish = picker.locator(".primary:enabled")
    steps = picker.locator(".picker-body [data-action]")
    if steps.count() and (not finish.count() or rng.random() < 0.2):
        device.tap(_any(steps, rng))
        return
    choices = picker.locator(".card-button:not(.idle)[aria-pressed=false]")
    if not finish.count() and choices.count():
        device.tap(_any(choices, rng))
    device.tap(picker.locator(".action-bar [data-action]").last)


def _any(targets, rng):
    targets.first.wait_for()
    return targets.nth(rng.randrange(max(1, targets.count())))
