"""A pass that is armed before the question: "pass unless a fight changes"."""

import pytest

from tests.games.munchkin.scenario import player, scenario
from tests.games.munchkin.scenario_shortcuts import fighting
from tests.tables.munchkin_table import does, seated, waiting

WEAK, STRONG = "dust-bunny", "bog-auditor"


async def arm(person):
    changes = (await person.settle()).update["view"]["public"]["fight_changes"]
    await person.ask("pass_ahead", changes=changes)


async def is_asked(person):
    return (await person.settle()).is_asked


async def test_it_passes_in_a_later_fight_and_only_its_owner_is_told_of_it(server, deal):
    ann, bo, cy = await seated(server, deal, scenario(ann=player(level=5), door=WEAK))
    await arm(bo)
    assert (bo.table["passing_ahead"], (await cy.settle()).table["passing_ahead"]) == (0, None)
    await does(ann, "kick_door")
    await does(ann, "declare")
    assert (await is_asked(bo), await is_asked(cy)) == (False, True)


async def test_what_the_others_are_sent_does_not_depend_on_the_hand(server, deal):
    seen = []
    for held in ("second-phase", "elf"):
        table = fighting(WEAK, ann=player(level=5), bo=player(hand=[held]))
        ann, bo, cy = await seated(server, deal, table)
        await arm(bo)
        await does(ann, "declare")
        seen.append([(await cy.settle()).update[part] for part in ("view", "move", "events")])
    assert seen[0] == seen[1]
    assert seen[0][0]["waiting_for"] == [2]


async def test_it_can_be_taken_back(server, deal):
    ann, bo, _ = await seated(server, deal, fighting(WEAK, ann=player(level=5)))
    await arm(bo)
    await bo.ask("pass_ahead", changes=None)
    await does(ann, "declare")
    assert await is_asked(bo)


@pytest.mark.parametrize("is_late", [False, True])
async def test_it_lapses_at_a_change_even_one_that_its_owner_had_yet_to_see(server, deal, is_late):
    table = fighting(STRONG, ann=player(level=6), cy=player(hand=["second-phase"]))
    ann, bo, cy = await seated(server, deal, table)
    await arm(bo)
    await does(ann, "declare")
    await does(cy, "play", card="second-phase")
    if is_late:
        await bo.ask("pass_ahead", changes=0)
    await does(ann, "declare")
    assert await is_asked(bo)


async def test_it_never_lets_the_game_be_won(server, deal):
    ann, bo, _ = await seated(server, deal, fighting(WEAK, ann=player(level=9)))
    await arm(bo)
    await does(ann, "declare")
    assert await is_asked(bo)


async def test_it_never_answers_an_offer(server, deal):
    table = fighting(STRONG)
    table.ann.asks_for_help(table.bo)
    _, bo, _ = await seated(server, deal, table)
    await arm(bo)
    assert await is_asked(bo)


async def test_it_never_accepts_ones_own_roll(server, deal):
    table = fighting(STRONG, ann=player(races=["halfling"], hand=["elf"]), rolls=[4])
    table.ann.declares()
    ann, bo, cy = await seated(server, deal, table)
    for person in (ann, bo, cy):
        await arm(person)
    while waiting(await ann.settle()) != "roll":
        await does(ann, "run_from" if waiting(ann) == "run" else "pass")
    assert ann.is_asked
