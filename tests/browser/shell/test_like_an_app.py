"""Back, sheets, replays and the list of games behave as they would in an app."""

from playwright.sync_api import expect

from tests.browser.support.shared_phone import share
from tests.browser.support.tables import ann_and_bo
from tests.games.munchkin.scenario import player
from tests.games.munchkin.scenario_shortcuts import fighting


def table_of(local_server, *people, seats=4):
    host, *guests = people
    table = local_server.post("tables", game="bristol", players=seats, name=host)
    code = table["code"]
    joined = [local_server.post(f"tables/{code}/seats", name=guest) for guest in guests]
    return code, [one["token"] for one in (table, *joined)]


def end_the_game(host):
    host.open_menu("tab-table")
    host.tap(host.button("end-game"))
    host.tap(host.button("end-game").last)


def test_back_closes_a_sheet_and_leaves_only_when_none_is_open(device):
    ann = device().host("Ann")
    sheets = ann.page.get_by_role("dialog")
    ann.open_menu()
    ann.page.evaluate("history.back()")
    expect(sheets).to_have_count(0)
    expect(ann.page.locator(".seats")).to_be_visible()
    ann.tap(ann.button("rules"))
    ann.close_sheet()
    expect(sheets).to_have_count(0)
    ann.page.evaluate("history.back()")
    expect(ann.button("home-join")).to_be_visible()


def test_a_seat_sheet_follows_its_player_and_closes_when_its_bot_is_replaced(device, local_server):
    code, tokens = table_of(local_server, "Ann", "Bo")
    ann, bo = (device().sit(code, token) for token in tokens)
    bo.button("seat-edit", number=2).click()
    ann.button("seat-edit", number=1).click()
    ann.tap(ann.button("seat-down"))
    expect(bo.page.get_by_role("dialog", name=bo.say("seat-title", number=1))).to_be_visible()
    expect(ann.page.get_by_role("dialog", name=ann.say("seat-title", number=2))).to_be_visible()
    ann.close_sheet()

    ann.tap(ann.button("seat-edit", number=3))
    ann.tap(ann.button("character-knight"))  # The bot in the fourth seat has it, and swaps.
    expect(ann.button("character-knight")).to_have_attribute("aria-pressed", "true")
    expect(ann.page.get_by_role("dialog", name=ann.say("seat-title", number=3))).to_be_visible()
    local_server.post(f"tables/{code}/seats", name="Cy")
    expect(ann.page.get_by_role("dialog")).to_have_count(0)


def test_seven_people_are_told_why_they_cannot_play_munchkin(device, local_server):
    code, tokens = table_of(local_server, *"ABCDEFG", seats=7)
    ann = device().sit(code, tokens[0])
    option = ann.field("lobby-game").locator("option:disabled")
    expect(option).to_have_count(1)
    why = ann.say("lobby-game-too-small", game=option.inner_text(), most=6, people=7)
    expect(ann.page.get_by_text(why)).to_be_visible()


def test_an_ended_game_says_so_and_the_next_calls_back_whoever_watches_its_replay(seat):
    ann, bo = ann_and_bo(seat)
    end_the_game(ann)
    expect(bo.page.get_by_text(bo.say("lobby-ended"))).to_be_visible()
    bo.page.get_by_role("link", name=bo.say("past-unfinished")).click()
    expect(bo.field("replay-position")).to_be_visible()
    expect(ann.page.locator(".seats")).not_to_contain_text(ann.say("seat-away"))
    ann.start()
    expect(bo.page.locator(".game-screen.live")).to_be_visible()


def test_the_cover_shows_a_running_timer(device, stage):
    table = fighting("bog-auditor", ann=player(level=6))
    table.ann.declares()
    stage(table.game)
    phone = share(device("munchkin").host("Ann", seats=3), "Bo")
    expect(phone.field("timer").locator("option:checked")).to_have_text(phone.say("timer-none"))
    phone.field("timer").select_option(label=phone.say("timer-relaxed"))
    expect(phone.start().page.locator(".hand-over").get_by_role("timer")).to_be_visible()


def test_quick_play_has_a_name_that_can_be_changed_and_is_then_remembered(device):
    mei = device(language="zh-TW").play_bots()
    mei.open_menu()
    expect(mei.field("your-name")).to_have_value(mei.say("default-name"))
    mei.field("your-name").fill("小美")
    mei.button("seat-rename").click()
    expect(mei.page.get_by_role("dialog")).to_have_count(0)
    mei.open_menu("tab-table")
    expect(mei.page.get_by_role("dialog")).to_contain_text("小美")
    mei.play_bots().open_menu()
    expect(mei.field("your-name")).to_have_value("小美")


def test_an_unfinished_game_has_a_date_and_can_leave_the_list_with_its_seat_kept(device):
    ann = device()
    ann.page.clock.set_fixed_time("2030-03-14T12:00")
    code = ann.play_bots().code
    listed = ann.go().page.locator(".open-table")
    expect(listed).to_contain_text("Mar 14, 2030")
    ann.tap(ann.button("home-remove"))
    expect(ann.page.get_by_role("dialog")).to_contain_text(code)
    ann.tap(ann.page.get_by_role("dialog").get_by_role("button", name=ann.say("home-remove")))
    expect(listed).to_have_count(0)
    expect(ann.go(code).page.locator(".game-screen")).to_be_visible()
    expect(ann.go().page.locator(".open-table")).to_have_count(1)
