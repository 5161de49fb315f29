"""The measure that the layout tests rely on finds each kind of fault, and no others."""

from types import SimpleNamespace

import pytest

from tests.browser.support.layout import faults

BUTTON = "display:block;min-width:44px;min-height:44px;font-size:16px;padding:0"
CASES = {
    "cut off": '<p style="height:10px;overflow:hidden">Some words</p>',
    "covered": '<p>Hi</p><i style="position:absolute;inset:0;background:red;pointer-events:none">',
    "written over": '<p>Some words</p><p style="margin-top:-34px">Other words</p>',
    "tiny type": '<p style="font-size:7px">Some words</p>',
    "only 30x44": f'<button style="{BUTTON};min-width:0;width:30px">A</button>',
    "wraps at two": f'<button class="button" style="{BUTTON};width:44px">這場略過</button>',
    "wider than": f'<button class="button" style="{BUTTON};width:44px">Unbreakable</button>',
}


@pytest.fixture(scope="module")
def measure(browser):
    page = browser.new_page(viewport={"width": 300, "height": 200})

    def of(html, band=1, **wanted):
        page.set_content(f'<!doctype html><main class="stage" style="height:150px">{html}</main>')
        return faults(SimpleNamespace(page=page), band=band, **wanted)

    yield of
    page.close()


@pytest.mark.parametrize("fault", CASES)
def test_each_fault_is_found(measure, fault):
    [found] = measure(CASES[fault])
    assert found.startswith(fault)


def test_an_empty_band_is_found(measure):
    assert any(one.startswith("an empty band across") for one in measure("<p>Hi</p>", band=0.5))


def test_a_box_may_scroll_but_not_hide_what_must_be_shown(measure):
    html = '<div style="height:40px;overflow:auto"><p>One</p><p>Two</p><p id="last">Three</p></div>'
    assert measure(html, scrolls=["div"]) == []
    assert measure(html, scrolls=["div"], shown=["#last", "#none"]) == [
        'out of view: p "Three"',
        "missing: #none",
    ]
