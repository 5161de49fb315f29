"""Passing is one tap in one place, and can be armed before the question."""

from playwright.sync_api import expect

from tests.browser.munchkin.table import card, press, seated
from tests.games.munchkin.scenario import player
from tests.games.munchkin.scenario_shortcuts import fighting


def test_an_armed_pass_shows_can_be_taken_back_and_lapses_when_the_fight_changes(seat):
    table = fighting("bog-auditor", ann=player(level=6), cy=player(hand=["second-phase"]))
    ann, bo, cy = seated(seat, table, people=3)
    ahead, cys_ahead = (one.page.locator(".pass-ahead") for one in (bo, cy))
    for is_on in ("true", "false", "true"):
        bo.tap(ahead)
        expect(ahead).to_have_attribute("aria-pressed", is_on)
    place = cys_ahead.bounding_box()
    assert not ann.page.locator(".pass-ahead").count()

    press(ann, "action-declare", outcome="win")
    cy.wait_to_be_asked()
    assert cys_ahead.bounding_box()["x"] == place["x"]
    pass_place = cy.button("do-pass", kind="win").bounding_box()
    expect(bo.page.locator(".game-screen")).to_have_attribute("data-move", str(cy.move))
    assert not bo.is_asked

    cy.tap(card(cy, "second-phase", ".hand"))
    cy.tap(cy.page.locator("dialog [data-action]"))
    expect(ahead).to_have_attribute("aria-pressed", "false")
    press(ann, "action-declare", outcome="run")
    expect(bo.button("pass-rest")).to_be_visible()
    assert bo.button("do-pass", kind="run").bounding_box()["x"] == pass_place["x"]
