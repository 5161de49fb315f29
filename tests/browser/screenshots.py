"""Makes docs/screenshots/ by playing each game: `python -m tests.browser.screenshots`."""

import base64
import random
import tempfile
from pathlib import Path
from typing import Any
from unittest.mock import patch

from playwright.sync_api import Browser

from gamenight import new_game
from gamenight.games import BOXES
from tests.browser.device import DESKTOP, PHONE, Device, play
from tests.browser.venue import Venue, chromium

FOLDER = Path(__file__).parents[2] / "docs/screenshots"
PLAYERS = {"en": ("Ann", "Bo"), "zh-TW": ("小美", "阿明")}
MOMENTS = {
    "munchkin": (60, ".fight"),
    "bristol": (14, ".lane.outbreak .you"),
}
"""After how many moves to look for a picture, and what should be in it."""
SEED = 3
BUBBLES_GONE_MS = 6500


def photograph(browser: Browser, url: str, game: str, language: str) -> list[bytes]:
    """Saves the desktop's picture, and returns the phone's in mid-game and at the results."""
    phone = Device(browser, url, game, language, PHONE, device_scale_factor=2)
    desktop = Device(browser, url, game, language, DESKTOP)
    phone.host(PLAYERS[language][0])
    phone.field("timer").select_option(label=phone.say("timer-none"))
    desktop.join(phone.code, PLAYERS[language][1])
    moves, subject = MOMENTS[game]
    rng = random.Random(SEED)

    def is_the_moment() -> bool:
        assert not phone.is_over, "the game ended before its picture; change SEED"
        return bool(phone.is_asked and phone.move >= moves and phone.page.locator(subject).count())

    phone.start()
    play([desktop, phone], rng, until=is_the_moment)
    phone.page.wait_for_timeout(BUBBLES_GONE_MS)
    desktop.page.screenshot(path=FOLDER / f"{game}.{language}.png")
    pictures = [phone.page.screenshot()]
    play([desktop, phone], rng)
    phone.page.wait_for_load_state("networkidle")
    phone.page.wait_for_timeout(1000)
    pictures.append(phone.page.screenshot())
    phone.context.close()
    desktop.context.close()
    return pictures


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


def seeded(**deal: Any) -> Any:
    return new_game(**deal | {"seed": SEED})


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        venue = Venue(Path(folder)).start()
        try:
            with patch("gamenight.tables.commands.new_game", seeded):
                for language in PLAYERS:
                    pictures = [photograph(browser, venue.url, game, language) for game in BOXES]
                    in_order = [picture for pair in pictures for picture in pair]
                    side_by_side(browser, in_order, FOLDER / f"phones.{language}.png")
        finally:
            venue.stop()


if __name__ == "__main__":
    main()
