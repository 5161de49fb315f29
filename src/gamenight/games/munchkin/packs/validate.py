"""Whether a card can work: each effect where the rules can carry it out, and nothing endless."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.cards import modifiers as mod
from gamenight.games.munchkin.cards.definition import CardDef, Moment, Use
from gamenight.games.munchkin.packs import size_limits
from gamenight.games.munchkin.packs.errors import Mistakes, Place
from gamenight.games.munchkin.packs.keywords import Choices

_FIGHT = ("fight", "own_fight")
_RUNNING = ("own_flight", "failed_run")
_ROLLING = ("roll", "failed_run")
_OPEN = ("any_time", "own_turn", "calm", "not_fighting", "after_fight", *_FIGHT)
_MOMENTS: tuple[str, ...] = get_args(Moment)

AIMED: dict[type, tuple[str, ...]] = {
    **dict.fromkeys((fx.Boost, fx.Hinder, fx.DoubleStrength, fx.Enhance, fx.Summon), _FIGHT),
    **dict.fromkeys((fx.Duplicate, fx.ReplaceMonster, fx.Slay, fx.Banish, fx.HandOver), _FIGHT),
    **dict.fromkeys((fx.Borrow, fx.Conscript), _FIGHT),
    **dict.fromkeys((fx.Reroll, fx.AddToRoll, fx.SetDie), _ROLLING),
    **dict.fromkeys((fx.Steal, fx.StealLevel), ("calm", "not_fighting", "after_fight")),
    fx.RemoveMonster: (*_FIGHT, *_RUNNING),
    fx.Escape: _RUNNING,
    fx.Shelter: ("flight", "own_flight"),
    fx.Recapture: ("escape",),
    fx.Scavenge: ("face_up_draw",),
    fx.LiftCurse: ("curse", "any_time"),
    fx.Salvage: ("calm", "not_fighting", "after_fight", *_FIGHT),
}
"""The effects that must come first in a use, as they are aimed, and when they may be used."""
_AT_A_RIVAL = (
    fx.Hinder, fx.Steal, fx.StealLevel, fx.HandOver, fx.Conscript, fx.Borrow, fx.Recapture,
    fx.Shelter, fx.LiftCurse,
)  # fmt: skip
_BY_CHANCE = (fx.Boost, fx.Hinder, fx.Enhance, fx.Steal)
"""Their aim still stands after a roll of the die."""
_BRIEF = (fx.LoseLevels, fx.DropToLevel, fx.GainLevels, fx.DrawTreasures, fx.If)
"""They ask nobody anything, so they may cut into a roll, a curse or an escape."""

_OF_MONSTERS = (
    mod.Strength, mod.Run, mod.Weakens, mod.Ignores, mod.NoHelper, mod.Spares, mod.NoPursuit,
    mod.Pace, mod.PartingShot, mod.ExtraTreasure, mod.ExtraLevel,
)  # fmt: skip
_OF_PLAYERS = (
    mod.Strength, mod.Run, mod.Rolls, mod.DoorWard, mod.LootOnEscape, mod.HelperLevels,
    mod.HandSize, mod.DoubleSale, mod.WinsTies,
)  # fmt: skip
MODIFIERS: dict[str, tuple[type[mod.Modifier], ...]] = {
    "monster": _OF_MONSTERS,
    "curse": (mod.Strength, mod.Run, mod.Rolls, mod.OnlySlot),
    "race": (*_OF_PLAYERS, mod.AnyBigItems),
    "class": (*_OF_PLAYERS, mod.AnyBigItems),
    "item": _OF_PLAYERS,
    "boon": (*_OF_PLAYERS, mod.AnyBigItems, mod.FreesItem),
    "mix": (mod.SecondRole,),
    "special": (mod.FreesItem,),
}


def check(card: CardDef, at: Place, mistakes: Mistakes) -> CardDef:
    """Returns the card with a limit on each use that could otherwise go on for ever."""
    _check_modifiers(card, at, mistakes)
    harms = {"effects": card.effects, "bad_stuff": card.bad_stuff, "on_arrival": card.on_arrival}
    for field, effects in harms.items():
        _check_effects(effects, None, field == "bad_stuff", at.at_keyword(field), mistakes)
    for use in card.uses:
        here = at.at_keyword("effects" if len(card.uses) == 1 else "uses")
        _check_use(card, use, False, here, mistakes)
    for power in card.powers:
        _check_use(card, power, True, at.at_keyword("powers"), mistakes)
    every = [*harms.values(), *(use.effects for use in card.uses + card.powers)]
    if sum(1 for effects in every for _ in walk(effects)) > size_limits.MOST_EFFECTS:
        mistakes.add(at, "too-many-effects", most=size_limits.MOST_EFFECTS)
    if card.kind in ("curse", "enhancer", "special", "one_shot", "level", "mix") and not (
        card.effects or card.uses or card.modifiers
    ):
        mistakes.add(at, "does-nothing")
    uses = tuple(_bounded(use, False) for use in card.uses)
    return replace(card, uses=uses, powers=tuple(_bounded(use, True) for use in card.powers))


def walk(
    effects: fx.Effects, within: tuple[fx.Effect, ...] = ()
) -> Iterator[tuple[fx.Effect, tuple[fx.Effect, ...]]]:
    """Every effect, with those that it is inside."""
    for effect in effects:
        yield effect, within
        for branch in ("then", "otherwise", "effects"):
            yield from walk(getattr(effect, branch, ()), (*within, effect))


def _bounded(use: Use, is_power: bool) -> Use:
    """Every use either has a limit, or leaves the players fewer cards to use it with."""
    gains = any(isinstance(e, fx.DrawTreasures | fx.Salvage) for e, _ in walk(use.effects))
    is_free = is_power and use.cost is None
    happens_once = use.when in (("meeting",), ("obtained",))
    if use.limit is None and (gains or is_free) and not happens_once:
        use = replace(use, limit=1)
    if use.limit and use.per == "fight" and not {*use.when} <= {*_FIGHT, *_RUNNING, "flight"}:
        use = replace(use, per="turn")
    return use


def _check_modifiers(card: CardDef, at: Place, mistakes: Mistakes) -> None:
    here, allowed = at.at_keyword("modifiers"), MODIFIERS.get(card.kind, ())
    for modifier in card.modifiers:
        misplaced = None
        if not isinstance(modifier, allowed):
            choices = Choices(str(kind.__struct_config__.tag) for kind in allowed)
            facts = {"word": _name(modifier), "kind": Choices([card.kind]), "choices": choices}
            mistakes.add(here, "wrong-kind", **facts)
        elif isinstance(modifier, mod.Strength):
            misplaced = "only" if card.kind == "monster" else "against"
            misplaced = misplaced if getattr(modifier, misplaced) else None
        elif isinstance(modifier, mod.FreesItem):
            is_apt = (modifier.how == "carried") == (card.kind == "boon")
            misplaced = None if is_apt else modifier.how
        if misplaced:
            facts = {"word": Choices([misplaced]), "kind": Choices([card.kind])}
            mistakes.add(here.at(_name(modifier)), "not-on-kind", **facts)
    if card.kind in ("mix", "special") and len(card.modifiers) + bool(card.uses) > 1:
        mistakes.add(here, "one-job")
    if card.kind == "curse" and card.modifiers and not card.lasts:
        mistakes.add(at.at_keyword("lasts"), "missing", example='"next_fight"')
    if card.lasts and not card.modifiers:
        mistakes.add(here, "missing", example="{ strength = -3 }")


def _check_use(card: CardDef, use: Use, is_power: bool, at: Place, mistakes: Mistakes) -> None:
    if not use.effects and use.when != ("meeting",):
        mistakes.add(at, "does-nothing")
    allowed = _moments_for(card, use, is_power)
    for moment in dict.fromkeys(use.when):
        if moment not in allowed or (moment in ("meeting", "obtained") and len(use.when) > 1):
            others = Choices(other for other in allowed if other != moment)
            name = "wrong-moment" if others else "no-moment"
            mistakes.add(at, name, moment=Choices([moment]), choices=others)
    if "obtained" in use.when:
        if len(card.uses) > 1 or use != Use(use.when, use.effects):
            mistakes.add(at, "obtained-alone")
        if any(isinstance(effect, fx.DrawTreasures) for effect, _ in walk(use.effects)):
            mistakes.add(at, "endless-draw")
    if use.cost and use.cost.discard == "this" and (card.kind == "monster" or not is_power):
        facts = {"word": Choices(["this"]), "kind": Choices([card.kind])}
        mistakes.add(at.at_keyword("cost"), "not-on-kind", **facts)
    if use.cost and use.cost.discard == "hand" and not is_power:
        facts = {"word": Choices(["hand"]), "kind": Choices([card.kind])}
        mistakes.add(at.at_keyword("cost"), "not-on-kind", **facts)
    if use.cost and use.cost.repeat:
        scales = isinstance(use.lead, fx.Boost | fx.AddToRoll) and len(use.effects) == 1
        if not (scales and isinstance(use.cost.discard, fx.Which)):
            mistakes.add(at.at_keyword("cost"), "cannot-repeat")
    if use.per == "monster" and isinstance(use.lead, fx.Duplicate):
        mistakes.add(at.at_keyword("per"), "endless-doubles")
    _check_effects(use.effects, use, False, at, mistakes)


def _moments_for(card: CardDef, use: Use, is_power: bool) -> list[str]:
    """When all of a use's effects can be carried out."""
    moments = list(AIMED.get(type(use.lead), _MOMENTS))
    others = (effect for effect, _ in walk(use.effects) if type(effect) not in AIMED)
    if not all(isinstance(effect, _BRIEF) for effect in others):
        moments = [moment for moment in moments if moment in (*_OPEN, "meeting", "obtained")]
    if card.kind == "monster":
        return [moment for moment in moments if moment in ("meeting", "own_fight", *_RUNNING)]
    never = ("meeting", "obtained") if is_power or card.kind != "special" else ("meeting",)
    return [moment for moment in moments if moment not in never]


def _check_effects(
    effects: fx.Effects, use: Use | None, may_kill: bool, at: Place, mistakes: Mistakes
) -> None:
    lead = use.lead if use else None
    for effect, within in walk(effects):
        here = at.at(_name(effect))
        if len(within) >= size_limits.DEEPEST_EFFECT:
            mistakes.add(at, "too-deep", most=size_limits.DEEPEST_EFFECT)
            return
        if type(effect) in AIMED and use is None:
            mistakes.add(here, "needs-a-player")
        elif type(effect) in AIMED and not _is_aimed(effect, within, lead):
            mistakes.add(here, "must-lead")
        elif isinstance(effect, fx.Die) and not may_kill:
            mistakes.add(here, "only-bad-stuff")
        elif isinstance(effect, fx.Bless) and (use is None or within):
            mistakes.add(here, "must-be-plain")
        elif isinstance(effect, fx.GainLevels) and isinstance(lead, _AT_A_RIVAL):
            mistakes.add(here, "whose-level")
        elif isinstance(effect, fx.Tax) and any(isinstance(outer, fx.Tax) for outer in within):
            mistakes.add(here, "tax-in-tax")
        elif isinstance(effect, fx.Roll) and effect.otherwise and effect.needs is None:
            mistakes.add(here.at_keyword("needs"), "missing", example="4")
        elif isinstance(effect, fx.Steal | fx.RivalsTake) and _takes_roles(effect):
            mistakes.add(here, "roles-stay")
        counts = getattr(effect, "levels", None), getattr(effect, "count", None)
        if "roll" in counts and not any(isinstance(outer, fx.Roll) for outer in within):
            mistakes.add(here, "no-roll")


def _is_aimed(effect: fx.Effect, within: tuple[fx.Effect, ...], lead: fx.Effect | None) -> bool:
    """It leads the use, or is another outcome of the same gamble."""
    if not within:
        return effect is lead
    is_alike = type(effect) is type(lead) and all(
        getattr(effect, aim, None) == getattr(lead, aim, None) for aim in ("side", "per", "which")
    )
    is_gamble = all(isinstance(outer, fx.Roll) for outer in within)
    return is_alike and is_gamble and isinstance(effect, _BY_CHANCE)


def _takes_roles(effect: fx.Steal | fx.RivalsTake) -> bool:
    keeps = not isinstance(effect, fx.RivalsTake) or effect.keep
    return keeps and effect.which.what in ("race", "class") and effect.which.zone == "table"


def _name(term: fx.Term) -> Choices:
    return Choices([str(term.__struct_config__.tag)])
