"""In seeded games, previews give no secret away and come true."""

import random
from collections import Counter

import pytest

import gamenight
from gamenight.engine.game import open_window, preview_for
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model import events as ev
from tests.support.random_play import random_decision, reshuffled

TABLES = [(3, "standard"), (4, "publisher"), (6, "standard")]
DECISIONS = 500
DULL = act.BeginTrade | act.Renounce | act.Unequip | act.Cancel | act.Withdraw
BRIEF_WINDOWS = ("curse", "roll", "escape", "shelter")


def positions(players, rules, seed=1):
    """Random play that spends little time on trades, and so gets gear and fights."""
    game, rng = gamenight.new_game("munchkin", players, seed, rules), random.Random(seed)
    for _ in range(DECISIONS):
        if game.is_over:
            return
        seat, action = random_decision(game, rng)
        yield game, seat, rng
        for _ in range(3):
            if isinstance(action, DULL):
                action = rng.choice(game.legal_actions(seat))
        game.apply(seat, action)


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_games_that_differ_only_in_what_a_seat_cannot_know_give_it_the_same_previews(
    players, rules
):
    outcomes = 0
    for game, seat, rng in positions(players, rules):
        twin, before = reshuffled(game, seat, rng), gamenight.dumps(game)
        twin._state.chance.key = rng.randbytes(32)
        preview = preview_for(game, seat)
        assert preview == preview_for(twin, seat)
        assert gamenight.dumps(game) == before
        outcomes += len(preview.outcomes)
    assert outcomes > DECISIONS


def carry_out(game, seat, outcome):
    """As a table would at which nobody steps in. Returns the events up to any second roll."""
    action, was = outcome.action, game.view(None).public.waiting.kind
    events = list(game.apply(seat, action))

    def take(seat, action):
        events.extend(game.apply(seat, action))

    if outcome.then:
        take(seat, outcome.then)
    if isinstance(action, act.Pick):
        take(seat, act.Confirm())
    if isinstance(action, act.AskForHelp | act.OfferHelp):
        take(seat, act.Propose(0))
    for offer in [event.offer for event in events if type(event) is ev.OfferMade]:
        if game.view(offer.target).private.picking:
            take(offer.target, act.Cancel())
        take(offer.target, act.Accept(seat))
    settles = isinstance(action, act.Declare | act.Pass)
    while not game.is_over:
        kind = game.view(None).public.waiting.kind
        if kind == "meeting" and isinstance(action, act.LookForTrouble):
            take(seat, game.legal_actions(seat)[0])
        elif open_window(game) and (
            kind in BRIEF_WINDOWS
            or (kind == "announcement" and was != kind)
            or (settles and game.view(None).public.fight and was not in BRIEF_WINDOWS)
        ):
            take(game.waiting_for[0], act.Pass())
        else:
            break
    return events


def table_of(player):
    items = [item.card for item in player.items]
    return Counter(
        [*items, *player.races, *player.classes, *player.mixes, *player.boons, *player.curses]
    )


def check(results, before, game):
    after, last = game.view(None).public, results[-1]
    for seat, (old, new) in enumerate(zip(before.players, after.players, strict=True)):
        changes = [one for result in results for one in result.changes if one.seat == seat]
        assert new.level == old.level + sum(one.levels for one in changes)
        assert new.strength == (changes[-1].strength if changes else old.strength)
        assert (new.dead and not old.dead) == any(one.dies for one in changes)
        for one in changes:
            assert Counter(one.lost) <= table_of(old) - table_of(new)
            assert Counter(one.gained) <= table_of(new) - table_of(old)
            assert not (one.loses_hand and new.hand)
    assert game.winners == list(last.winners)
    if last.choice:
        assert (after.waiting.kind, game.waiting_for) == (last.choice.kind, [last.choice.seats[0]])
    if after.fight and not after.fight.given_up:
        said = last.fight or before.fight
        for figure in ("players", "monsters", "winning", "levels", "treasures", "would_win"):
            assert getattr(after.fight, figure) == getattr(said, figure)


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_what_a_preview_says_is_what_then_happens(players, rules):
    checked = Counter()
    for game, seat, rng in positions(players, rules, seed=2):
        legal, before = game.legal_actions(seat), game.view(None).public
        outcomes = [one for one in preview_for(game, seat).outcomes if one.action in legal]
        outcomes = [one for one in outcomes if not one.discards]
        rare_first = sorted(
            rng.sample(outcomes, len(outcomes)), key=lambda o: checked[type(o.action)]
        )
        for outcome in rare_first[:3]:
            real = game.copy()
            events, results = carry_out(real, seat, outcome), [outcome.result]
            faces = [event.face for event in events if type(event) is ev.DieRolled]
            if faces and outcome.rolls:
                face, branches = faces.pop(0), outcome.rolls[0].branches
                results += [branch.result for branch in branches if face in branch.faces]
                checked["rolls"] += 1
            drawn = any(type(event) in (ev.CardsDrawn, ev.TreasureShown) for event in events)
            is_surprised = drawn and any(type(event) is ev.CardPlayed for event in events[1:])
            if not (faces or is_surprised or results[-1].unfinished):
                check(results, before, real)
                checked[type(outcome.action)] += 1
    assert checked.total() > DECISIONS
    assert all(checked[kind] for kind in (act.Play, act.LayDown, act.Declare, act.Pass, "rolls"))
