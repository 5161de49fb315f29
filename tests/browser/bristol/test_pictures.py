"""The woodcuts: the table never waits for them, and they stage the big moments."""

from playwright.sync_api import expect

from tests.browser.bristol.table import pick_dice, sit_down, use
from tests.browser.support.layout import faults_everywhere
from tests.browser.support.tables import ann_and_bo, reroll
from tests.games.bristol.scenario import apples, pawn, plagued, rats, scenario

ANIMATED = """() => document.querySelector(".town").getAnimations({ subtree: true })
    .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys))"""
HOLD_SCENES = """() => {
    const soon = setTimeout;
    window.setTimeout = (then, ms) => {
        if (!(ms > 300)) return soon(then, ms);
        const due = Date.now() + ms;
        const timer = setInterval(() => {
            if (Date.now() < due || document.querySelector(".scene:not([data-seen])")) return;
            clearInterval(timer);
            then();
        }, 50);
        return timer;
    };
}"""
"""A scene stays until it is marked as seen. A frozen clock would stop the measuring too."""
SCENES = {
    "cure": "arsenic",
    "contagion": "outbreak",
    "gate-reveal": "gate-plagued",
    "closing": "gates-close",
}
CHEAP = {"transform", "translate", "rotate", "scale", "opacity"}
NOT_PROPERTIES = {"offset", "computedOffset", "easing", "composite"}


def test_the_table_is_played_before_any_picture_has_come(seat):
    ann, bo = ann_and_bo(seat, dice=rats("white") + apples("red", 5))
    waiting = []
    ann.page.route("**/pictures/**", lambda route: waiting.append(route))
    ann.page.reload(wait_until="commit")
    expect(ann.page.locator(".die small")).to_have_text(["rat"] + ["apple"] * 5)
    reroll(ann)
    bo.wait_to_be_asked()
    ann.page.unroute_all(behavior="ignoreErrors")
    assert any(route.request.url.endswith("/baker.svg") for route in waiting)
    expect(bo.page.locator(".rider.you img[src$='/friar.svg']")).to_be_visible()
    expect(bo.page.locator(".die small")).to_have_count(0)


def test_each_big_moment_is_staged_whole_and_a_tap_skips_the_rest(seat, local_server):
    local_server.restart(pace="normal")
    table = scenario(
        "bo cy di | ann ed | flo",
        rules="publisher",
        spaces=(15, 1, 0),
        dice=rats("white", 2) + apples("red", 4),
        ann=pawn(remedies="arsenic-chicken"),
        bo=plagued(),
    )
    table.play_to("ann")
    table.ann.idles()
    (ann,) = sit_down(seat, table)
    ann.page.evaluate(HOLD_SCENES)
    use(ann, "arsenic")
    pick_dice(ann, 0, 1)
    ann.tap(ann.button("do-use-arsenic"))
    expect(ann.page.locator(".cure .lit")).to_contain_text(ann.say("remedy-text-arsenic"))
    expect(ann.page.locator(".hand .remedy")).to_have_count(0)
    scene = ann.page.locator(".scene")
    for kind, picture in SCENES.items():
        expect(ann.page.locator(f".{kind} .print img[src$='/{picture}.svg']")).to_be_visible()
        ann.page.emulate_media(reduced_motion="no-preference")
        assert {"transform"} <= set(ann.page.evaluate(ANIMATED)) - NOT_PROPERTIES <= CHEAP
        ann.page.emulate_media(reduced_motion="reduce")
        assert ann.page.evaluate(ANIMATED) == []
        wanted = {"shortened": [".name"], "shown": [".print", ".caption"], "band": 0.3}
        assert faults_everywhere(ann, languages=["en"], root=".scene", **wanted) == []
        if kind != "closing":
            scene.evaluate("scene => scene.dataset.seen = true")
    scene.click()
    expect(scene).to_have_count(0)
    expect(ann.page.locator(".round")).to_have_text("Last round!")
