"""Bristol's results, story and notes say only what is true."""

import lzma
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.bristol.table import claim, draw_and_end_turn, sit_down, stop_at_the_outbreak
from tests.browser.support.tables import freeze_time, reroll, rider
from tests.games.bristol.endings import (
    ENDINGS,
    ann_about_to_catch_it,
    ghost_dealt_the_plague_twice,
    last_turn,
)
from tests.games.bristol.scenario import ALL_DICE, pawn, plagued, scenario

FIRST_RELEASE = Path(__file__).parents[2] / "compatibility/bristol-0.1.0.replay.xz"
"""Recorded by that release. Ann says "healthy" as round 1's outbreak is infecting her, and again
in round 3, having acted since. Ghost 1 is dealt the plague in rounds 1 and 2.
The host then ends the game."""


def story(device):
    return device.page.locator(".story")


def lies(device):
    return story(device).locator(".chapter", has_text="said")


@pytest.mark.parametrize("ending", ["sick ghost", "ghosts", "gates", "plague does not win"])
def test_the_results_give_the_true_reason(seat, ending):
    stage, verdict = ENDINGS[ending]
    (ann,) = sit_down(seat, stage())
    draw_and_end_turn(ann)
    if ending == "gates":
        expect(story(ann)).to_contain_text("Purple cart: shut in when the gates closed")
    expect(story(ann).locator(".ending")).to_have_text(verdict)


def test_a_cart_at_the_gate_when_the_last_player_goes_out_was_not_beaten_to_it(seat):
    table = last_turn("ann ghost1 | ghost2 | ghost3", (15, 14, 0), ghost1=plagued())
    (ann,) = sit_down(seat, table)
    draw_and_end_turn(ann)
    expect(story(ann)).to_contain_text("Red cart: at the gate, but the game ended before it could")


def test_each_rider_in_the_street_is_told_how_they_got_there(seat):
    table = scenario("bo | ann | cy di ed", rules="publisher", spaces=(15, 1, 0), locked=ALL_DICE)
    table.play_to("cy")
    table.cy.pushes(table.di)
    table.ed.pushes(table.ed)
    (ann,) = sit_down(seat, table)
    expelled = "Out for pushing off Knight, who was healthy"
    rider(ann, "Herbalist").click()
    expect(ann.page.locator("dialog")).to_contain_text(expelled)
    ann.close_sheet()
    draw_and_end_turn(ann)
    expect(story(ann).locator(".exit")).to_have_text(
        [expelled, "Pushed into the street by Herbalist", "Jumped into the street"]
    )


def test_a_ghosts_plague_dates_from_the_outbreak_that_first_dealt_it(seat):
    (ann,) = sit_down(seat, ghost_dealt_the_plague_twice())
    draw_and_end_turn(ann)
    expect(story(ann)).to_contain_text("Round 1: Ghost 1 caught it in an outbreak.")


def test_an_infected_player_who_is_out_is_told_that_they_may_still_win(seat):
    table = scenario("bo cy | ann | di", spaces=(15, 1, 0), bo=plagued())
    table.finish_round()
    _, bo, cy = sit_down(seat, table, people=3)
    expect(bo.page.locator(".hand .out")).to_contain_text("you still win if no cart escapes")
    expect(cy.page.locator(".hand .out")).to_contain_text("Out at the gate, with plague aboard")
    expect(cy.page.locator(".hand .out")).not_to_contain_text("win")


def test_a_claim_is_judged_and_noted_by_what_its_speaker_had_been_shown(seat, local_server):
    local_server.restart(pace="slow")
    ann, bo = sit_down(seat, ann_about_to_catch_it(spaces=(12, 1, 0)), people=2)
    stop_at_the_outbreak(ann)
    claim(ann, "healthy")
    claim(ann, "plague")
    expect(bo.page.locator(".game-screen")).to_have_attribute("data-move", "3")
    ann.page.clock.resume()
    ann.button("skip").click()
    claim(ann, "healthy")
    expect(bo.page.locator(".game-screen")).to_have_attribute("data-move", "4")
    bo.page.reload()
    bo.button("notes").click()
    expect(bo.page.locator(".notes .note")).to_have_text(["Ann: “I am healthy”"])
    bo.close_sheet()
    draw_and_end_turn(bo)
    ann.page.reload()
    draw_and_end_turn(ann)
    ann.button("skip").click()
    expect(lies(ann)).to_have_count(2)
    expect(lies(ann)).to_contain_text(
        [
            "Round 1: Ann said “I have the plague”, holding Chills (2) and Cough (3), healthy.",
            "Round 2: Ann said “I am healthy”",
        ]
    )


def test_notes_and_a_riders_sheet_end_on_what_was_said_last(seat):
    ann, bo = sit_down(seat, ann_about_to_catch_it(), people=2)
    reroll(ann)
    bo.wait_to_be_asked()
    for remark in ("healthy", "plague", "healthy", "healthy"):
        claim(ann, remark)
    expect(bo.page.locator(".game-screen")).to_have_attribute("data-move", "5")
    said = ["I am healthy", "I have the plague", "I am healthy"]
    bo.button("notes").click()
    expect(bo.page.locator(".notes .note")).to_have_count(3)
    expect(bo.page.locator(".notes .note")).to_contain_text(said)
    bo.close_sheet()
    rider(bo, "Ann").click()
    expect(bo.page.locator(".dossier li").last).to_contain_text(said[-1])


def test_a_pomanders_cards_are_shown_until_the_outbreak_after_it_has_been(seat, local_server):
    local_server.restart(pace="slow")
    table = ann_about_to_catch_it(ann=pawn(2, 3, remedies="pomander"), symptom_deck=[1, 1, 4])
    table.ann.rerolls(0, 1)
    table.ann.uses_pomander()
    ann, _ = sit_down(seat, table, people=2)
    for name in ("Chills", "Cough"):
        ann.page.locator(".choice button", has_text=name).click()
    ann.page.clock.install()
    freeze_time(ann)
    ann.tap(ann.button("do-keep-symptoms"))
    expect(ann.page.locator(".contagion")).to_be_attached()
    ann.button("symptoms-hold").press("Enter")
    expect(ann.page.locator(".diagnosis")).to_contain_text("You are healthyTotal 5")


def test_a_replay_of_the_first_release_is_told_truly(device, tmp_path):
    file = tmp_path / "old.json"
    file.write_bytes(lzma.decompress(FIRST_RELEASE.read_bytes()))
    reader = device().go("replay")
    reader.field("replay-file").set_input_files(file)
    # Its views do not say what the dice mean, so nothing on the table claims to know.
    expect(reader.page.locator(".plate")).to_contain_text(["White cart", "Red cart", "Purple cart"])
    expect(reader.page.locator(".die")).to_have_count(6)
    expect(reader.page.locator(".warning, .pin, .gate-warning")).to_have_count(0)
    reader.button("replay-story").click()
    expect(story(reader)).to_contain_text("Round 1: Ghost 1 caught it in an outbreak.")
    expect(lies(reader)).to_have_count(1)
    expect(lies(reader)).to_contain_text("Round 3: Ann said “I am healthy”")
    expect(story(reader)).to_contain_text("The game was ended before the race was decided.")
