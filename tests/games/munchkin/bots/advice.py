"""Asks a bot what it would do in a scenario. As for a hint, it is made afresh every time."""

import gamenight
from gamenight.games.munchkin import MUNCHKIN
from gamenight.games.munchkin.bots.casual import CasualBot
from gamenight.lab.loop import play_out


def advice(seat, bot_type=CasualBot):
    game = seat.table.game
    assert seat.seat in game.waiting_for
    bot, view = bot_type(seat.seat, 0), game.view(seat.seat)
    bot.observe(game.events_for(seat.seat, seat.table.events))
    action = bot.choose(view, game.legal_actions(seat.seat))
    return action, bot.reason(view, action)


def follows(seat, bot_type=CasualBot):
    """Takes the advice, through any private picks, and returns the reason for its first step."""
    seen, reasons = len(seat.table.events), []
    while not reasons or (len(seat.table.events) == seen and seat.private.picking):
        action, reason = advice(seat, bot_type)
        seat.table.apply(seat.seat, action)
        reasons.append(reason)
    return reasons[0]


def follows_until(seat, last, bot_type=CasualBot):
    """The reasons for all that it does before it would act for the reason `last`."""
    reasons = []
    while advice(seat, bot_type)[1] != last:
        reasons.append(follows(seat, bot_type))
        assert len(reasons) < 20, reasons
    return reasons


def played(levels, seed, rules="standard"):
    game = gamenight.new_game("munchkin", len(levels), seed, rules)
    play_out(game, [MUNCHKIN.bots[level](seat, seed + seat) for seat, level in enumerate(levels)])
    return game
