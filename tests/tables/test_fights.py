"""Standing passes and bargaining, in a real game that has them."""

from gamenight import to_data
from gamenight.engine.game import open_window, prompt_id
from tests.support.server import NEVER, position


def bystanders(game):
    """The seats that a window asks, though it does not concern them."""
    window = open_window(game)
    return [seat for seat in game.waiting_for if seat not in window.concerns] if window else []


def in_a_fight(game):
    return len(bystanders(game)) > 1 and open_window(game).episode is not None


async def table_at(server, deal, start, when="always", **exceptions):
    deal(start)
    people = await server.lobby(4, "munchkin")
    for person, name in zip(people, people[0].names, strict=True):
        await person.ask("ask_me", when=exceptions.get(name, when))
    await people[0].ask("start")
    return [await person.settle() for person in people]


async def test_between_fights_a_bystander_is_not_asked_unless_they_wish_it(server, deal):
    start = position(
        "munchkin", lambda game: bystanders(game) and open_window(game).episode is None
    )
    seat = bystanders(start)[0]
    always = await table_at(server, deal, start)
    assert (always[seat].is_asked, always[seat].update["move"]) == (True, 0)
    usual = await table_at(server, deal, start, **{always[0].names[seat]: "fights"})
    assert usual[seat].update["move"] > 0


async def test_in_a_fight_a_bystander_is_asked_unless_they_wish_otherwise(server, deal):
    start = position("munchkin", in_a_fight)
    people = await table_at(server, deal, start, when="fights")
    first, second = (people[seat] for seat in bystanders(start)[:2])
    assert first.is_asked
    await first.ask("ask_me", when="concerned")
    assert (first.is_asked, (await second.settle()).is_asked) == (False, True)


async def test_one_who_passes_for_the_rest_of_a_fight_is_not_asked_when_it_reopens(server, deal):
    def reopening(game):
        """The second bystander's way to have the first, who has passed, asked again."""
        first, second = bystanders(game)[:2]
        passed = game.copy()
        passed.apply(first, open_window(game).pass_action)
        for action in passed.legal_actions(second):
            after = passed.copy()
            after.apply(second, action)
            if in_a_fight(after) and {first, second} <= set(bystanders(after)):
                return action
        return None

    start = position("munchkin", lambda game: in_a_fight(game) and reopening(game))
    people = await table_at(server, deal, start)
    first, second = (people[seat] for seat in bystanders(start)[:2])
    await first.ask("pass_rest")
    await second.ask("act", prompt=second.prompt["id"], action=to_data(reopening(start)))
    assert (second.is_asked, (await first.settle()).is_asked) == (True, False)


async def test_an_offer_earns_more_time(server, deal):
    start = position("munchkin", lambda game: open_window(game) and open_window(game).bargaining)
    ann, *_ = await table_at(server, deal, start)
    assert ann.clocks["window"]["countdown"]["total"] == 2 * NEVER


async def test_taking_back_an_offer_just_as_it_is_declined_is_stale_and_not_illegal(server, deal):
    def race(game):
        window = open_window(game)
        for decliner in game.waiting_for if window and window.bargaining else ():
            after = game.copy()
            after.apply(decliner, window.pass_action)
            for seat in set(range(4)) - {decliner}:
                lost = [
                    one for one in game.legal_actions(seat) if one not in after.legal_actions(seat)
                ]
                if lost and prompt_id(game, seat) == prompt_id(after, seat):
                    return decliner, seat, to_data(lost[0])
        return None

    start = position("munchkin", race)
    (decliner, seat, action), people = race(start), await table_at(server, deal, start)
    prompt = people[seat].prompt["id"]
    await people[decliner].act("pass")
    assert await people[seat].refused("act", prompt=prompt, action=action) == "stale"
