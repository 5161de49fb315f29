"""Scenarios played up to the moment that a ruling is about. Ann is in turn; Bo is on her left."""

from dataclasses import replace

from gamenight.games.munchkin.model import actions as act
from tests.games.munchkin.scenario import player, scenario


def fighting(monster, *more_doors, **setting):
    table = scenario(door=[monster, *more_doors], **setting)
    table.ann.kicks_door()
    if table.ann.can(act.StandAndFight):
        table.ann.does(act.StandAndFight)
    return table


def fought(monster, **setting):
    table = fighting(monster, **setting)
    table.everyone_passes()
    return table


def losing_to(monster, ann=None, bo=None, **setting):
    """Bo makes the monster 20 stronger."""
    bo = bo or player()
    bo = replace(bo, hand=[*bo.hand, "second-phase", "second-phase"])
    table = fighting(monster, ann=ann or player(), bo=bo, **setting)
    table.bo.plays("second-phase")
    table.bo.plays("second-phase")
    return table


def running_from(monster, **setting):
    """The fight has just been given up."""
    table = losing_to(monster, **setting)
    table.window_closes()
    return table


def ran_from(monster, face, then=(), **setting):
    table = losing_to(monster, rolls=[face, *then], **setting)
    table.everyone_passes()
    return table


def caught_by(monster, **setting):
    return ran_from(monster, 1, **setting)


def cursed(curse, *more_doors, **setting):
    """Ann finds the curse behind her door."""
    table = scenario(door=[curse, *more_doors], **setting)
    table.ann.kicks_door()
    table.everyone_passes()
    return table


def next_turn(table):
    """The player in turn, who has opened the door, does nothing more."""
    seat = table.seats[table.public.turn]
    if table.public.phase == "trouble":
        seat.loots_room()
    seat.ends_turn()
    table.everyone_passes()


def joined_by(monster, first="dust-bunny", **setting):
    """Cy sends the monster into Ann's fight."""
    table = fighting(first, cy=player(hand=["wandering-monster", monster]), **setting)
    table.cy.plays("wandering-monster")
    return table


def unusual_questions():
    """Ann is asked something familiar at a moment when it is seldom asked."""
    yield joined_by("dieting-giant")

    ann = player(boons=["number-one-fan"], carried=["spare-key", "war-pig"], hand=["staff-lanyard"])
    table = scenario(ann=ann)
    table.ann.attaches("number-one-fan", "spare-key")
    yield table

    for is_played in (False, True):
        ann = player(carried=["skip-fishing-rod"])
        table = fighting("bog-auditor", ann=ann, discards=["training-montage", "elf"])
        if is_played:
            table.ann.plays("skip-fishing-rod")
        yield table

    bo = player(level=5, items=["career-tow-rope"])
    yield fighting("bog-auditor", ann=player(hand=["just-borrowing-it"]), bo=bo)

    table = fighting("bog-auditor", ann=player(items=["saucepan-helmet"]))
    table.bo.helps(items=["saucepan-helmet"])
    yield table

    bo = player(hand=["free-parking-pass"], carried=["forwarded-with-thanks"])
    table = joined_by("car-park-ogre", bo=bo, rules="publisher")
    table.bo.plays("free-parking-pass", effect="slay")
    table.bo.plays("forwarded-with-thanks", target=table.bo)
    table.bo.asks_for_help(table.ann)
    yield table
