"""Makes docs/screenshots/ by playing each game: `python -m tests.browser.screenshots`."""

import base64
import random
import tempfile
from pathlib import Path
from typing import Any
from unittest.mock import patch

from playwright.sync_api import Browser

from gamenight import new_game
from gamenight.games import GAMES
from tests.browser.support.device import DESKTOP, PHONE, Device, play
from tests.browser.support.server_and_browser import LocalServer, chromium

FOLDER = Path(__file__).parents[2] / "docs/screenshots"
PLAYERS = {"en": ("Ann", "Bo"), "zh-TW": ("小美", "阿明")}
MOMENTS = {
    "munchkin": (60, ".fight"),
    "bristol": (14, ".lane.outbreak .you"),
}
"""After how many moves to look for a picture, and what should be in it."""
SEEDS = range(3, 20)
BUBBLES_GONE_MS = 6500


def photograph(browser: Browser, url: str, game: str, language: str) -> list[bytes]:
    """Saves the desktop's picture, and returns the phone's in mid-game and at the results."""
    for seed in SEEDS:
        phone = Device(browser, url, game, language, PHONE, device_scale_factor=2)
        desktop = Device(browser, url, game, language, DESKTOP)
        with phone.context, desktop.context, seeded_deals(seed):
            if pictures := play_for_pictures(phone, desktop, random.Random(seed)):
                return pictures
    raise RuntimeError(f"no game of {game} had {MOMENTS[game]}")


def play_for_pictures(phone: Device, desktop: Device, rng: random.Random) -> list[bytes]:
    """Gives no pictures if the game ends before its moment."""
    host, guest = PLAYERS[phone.language]
    phone.host(host)
    phone.field("timer").select_option(label=phone.say("timer-none"))
    desktop.join(phone.code, guest)
    moves, subject = MOMENTS[phone.game]

    def is_the_moment() -> bool:
        return bool(phone.is_asked and phone.move >= moves and phone.page.locator(subject).count())

    phone.start()
    play([desktop, phone], rng, until=lambda: phone.is_over or is_the_moment())
    if phone.is_over:
        return []
    phone.page.wait_for_timeout(BUBBLES_GONE_MS)
    desktop.page.screenshot(path=FOLDER / f"{phone.game}.{phone.language}.png")
    pictures = [phone.page.screenshot()]
    play([desktop, phone], rng)
    phone.page.wait_for_load_state("networkidle")
    phone.page.wait_for_timeout(1000)
    return [*pictures, phone.page.screenshot()]


def side_by_side(browser: Browser, pictures: list[bytes], path: Path) -> None:
    images = "".join(
        f'<img width=360 style="border-radius:18px" '
        f'src="data:image/png;base64,{base64.b64encode(picture).decode()}">'
        for picture in pictures
    )
    page = browser.new_page(viewport={"width": 376 * len(pictures) - 16, "height": 640})
    page.set_content(f'<body style="margin:0;display:flex;gap:16px">{images}')
    page.screenshot(path=path, omit_background=True)
    page.close()


def seeded_deals(seed: int) -> Any:
    return patch(
        "gamenight.tables.session.handlers.new_game",
        lambda **deal: new_game(**deal | {"seed": seed}),
    )


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        local_server = LocalServer(Path(folder)).start()
        try:
            for language in PLAYERS:
                pictures = [photograph(browser, local_server.url, game, language) for game in GAMES]
                in_order = [picture for pair in pictures for picture in pair]
                side_by_side(browser, in_order, FOLDER / f"phones.{language}.png")
        finally:
            local_server.stop()


if __name__ == "__main__":
    main()
