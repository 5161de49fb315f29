"""What happened can be told from the table and from the log, and any card in it can be read."""

from playwright.sync_api import expect

from tests.browser.munchkin.table import MUNCHKIN, seated
from tests.browser.support.device import DESKTOP
from tests.browser.support.inspection import flaws
from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import next_turn

MONSTER, CURSE, DRAWN = "dust-bunny", "slept-funny", "bog-auditor"
name = MUNCHKIN.words("en").card


def after_a_round():
    """Bo has killed a monster and Cy was cursed, and it is Ann's turn again."""
    doors = ["thief", "elf", "dwarf", MONSTER, CURSE, DRAWN, "wizard"]
    table = scenario(bo=player(level=4), cy=player(level=3), door=doors)
    for seat in (table.ann, table.bo, table.cy):
        seat.kicks_door()
        table.everyone_passes()
        next_turn(table)
    table.game.opening_events = tuple(table.events)
    return table


def test_the_turns_that_were_missed_are_told_on_the_table(seat):
    _, _, cy = people = seated(seat, after_a_round(), people=3, size=DESKTOP)
    news = people[0].page.locator(".news")
    expect(news).to_contain_text(f"Bo killed {name(MONSTER)}, rose to level 5.")
    expect(news).to_contain_text(f"Cy was hit by {name(CURSE)}, looted the room, fell to level 2.")
    assert name(DRAWN) not in news.inner_text()
    assert "Bo killed" not in cy.page.locator(".news").inner_text()
    news.get_by_role("button", name=name(CURSE)).click()
    expect(people[0].page.get_by_role("dialog").locator(".card")).to_contain_text(name(CURSE))


def test_the_log_is_grouped_by_turn_and_its_cards_can_be_read(seat):
    # A player who is called what a card is called stays text.
    [ann] = seat(after_a_round().game, "munchkin", [name(MONSTER)])
    ann.button("side").click()
    turn = ann.page.locator(".log-part", has=ann.page.get_by_role("heading", name="Turn 2"))
    expect(turn).to_contain_text(f"kills {name(MONSTER)}")
    expect(turn).not_to_contain_text(name(CURSE))
    first = ann.page.locator(".log li").first
    expect(first).to_contain_text(f"{name(MONSTER)} kicks")
    expect(first.get_by_role("button")).to_have_text([name("thief")])
    assert flaws(ann) == []

    turn.get_by_role("button", name=name(MONSTER)).first.press("Enter")
    sheets = ann.page.get_by_role("dialog")
    expect(sheets.locator(".card")).to_contain_text(name(MONSTER))
    for left in (1, 0):
        ann.page.evaluate("history.back()")
        expect(sheets).to_have_count(left)
    expect(ann.page.locator(".game-screen")).to_be_visible()
