"""What goes round the table: on every shape of screen it covers nothing, and takes little room."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.support.tables import ann_and_bo

# The least share of the screen that the table gets while a tip shows, and whether the log fits.
SHAPES = {
    (360, 640): (0.84, False),
    (390, 750): (0.86, False),
    (844, 340): (0.8, False),
    (768, 1024): (0.9, False),
    (1024, 768): (0.87, False),
    (1280, 800): (0.73, True),
    (1920, 1080): (0.75, True),
}
PARTS = ".bar .icon-button, .status, .window-timer, .notice, .coach, .stage, .sidebar > .log"
BOXES = """(parts) => parts.map((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return [part.ariaLabel ?? part.className, left, top, right, bottom];
})"""


def each_shape(device):
    for (width, height), (least_share, has_sidebar) in SHAPES.items():
        device.page.set_viewport_size({"width": width, "height": height})
        expect(device.page.locator("aside.sidebar")).to_have_count(int(has_sidebar))
        boxes = device.page.locator(PARTS).evaluate_all(BOXES)
        for name, left, top, right, bottom in boxes:
            assert 0 <= left < right <= width + 0.5, (width, name)
            assert 0 <= top < bottom <= height + 0.5, (width, name)
        for one, other in combinations(boxes, 2):
            across = min(one[3], other[3]) - max(one[1], other[1])
            down = min(one[4], other[4]) - max(one[2], other[2])
            assert min(across, down) < 0.5, (width, one, other)
        stage = device.page.locator(".stage").bounding_box()
        yield stage["width"] * stage["height"] / (width * height), least_share


def test_tips_notices_and_a_lost_connection_cover_nothing_on_any_shape(seat, local_server):
    ann, _ = ann_and_bo(lambda *table: seat(*table, coach=True))
    expect(ann.page.locator(".coach")).to_be_visible()
    for share, least_share in each_shape(ann):
        assert share >= least_share

    ann.open_menu("tab-table")
    ann.button("pause").click()
    expect(ann.page.locator(".notice")).to_contain_text(ann.say("paused"))
    local_server.stop()
    expect(ann.page.locator(".status")).to_have_text(ann.say("offline"))
    assert len(list(each_shape(ann))) == len(SHAPES)
    ann.open_menu()
    expect(ann.page.get_by_role("dialog")).to_be_visible()


def test_several_absent_players_share_one_notice(local_server, device):
    table = local_server.post("tables", game="munchkin", players=4, name="Ann")
    for name in ("Bo", "Cy", "Di"):
        local_server.post(f"tables/{table['code']}/seats", name=name)
    ann = device("munchkin").sit(table["code"], table["token"]).start()
    expect(ann.page.locator(".notice")).to_have_count(1)
    expect(ann.page.locator(".notice")).to_contain_text("Bo, Cy and Di")
