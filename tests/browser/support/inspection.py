"""What must hold on every screen."""

from pathlib import Path

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
RUN_AXE = """async () => {
    // What an open sheet covers is inert, and axe would measure its colours against the sheet's.
    const shown = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    return (await axe.run(shown, { resultTypes: ["violations"] })).violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, select, summary, input")]
    .filter((one) => one.checkVisibility() && !one.disabled)
    .map((one) => (one.matches("input") && one.closest("label")) || one)
    .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => `${one.offsetWidth}x${one.offsetHeight}: ${one.outerHTML.slice(0, 160)}`)"""
SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll(".sheet-body, .stage")]
    .filter((one) => one.scrollWidth > one.clientWidth + 1)
    .map((one) => `wider than the screen: ${one.className || one.tagName}`)"""


def flaws(device):
    """Serious accessibility findings, touch targets under 44 px, and sideways scrolling."""
    page = device.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(RUN_AXE) + page.evaluate(SMALL_TARGETS) + page.evaluate(SIDEWAYS)
