"""Two people on one phone, and fingers that tap twice."""

from playwright.sync_api import expect

SECOND_TAP_MS = 380
DOUBLE_TAP = """async ([x, y, gap]) => {
    const tap = () => {
        const click = new MouseEvent("click", {
            bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y,
        });
        return (at) => {
            Object.defineProperty(click, "timeStamp", { value: at });
            document.elementFromPoint(x, y).dispatchEvent(click);
        };
    };
    const began = performance.now();
    tap()(began);
    await new Promise((done) => setTimeout(done, gap));
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    await new Promise(requestAnimationFrame);
    tap()(began + gap);
    await new Promise(requestAnimationFrame);
}"""


def double_tap(device, target, onto=None):
    """The second tap bears its true time however busy the machine is. With `onto`, a point."""
    target.click(trial=True)
    box = target.bounding_box()
    x, y = onto or (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    device.page.evaluate(DOUBLE_TAP, [x, y, SECOND_TAP_MS])


def share(phone, name):
    phone.button("seat-share").click()
    phone.field("seat-name").fill(name)
    phone.button("join-sit").click()
    expect(phone.page.locator(".seats")).to_contain_text(name)
    return phone


def take_over(phone):
    phone.page.locator(".hand-over .primary").click()
    expect(phone.page.locator(".game-screen")).to_be_visible()
