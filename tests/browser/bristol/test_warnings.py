"""No tap at Bristol's table spends a card, or does harm, that the player was not shown."""

import pytest
from playwright.sync_api import expect

from tests.browser.bristol.table import pick_dice, sit_down, use
from tests.browser.support.inspection import flaws
from tests.browser.support.shared_phone import double_tap
from tests.browser.support.tables import ann_and_bo, reroll, rider
from tests.games.bristol.scenario import pawn, scenario


def bar(device):
    return device.page.locator(".action-bar")


def sheet(device):
    return device.page.locator("dialog")


def bo_pushes_ann(seat, seating, **setup):
    table = scenario(seating, **setup)
    table.play_to("bo")
    table.bo.pushes(table.ann)
    return sit_down(seat, table, people=2)[0]


def with_a_pomander(seat, seating, held, drawn):
    table = scenario(seating, ann=pawn(*held, remedies="pomander"), symptom_deck=drawn)
    table.ann.idles()
    table.ann.uses_pomander()
    return sit_down(seat, table)[0]


def pick_symptoms(device, *names):
    for name in names:
        device.page.locator(".choice button", has_text=name).click()


def test_a_player_with_two_whips_chooses_which_card_to_spend(seat):
    ann = bo_pushes_ann(seat, "bo ann | cy | di", ann=pawn(remedies="arsenic-whip chicken-whip"))
    ann.tap(ann.button("do-use-whip"))
    choices = sheet(ann).get_by_role("button", name="Whip, and give up")
    expect(choices).to_have_count(2)
    assert flaws(ann) == []
    assert ann.move == 0
    ann.tap(choices.filter(has_text="Chicken"))
    expect(ann.page.locator(".hand .remedies b")).to_have_text(["Arsenic", "Whip"])


def test_a_single_whip_names_its_card_and_its_cost_wherever_it_is_offered(seat):
    ann = bo_pushes_ann(seat, "bo ann | cy | di", ann=pawn(remedies="pomander-whip"))
    expect(bar(ann)).to_contain_text("It spends Pomander / Whip.")
    ann.page.locator(".hand .remedies > button").click()
    expect(sheet(ann)).to_contain_text("A whip costs your next action.")


@pytest.mark.parametrize(
    ("seating", "harm"),
    [
        ("ann bo | cy | di", "there is no cure"),
        ("ann ghost1 | ghost2 | ghost3", "you lose at once"),
    ],
)
def test_keeping_the_plague_with_a_pomander_is_warned_of_and_confirmed(seat, seating, harm):
    ann = with_a_pomander(seat, seating, (1, 3), [4, 2])
    pick_symptoms(ann, "Buboes", "Cough")
    warning = f"Cough (3) and Buboes (4) total 7: that is the plague, and {harm}."
    expect(bar(ann)).to_contain_text(warning)
    ann.tap(ann.button("do-keep-symptoms"))
    expect(sheet(ann)).to_contain_text(warning)
    ann.tap(ann.button("cancel"))
    expect(ann.page.locator(".choice [aria-pressed=true]")).to_have_count(2)
    assert ann.move == 0
    pick_symptoms(ann, "Cough", "Headache")
    expect(bar(ann)).not_to_contain_text("plague")
    ann.tap(ann.button("do-keep-symptoms"))
    expect(ann.page.locator(".hand.choice")).to_have_count(0)


@pytest.mark.parametrize(
    ("victim", "verb", "warning"),
    [
        ("Ann", "do-jump", "You will be out."),
        ("Bo", "do-push", "Bo will be out. If Bo is healthy, you are out too."),
    ],
)
def test_a_move_into_the_street_says_who_will_be_out(seat, victim, verb, warning):
    table = scenario("cy | di | ann bo", rules="publisher")
    table.play_to("ann")
    ann, _ = sit_down(seat, table, people=2)
    rider(ann, victim).click()
    if victim == "Ann":  # Her first offer is to dash.
        ann.tap(ann.button(verb))
    expect(bar(ann)).to_contain_text(warning)
    ann.tap(ann.button(verb))
    expect(sheet(ann)).to_contain_text(warning)
    assert flaws(ann) == []
    assert ann.move == 0
    ann.tap(sheet(ann).locator(".danger"))
    expect(sheet(ann)).to_have_count(0)
    expect(ann.page.locator(".street .you")).to_be_attached()
    assert ann.move > 0


def test_allowing_ones_own_fall_says_so_and_is_confirmed(seat):
    ann = bo_pushes_ann(seat, "cy | di | bo ann", rules="publisher", ann=pawn(remedies="whip"))
    warning = "You will be out. If you are healthy, Bo is out too."
    expect(bar(ann)).to_contain_text(warning)
    ann.page.set_viewport_size({"width": 360, "height": 560})
    assert bar(ann).evaluate("box => box.scrollHeight - box.clientHeight") == 0
    ann.tap(ann.button("do-allow"))
    expect(sheet(ann)).to_contain_text(warning)
    ann.tap(ann.button("cancel"))
    ann.tap(ann.button("do-use-whip"))
    expect(ann.page.locator(".lane.purple .you")).to_be_visible()


def test_a_hint_that_one_tap_follows_says_what_harm_it_could_do(seat):
    ann = with_a_pomander(seat, "ann bo | cy | di", (4, 3), [4, 3])
    ann.button("hint").click()
    expect(ann.page.locator(".hint")).to_contain_text("that is the plague")


def test_throwing_one_die_says_what_is_given_up(seat):
    ann, _ = ann_and_bo(seat, ann=pawn(remedies="chicken"), reroll_one=True)
    pick_dice(ann, 0)
    expect(bar(ann)).to_contain_text("No chicken can follow one die.")
    pick_dice(ann, 1)
    ann.tap(ann.button("do-reroll"))
    expect(ann.button("do-end-turn")).to_be_visible()
    use(ann, "chicken")
    pick_dice(ann, 0)
    expect(bar(ann)).to_contain_text("The other is then kept for good.")


def test_leeches_say_when_the_cart_is_ones_own(seat):
    table = scenario("ann bo | cy | di", ann=pawn(remedies="leeches"), symptom_deck=[4, 1])
    table.ann.idles()
    table.ann.uses_leeches()
    (ann,) = sit_down(seat, table)
    pick_symptoms(ann, "Buboes")
    ann.button("cart-white").click()
    expect(bar(ann)).to_contain_text("Hide Buboes (4) on the white cart, your own?")


def test_a_double_tap_on_cancel_does_not_end_the_turn(seat):
    ann, _ = ann_and_bo(seat, ann=pawn(remedies="arsenic"))
    reroll(ann)
    expect(ann.button("do-end-turn")).to_be_visible()
    use(ann, "arsenic")
    double_tap(ann, ann.button("cancel"))
    use(ann, "arsenic")
    assert ann.move == 1
