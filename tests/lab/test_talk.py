import dataclasses

import pytest

import gamenight
from gamenight.games.bristol import BRISTOL
from gamenight.games.bristol.bots.casual import CasualBot
from gamenight.games.bristol.model.remarks import ClaimPlague
from gamenight.lab import BotError, make_bot, play_out


@pytest.mark.parametrize(
    ("remark", "complaint"),
    [
        (lambda bot, view: 1 / 0, "failed in remark: ZeroDivisionError"),
        (lambda bot, view: "hello", "said 'hello', which is not a remark of its own"),
        (lambda bot, view: ClaimPlague(speaker=3), "which is not a remark of its own"),
    ],
)
def test_a_bot_that_talks_amiss_is_named(remark, complaint):
    definition = dataclasses.replace(
        BRISTOL, bots={"talker": type("Talker", (CasualBot,), {"remark": remark})}
    )
    bots = [make_bot(definition, "talker", seat, game_seed=1) for seat in range(4)]
    with pytest.raises(BotError, match=f"bot talker in seat 0 .*{complaint}"):
        play_out(gamenight.new_game("bristol", 4, seed=1), bots)
