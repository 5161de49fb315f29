"""A card that is turned up or played is shown whole, with its joke."""

from playwright.sync_api import expect

from tests.browser.munchkin.table import MUNCHKIN, press, seated
from tests.games.munchkin.scenario import player, scenario

CARDS = {card.id: card for card in MUNCHKIN.cards}
HOLD_THE_STAGE = """() => {
    const later = window.setTimeout;
    window.held = [];
    window.setTimeout = (work, ms, ...rest) => {
        const isStage = ms === 3000;
        if (isStage) held.push(ms);
        return later(work, isStage ? 1e6 : ms, ...rest);
    };
}"""
FITS = """() => {
    const stage = document.querySelector(".on-stage");
    const room = stage.getBoundingClientRect();
    return [...stage.querySelectorAll(".card.full, .caption")].filter((part) => {
        const { top, right, bottom, left } = part.getBoundingClientRect();
        return top < room.top || left < room.left || bottom > room.bottom || right > room.right;
    }).length === 0;
}"""
SHAPES = [(360, 640), (844, 340), (768, 1024), (1920, 1080)]


def test_the_wordiest_monster_holds_the_stage_for_three_seconds_or_until_a_tap(local_server, seat):
    monsters = (card for card in CARDS.values() if card.kind == "monster")
    monster = max(monsters, key=lambda card: len(card.text["en"] + card.flavour["en"]))
    local_server.restart(pace="normal")
    (ann,) = seated(seat, scenario(ann=player(level=6), door=monster.id), people=1)
    ann.page.evaluate(HOLD_THE_STAGE)
    press(ann, "action-kick-door")
    stage = ann.page.locator(".on-stage")
    for words in (monster.name, monster.flavour, monster.bad_stuff):
        expect(stage).to_contain_text(words["en"])
    assert ann.page.evaluate("held") == [3000]
    for width, height in SHAPES:
        ann.page.set_viewport_size({"width": width, "height": height})
        ann.page.wait_for_function(FITS)
    ann.tap(stage)
    expect(stage).to_have_count(0)
    ann.wait_to_be_asked()
