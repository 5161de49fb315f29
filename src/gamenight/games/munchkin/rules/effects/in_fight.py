"""What cards and powers do to a fight. With no fight, or nothing aimed at, they do nothing."""

from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.common import Aimed, Claim, Deal
from gamenight.games.munchkin.model.actions import Pick
from gamenight.games.munchkin.model.events import FightHandedOver
from gamenight.games.munchkin.model.state import Bonus, Enhancement, Events, Fight, State
from gamenight.games.munchkin.model.steps import Cause, Fleeing
from gamenight.games.munchkin.rules.core.move_cards import hand_over, lose
from gamenight.games.munchkin.rules.core.strength import extra_treasures, levels_for, treasures_of
from gamenight.games.munchkin.rules.fight import combat
from gamenight.games.munchkin.rules.items.equipment import set_equipped
from gamenight.games.munchkin.rules.items.offers import drop_bargains, join_fight


def interfere(state: State, effect: fx.Effect, cause: Cause, events: Events) -> None:
    fight, aim = state.fight, cause.aim
    if fight is None or aim is None:
        return
    match effect:
        case fx.Boost(amount, side, per):
            seat = cause.seat if side == "self" else None
            fight.bonuses.append(Bonus(cause.card, amount * cause.times, aim.foe, seat, per))
        case fx.Hinder(amount):
            fight.bonuses.append(Bonus(cause.card, -amount, seat=aim.target))
        case fx.DoubleStrength():
            fight.bonuses.append(Bonus(cause.card, 0, seat=cause.seat, doubles=True))
        case fx.Summon() if aim.other:
            combat.add_foe_from_hand(state, state.players[cause.seat], aim.other, events)
        case fx.Banish(treasures):
            _banish(fight, treasures, events)
        case fx.HandOver() if aim.target is not None:
            _hand_over(state, fight, aim.target, events)
        case fx.Conscript() if aim.target is not None:
            join_fight(state, aim.target, Deal(forced=True), events)
        case fx.Borrow():
            _borrow(state, cause.seat, aim, events)
        case _:
            _affect_foe(state, fight, effect, cause, aim, events)


def _affect_foe(
    state: State, fight: Fight, effect: fx.Effect, cause: Cause, aim: Aimed, events: Events
) -> None:
    if (foe := fight.foe(aim.foe)) is None:
        return
    match effect:
        case fx.Enhance(strength, treasures):
            fight.enhancements.append(Enhancement(cause.card, foe.original, strength, treasures))
        case fx.Duplicate():
            combat.add_foe(state, foe.card, foe.original, events)
        case fx.ReplaceMonster() if aim.other:
            combat.remove_foe(fight, foe, 0, events)
            combat.add_foe_from_hand(state, state.players[cause.seat], aim.other, events)
        case fx.RemoveMonster(treasure):
            stays = treasure == "stays" or (treasure == "if_alone" and len(fight.foes) == 1)
            left = treasures_of(state, fight, foe) if stays and not _has_fled(state, fight) else 0
            combat.remove_foe(fight, foe, left, events)
        case fx.Slay():
            combat.slay(state, fight, foe, events)


def _has_fled(state: State, fight: Fight) -> bool:
    """The fighter runs first, and once caught or away has no more claim to any treasure."""
    flight = state.find(Fleeing)
    return flight is not None and flight.seat != fight.fighter


def _banish(fight: Fight, treasures: int, events: Events) -> None:
    for foe in list(fight.foes):
        combat.remove_foe(fight, foe, 0, events)
    fight.spoils += treasures
    if not treasures:
        fight.forfeit_rewards()
        fight.room_is_free = True


def _hand_over(state: State, fight: Fight, new_fighter: int, events: Events) -> None:
    combat.dismiss_helper(fight, events)
    events.append(FightHandedOver(fight.fighter, new_fighter))
    drop_bargains(state, events)
    _set_kills_aside(state, fight)
    fight.fighter, fight.handed_over = new_fighter, True
    for foe in list(fight.foes):
        combat.leaves_in_peace(state, fight, foe, events)


def _set_kills_aside(state: State, fight: Fight) -> None:
    """A monster killed outright still pays its killer, and not whoever takes the fight over."""
    if not (slain := tuple(fight.slain)):
        return
    left = min(sum(state.cards[card].treasures for card in slain) + fight.slain_extra, fight.spoils)
    treasures = left + extra_treasures(state, fight, slain)
    fight.claims.append(Claim(fight.fighter, slain, levels_for(state, fight, slain), treasures))
    fight.slain, fight.slain_extra = [], 0
    fight.spoils -= left


def _borrow(state: State, seat: int, aim: Aimed, events: Events) -> None:
    if aim.target is None or aim.other is None:
        return
    player = state.players[seat]
    if aim.discard:
        lose(state, player, [Pick(aim.discard, "table")], events)
    hand_over(state, state.players[aim.target], player, [aim.other], False, events)
    set_equipped(player, player.items[-1], True, events)
