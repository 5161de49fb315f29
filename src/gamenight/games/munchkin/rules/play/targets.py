"""What each effect can be aimed at now. A card with nothing to aim at cannot be played."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.cards.definition import CardDef
from gamenight.games.munchkin.cards.modifiers import Pace
from gamenight.games.munchkin.common import Side
from gamenight.games.munchkin.model import steps as st
from gamenight.games.munchkin.model.state import Fight, MonsterInFight, Player, State
from gamenight.games.munchkin.rules.core.card_filters import monsters_in_hand, most_that_could_fit
from gamenight.games.munchkin.rules.core.levels import may_receive, room_to_buy
from gamenight.games.munchkin.rules.core.strength import fighters_of
from gamenight.games.munchkin.rules.core.traits import has_trait
from gamenight.games.munchkin.rules.play.borrowing import turns_the_fight
from gamenight.games.munchkin.rules.play.conditions import conscripts


class Target(NamedTuple):
    """The last fields of an `Aimed` action."""

    target: int | None = None
    foe: int | None = None
    monster: str | None = None
    side: Side | None = None
    other: str | None = None
    discard: str | None = None
    face: int | None = None


_NO_TARGET_NEEDED = [Target()]


def targets_of(state: State, user: Player, card: CardDef, effect: fx.Effect | None) -> list[Target]:
    kind = type(effect)
    if kind in _IN_A_FIGHT:
        return _IN_A_FIGHT[kind](state, state.fight, user, effect) if state.fight else []
    return _ANYWHERE[kind](state, user, card, effect) if kind in _ANYWHERE else _NO_TARGET_NEEDED


def pace_of(state: State, monster: str) -> str | None:
    return next((rule.pace for rule in state.cards.modifiers(monster, Pace)), None)


def _only_if(possible: object) -> list[Target]:
    return _NO_TARGET_NEEDED if possible else []


def _at(foe: MonsterInFight, side: Side | None = None, other: str | None = None) -> Target:
    return Target(None, foe.number, foe.card, side, other)


def _gain_levels(state: State, user: Player, card: CardDef, gain: fx.GainLevels) -> list[Target]:
    targets = [Target()] if may_receive(state, user, gain) else []
    if card.kind == "level" and state.options.level_cards_anywhere and state.phase != "set_up":
        targets += (Target(p.seat) for p in state.others(user.seat) if may_receive(state, p, gain))
    return targets


def _steal_level(state: State, user: Player, *_: object) -> list[Target]:
    if room_to_buy(state, user) <= 0:
        return []
    return [Target(rival.seat) for rival in state.others(user.seat) if rival.level > 1]


def _steal(state: State, user: Player, _: CardDef, steal: fx.Steal) -> list[Target]:
    if user.dead:
        return []
    rivals = (rival for rival in state.others(user.seat) if not state.is_fighting(rival.seat))
    return [
        Target(rival.seat) for rival in rivals if most_that_could_fit(state, rival, steal.which)
    ]


def _salvage(state: State, user: Player, *_: object) -> list[Target]:
    return _only_if(not user.dead and (state.doors.discards or state.treasures.discards))


def _scavenge(state: State, *_: object) -> list[Target]:
    at_the_door = isinstance(state.steps[-1], st.Acting) and state.phase == "door"
    if not at_the_door and not isinstance(state.steps[-1], st.DrawingFaceUp):
        return []
    pile = (state.doors if at_the_door else state.treasures).discards
    return [Target(other=card) for card in pile[-1:]]


def _lift_curse(state: State, *_: object) -> list[Target]:
    if isinstance(step := state.steps[-1], st.Cursing):
        return [Target(step.seat, other=step.card)]
    return [Target(p.seat, other=curse) for p in state.players for curse in dict.fromkeys(p.curses)]


def _set_die(state: State, *_: object) -> list[Target]:
    if isinstance(step := state.steps[-1], st.Rolling) and not step.hopeless:
        return [Target(face=face) for face in range(1, 7) if face != step.face]
    return []


def _a_roll(state: State, *_: object) -> list[Target]:
    return _only_if(isinstance(step := state.steps[-1], st.Rolling) and not step.hopeless)


def _recapture(state: State, *_: object) -> list[Target]:
    return [Target(step.seat)] if isinstance(step := state.steps[-1], st.Escaping) else []


def _boost(state: State, fight: Fight, user: Player, boost: fx.Boost) -> list[Target]:
    if not fight.foes:
        return []
    if boost.side == "self":
        return _only_if(user.seat in fight.fighters)
    if boost.per and not any(has_trait(state, p, boost.per) for p in fighters_of(state, fight)):
        return []
    against = [_at(foe, "monsters") for foe in fight.foes] if boost.side == "either" else []
    return [Target(side="players"), *against]


def _hinder(_: State, fight: Fight, user: Player, __: object) -> list[Target]:
    return [Target(seat) for seat in fight.fighters if seat != user.seat and fight.foes]


def _double(_: State, fight: Fight, user: Player, __: object) -> list[Target]:
    return _only_if(fight.foes and fight.fighters == (user.seat,))


def _any_foe(state: State, fight: Fight, *_: object) -> list[Target]:
    return [_at(foe) for foe in _foes_in_reach(state, fight)]


def _foes_in_reach(state: State, fight: Fight) -> list[MonsterInFight]:
    """When running, only those not yet dealt with."""
    step = state.steps[-1]
    if isinstance(step, st.Rolling):
        return [foe for foe in fight.foes if foe.number == step.foe]
    if isinstance(step, st.Fleeing):
        return [foe for foe in fight.foes if foe.number in step.foes]
    return fight.foes


def _summon(state: State, _: Fight, user: Player, __: object) -> list[Target]:
    return [Target(other=card) for card in monsters_in_hand(state, user)]


def _replace(state: State, fight: Fight, user: Player, _: object) -> list[Target]:
    return [_at(foe, other=card) for foe in fight.foes for card in monsters_in_hand(state, user)]


def _slay(state: State, fight: Fight, _: Player, slay: fx.Slay) -> list[Target]:
    return [_at(foe) for foe in fight.foes if slay.tag in state.cards[foe.card].tags]


def _banish(_: State, fight: Fight, *__: object) -> list[Target]:
    return _only_if(fight.foes)


def _hand_over(state: State, fight: Fight, *_: object) -> list[Target]:
    return [Target(rival.seat) for rival in state.living_rivals(fight.fighter) if fight.foes]


def _conscript(state: State, fight: Fight, user: Player, _: object) -> list[Target]:
    return [Target(seat) for seat in conscripts(state, fight, user)]


def _borrow(state: State, fight: Fight, user: Player, _: object) -> list[Target]:
    if not fight.is_losing or user.dead or user.seat not in fight.fighters:
        return []
    targets = []
    for rival in state.others(user.seat):
        for card in dict.fromkeys(item.card for item in rival.items):
            if rival.seat in fight.fighters or state.cards[card].kind != "item":
                continue
            if turns_the_fight(state, fight, user, rival, card, None):
                targets.append(Target(rival.seat, other=card))
                continue
            for own in dict.fromkeys(item.card for item in user.items):
                if turns_the_fight(state, fight, user, rival, card, own):
                    targets.append(Target(rival.seat, other=card, discard=own))
    return targets


def _escape(state: State, fight: Fight, user: Player, escape: fx.Escape) -> list[Target]:
    fleeing = state.find(st.Fleeing)
    if not fleeing or fleeing.seat != user.seat:
        return []
    return [
        _at(foe)
        for foe in _foes_in_reach(state, fight)
        if pace_of(state, foe.card) != "inescapable"
        and (escape.max_level is None or state.cards[foe.card].level <= escape.max_level)
    ]


def _shelter(state: State, fight: Fight, *_: object) -> list[Target]:
    """With no target, it shelters both."""
    runners = [
        step.seat
        for step in reversed(state.steps)
        if isinstance(step, st.Fleeing)
        and step.seat not in fight.sheltered
        and any(
            f.number in step.foes and pace_of(state, f.card) != "inescapable" for f in fight.foes
        )
    ]
    return [Target(seat) for seat in runners] + _only_if(len(runners) > 1)


_ANYWHERE: dict[type, Callable[[State, Player, CardDef, Any], list[Target]]] = {
    fx.GainLevels: _gain_levels,
    fx.StealLevel: _steal_level,
    fx.Steal: _steal,
    fx.Salvage: _salvage,
    fx.Scavenge: _scavenge,
    fx.LiftCurse: _lift_curse,
    fx.SetDie: _set_die,
    fx.Reroll: _a_roll,
    fx.AddToRoll: _a_roll,
    fx.Recapture: _recapture,
}
_IN_A_FIGHT: dict[type, Callable[[State, Fight, Player, Any], list[Target]]] = {
    fx.Boost: _boost,
    fx.Hinder: _hinder,
    fx.DoubleStrength: _double,
    fx.Enhance: _any_foe,
    fx.Duplicate: _any_foe,
    fx.RemoveMonster: _any_foe,
    fx.Summon: _summon,
    fx.ReplaceMonster: _replace,
    fx.Slay: _slay,
    fx.Banish: _banish,
    fx.HandOver: _hand_over,
    fx.Conscript: _conscript,
    fx.Borrow: _borrow,
    fx.Escape: _escape,
    fx.Shelter: _shelter,
}
