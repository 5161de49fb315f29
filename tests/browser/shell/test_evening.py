"""A table's name and score, a game's honours, and the picture of a result."""

import struct
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.munchkin.table import press, seated
from tests.browser.support.device import TV
from tests.games.munchkin.scenario import player
from tests.games.munchkin.scenario_shortcuts import fighting

NOTE_WHAT_IS_WRITTEN = """() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...where) {
        window.written.push(text);
        fillText.call(this, text, ...where);
    };
}"""
OFFER_SHARING = """() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => { window.shared = files.map((file) => file.type) };
}"""
REMEMBER_AS_VISITED = """(tables) => {
    const add = (key, more) => {
        const slot = `gamenight:1:${location.pathname}:${key}`;
        localStorage[slot] = JSON.stringify({ ...JSON.parse(localStorage[slot]), ...more });
    };
    for (const { code, token } of tables) {
        add("tokens", { [code]: token });
        add("visits", { [code]: Date.now() + 1e6 });
    }
}"""


def ann_wins(seat, **options):
    table = fighting("dust-bunny", ann=player(level=9), bo=player(), cy=player())
    (ann,) = seated(seat, table, people=1, **options)
    press(ann, "action-declare", outcome="win")
    expect(ann.page.locator(".results")).to_be_visible()
    return ann


def test_a_win_is_remembered_in_the_lobby_on_the_tv_and_on_the_front_page(
    seat, device, local_server
):
    ann = ann_wins(seat)
    facts = [
        "never caught by a monster",
        "never struck by a curse",
        "Did not beat a single monster",
    ]
    for fact in facts:
        expect(ann.page.locator(".honours li", has_text=fact)).to_have_count(1)
    expect(ann.page.locator(".scoreboard ol > li")).to_have_text(["1Ann 1 winof 1"])
    code = ann.code
    ann.tap(ann.button("results-lobby"))
    expect(ann.page).to_have_title("Game night with Ann · Munchkin")
    ann.tap(ann.button("table-rename"))
    ann.field("table-name").fill("<b>Fridays")
    ann.field("table-name").press("Enter")
    ann.page.locator("select", has_text="Bristol").select_option(label="Bristol 1350")
    expect(ann.page).to_have_title("<b>Fridays · Bristol 1350")
    tv = device("bristol", size=TV).go(f"{code}/tv")
    for screen in (ann, tv):
        expect(screen.page.locator(".table-name h2")).to_have_text("<b>Fridays")
        expect(screen.page.locator(".scoreboard")).to_contain_text("1 win")
        expect(screen.page.locator(".past-games li")).to_contain_text(["Ann won"])
    assert tv.page.evaluate("document.documentElement.scrollHeight") <= TV["height"]

    newer = [local_server.post("tables", game="bristol", players=4, name="Ann") for _ in range(3)]
    ann.page.evaluate(REMEMBER_AS_VISITED, newer)
    listed = ann.go().page.locator(".open-tables a")
    expect(listed).to_contain_text(["Not started", "Not started", "<b>Fridays1 game played"])


def test_the_picture_is_saved_where_it_cannot_be_shared_and_shared_where_it_can(seat):
    ann = ann_wins(seat, language="zh-TW")
    ann.page.evaluate(NOTE_WHAT_IS_WRITTEN)
    titles = ann.page.locator(".honours b").all_inner_texts()
    ann.tap(ann.button("picture-make"))
    picture = ann.page.locator(".result-picture")
    expect(picture).to_have_js_property("naturalWidth", 1080)
    assert picture.get_attribute("src").startswith("data:image/png")
    assert {"Ann的桌遊夜", "Ann獲勝", "1 勝", *titles} <= set(ann.page.evaluate("written"))
    expect(ann.button("picture-share")).to_have_count(0)
    with ann.page.expect_download() as saving:
        ann.tap(ann.page.get_by_role("link", name=ann.say("picture-save")))
    saved = Path(saving.value.path()).read_bytes()
    assert struct.unpack_from(">x3s12xI", saved) == (b"PNG", 1080)

    ann.close_sheet()
    ann.page.evaluate(OFFER_SHARING)
    ann.tap(ann.button("picture-make"))
    expect(ann.button("picture-share")).to_be_visible()
    assert ann.page.evaluate("window.shared") == ["image/png"]
