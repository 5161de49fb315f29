"""Makes docs/screenshots/: `python -m tests.browser.screenshots`.

Bots play seeded games up to a telling moment. A phone, a desktop and a TV then take over from them.
"""

import base64
import random
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from gamenight import new_game
from gamenight.games import GAMES
from tests.browser.support.device import DESKTOP, PHONE, TV, Device, play
from tests.browser.support.server_and_browser import LocalServer, chromium

FOLDER = Path(__file__).parents[2] / "docs/screenshots"
PLAYERS = {"en": ("Ann", "Bo"), "zh-TW": ("小美", "阿明")}
SEATS = {"munchkin": 4, "bristol": 6}
ALL_DRAWN = "() => document.fonts.size > 0 && [...document.images].every((one) => one.complete)"


def is_a_lost_fight(view):
    fight, me = view.public.fight, view.public.players[0]
    return (
        view.public.waiting.kind == "fight"
        and (fight.fighter, fight.winning) == (0, False)
        and fight.monsters >= 10
        and sum(item.equipped for item in me.items) >= 3
        and bool(me.races and me.classes)
        and len(view.private.hand) >= 5
    )


def is_an_outbreak_ahead(view):
    table = view.public
    own = next((cart for cart in table.carts if 0 in cart.riders), None)
    is_ready = table.phase == "main" and table.round >= 4 and view.private.remedies
    return bool(
        is_ready and own and own.outlook.outbreak and all(one.riders for one in table.carts)
    )


MOMENTS = {"munchkin": is_a_lost_fight, "bristol": is_an_outbreak_ahead}


def played_to_its_moment(name):
    """The events so far become the opening ones, so that the log has them."""
    for seed in range(500):
        game = new_game(name, SEATS[name], seed)
        bots = [GAMES[name].bot("casual")(seat, seed) for seat in range(game.players)]
        story = events = list(game.opening_events)
        while not game.is_over:
            if game.waiting_for == [0] and MOMENTS[name](game.view(0)):
                game.opening_events = tuple(story)
                return game
            for bot in bots:
                bot.observe(game.events_for(bot.seat, events))
            seat = game.waiting_for[0]
            events = game.apply(seat, bots[seat].choose(game.view(seat), game.legal_actions(seat)))
            story = story + events
    raise RuntimeError(f"no game of {name} came to its moment")


@contextmanager
def seated(browser, server, game, language):
    """Yields a phone in the first seat, a desktop in the second, and a TV."""
    host, guest = PLAYERS[language]
    table = server.post("tables", game=game.name, players=game.players, name=host, timer="none")
    code = table["code"]
    second = server.post(f"tables/{code}/seats", name=guest)
    with ExitStack() as stack:
        stack.enter_context(
            patch("gamenight.tables.session.handlers.new_game", lambda **_: game.copy())
        )
        phone, desktop, tv = devices = [
            Device(browser, server.url, game.name, language, size, device_scale_factor=scale)
            for size, scale in ((PHONE, 2), (DESKTOP, 1), (TV, 1))
        ]
        for device in devices:
            stack.enter_context(device.context)
        phone.sit(code, table["token"]).start().wait_to_be_asked()
        desktop.sit(code, second["token"])
        tv.go(f"{code}/tv")
        yield devices


def picture_of(device):
    device.page.wait_for_selector(".game-screen")
    device.page.wait_for_function(ALL_DRAWN)
    device.page.wait_for_timeout(1000)  # The second font, and pictures that were asked for late.
    return device.page.screenshot()


def side_by_side(browser, pictures, path, height=640):
    images = "".join(
        f'<img height={height} style="border-radius:18px" '
        f'src="data:image/png;base64,{base64.b64encode(picture).decode()}">'
        for picture in pictures
    )
    with browser.new_context(viewport={"width": 2400, "height": height}) as context:
        page = context.new_page()
        page.set_content(f'<main style="display:inline-flex;gap:16px">{images}</main>')
        page.locator("main").screenshot(path=path, omit_background=True)


def main():
    games = [played_to_its_moment(name) for name in GAMES]
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        server = LocalServer(Path(folder)).start()
        try:
            for language in PLAYERS:
                phones, tvs = [], []
                for game in games:
                    with seated(browser, server, game, language) as (phone, desktop, tv):
                        phones.append(picture_of(phone))
                        tvs.append(picture_of(tv))
                        (FOLDER / f"{game.name}.{language}.png").write_bytes(picture_of(desktop))
                        if game.name == "bristol":
                            tv.page.close()
                            play([desktop, phone], random.Random(1))
                            phones.append(picture_of(phone))
                side_by_side(browser, [tvs[0], phones[0]], FOLDER / f"cover.{language}.png")
                side_by_side(browser, [tvs[1], *phones[1:]], FOLDER / f"phones.{language}.png")
        finally:
            server.stop()


if __name__ == "__main__":
    main()
