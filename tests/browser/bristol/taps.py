"""Answers any of Bristol's questions at random, by tapping what is on the table."""

SHORT_GAME = {"track_length": 8}


def answer(device, rng):
    page = device.page
    confirm = page.locator(".action-bar .primary")
    remedies = page.locator(".remedies > .usable")
    if page.locator(".hand.choice").count():
        _choose_symptoms(device, rng)
    elif remedies.count() and rng.random() < 0.7:
        device.tap(_any(remedies, rng))
        device.tap(_any(page.locator("dialog .primary"), rng))
        if not device.button("cancel").count():
            return
        _aim(device, rng)
    elif page.locator(".deck:enabled").count() and rng.random() < 0.35:
        device.tap(page.locator(".deck"))
        return
    elif not confirm.count():
        _aim(device, rng)
    looks = device.button("do-look-at-ghost", slot=0).or_(device.button("do-look-at-ghost", slot=1))
    device.tap(_any(looks, rng) if looks.count() and not confirm.count() else confirm)
    if (anyway := page.locator("dialog .danger")).count():
        device.tap(anyway)


def _aim(device, rng):
    page = device.page
    dice, riders = page.locator(".die:enabled"), page.locator(".rider > .movable")
    if page.locator(".action-bar .primary").count():
        return
    if riders.count() and (dice.count() < 2 or rng.random() < 0.4):
        _any(riders, rng).click()
    else:
        for position in rng.sample(range(dice.count()), min(2, dice.count())):
            dice.nth(position).click()


def _choose_symptoms(device, rng):
    cards, carts = device.page.locator(".hand.choice button"), device.page.locator(".cart-target")
    for position in rng.sample(range(cards.count()), 1 if carts.count() else 2):
        cards.nth(position).click()
    if carts.count():
        _any(carts, rng).click()


def _any(targets, rng):
    return targets.nth(rng.randrange(targets.count()))
