"""Measures a page for what is cut off, covered or left empty, at every shape of screen.

Stage a position once, and let `faults_everywhere` resize the page and switch its language:

    assert faults_everywhere(ann, shortened=[".name"], shown=[".strength"]) == []
"""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support.device import PHONE, TV

SHAPES = {
    "phone": PHONE,
    "tall phone": {"width": 390, "height": 750},
    "phone on its side": {"width": 844, "height": 340},
    "tablet": {"width": 768, "height": 1024},
    "tablet on its side": {"width": 1024, "height": 768},
    "desktop": {"width": 1440, "height": 900},
}
TV_SHAPES = {"tv": TV}
"""For a device that has gone to `CODE/tv`."""
LANGUAGES = {"en": "English", "zh-TW": "繁體中文", "zh-CN": "简体中文"}
LONGEST_NAMES = [
    "Wilhelmina Montgomery-Wu",
    "住在巷口那位很會打怪的王小明同學和他養的三隻橘貓",
    "Maximilian Wolfeschlegel",
    "今天晚上一定要升到十級不然不回家的歐陽大明老先生",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "Bartholomew Featherstone",
]
"""Each has the 24 characters that a name may have."""

_MEASURE = Path(__file__).with_name("measure-layout.js")
_SETTLE = """async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""


def faults(device, root=".stage", scrolls=(), shortened=(), overlays=(), shown=(), band=0.15):
    """What is wrong under `root` as the page is now. The lists hold CSS selectors.

    It finds text and controls that are cut off, covered or written over each other, type under
    9 px, touch targets under 44 px, and buttons that wrap at two characters.

    scrolls: boxes that are meant to scroll.
    shortened: text that is meant to end in an ellipsis.
    overlays: what is meant to lie over other things. It is not measured.
    shown: what must be there, and whole, with no scrolling.
    band: the largest share of the height or width that may hold no text, picture or control.
    """
    page = device.page
    if not page.evaluate("'measureLayout' in window"):
        page.evaluate(f"() => {{ {_MEASURE.read_text('utf-8')} }}")
    page.evaluate(_SETTLE)
    lists = {"scrolls": scrolls, "shortened": shortened, "overlays": overlays, "shown": shown}
    wanted = {name: list(selectors) for name, selectors in lists.items()}
    wanted |= {"root": root, "widestBand": band}
    return page.evaluate("(wanted) => measureLayout(wanted)", wanted)


def switch_language(device, language):
    """Through the menu, so that the page keeps its state. No sheet may be open."""
    if language == device.language:
        return
    device.tap(device.button("menu"))
    device.field("language").select_option(label=LANGUAGES[language])
    device.language = language
    expect(device.field("language")).to_be_visible()
    device.page.keyboard.press("Escape")
    # The game's words come after the shell's.
    expect(device.page.locator("dialog")).to_have_count(0)
    device.page.wait_for_function(
        "(end) => performance.getEntriesByType('resource').some(({ name }) => name.includes(end))",
        arg=f"games/{device.game}/words/{language}",
    )


def every_screen(device, shapes=SHAPES, languages=LANGUAGES):
    """Takes the page through each language and shape, and yields a name for each pair."""
    for language in sorted(languages, key=lambda one: one != device.language):
        switch_language(device, language)
        for shape, size in shapes.items():
            device.page.set_viewport_size(size)
            device.page.evaluate(_SETTLE)
            yield f"{shape}, {language}"


def faults_everywhere(device, shapes=SHAPES, languages=LANGUAGES, **wanted):
    """`faults` on every screen, each with the screen's name. It takes the same arguments."""
    return [
        f"{screen}: {fault}"
        for screen in every_screen(device, shapes, languages)
        for fault in faults(device, **wanted)
    ]
