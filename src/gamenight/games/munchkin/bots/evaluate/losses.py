"""What a curse or Bad Stuff would probably cost a player, read from its effects."""

from typing import NamedTuple

from gamenight.games.munchkin.bots.evaluate.position import Position
from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.cards import modifiers as mod
from gamenight.games.munchkin.model.state import Player
from gamenight.games.munchkin.rules.core.card_filters import matching
from gamenight.games.munchkin.rules.core.item_limits import bonus_of
from gamenight.games.munchkin.rules.core.levels import level_dropped_to
from gamenight.games.munchkin.rules.core.traits import is_any, roles_of

_A_ROLL = 3
_EVERYTHING = 99


class Loss(NamedTuple):
    levels: float = 0
    bonuses: float = 0
    gold: float = 0
    cards: float = 0
    """Races, classes, and cards from the hand."""
    passing: float = 0
    """Strength that is lost for one fight only."""

    def plus(self, other: "Loss", share: float = 1) -> "Loss":
        return Loss(*(mine + share * theirs for mine, theirs in zip(self, other, strict=True)))

    @property
    def strength(self) -> float:
        return self.levels + self.bonuses + self.passing


def curse_loss(at: Position, victim: Player, curse: str) -> Loss:
    loss = loss_from(at, victim, at.cards[curse].effects)
    for rule in at.cards[curse].modifiers:
        if isinstance(rule, mod.Strength):
            loss = loss.plus(Loss(passing=-rule.amount))
        elif isinstance(rule, mod.OnlySlot):
            others = [item.card for item in victim.items if at.cards[item.card].slot != rule.slot]
            loss = loss.plus(Loss(passing=_items(at, victim, others).bonuses))
        else:
            loss = loss.plus(Loss(cards=1))
    return loss


def loss_from(at: Position, victim: Player, effects: fx.Effects) -> Loss:
    loss = Loss()
    for effect in effects:
        loss = loss.plus(_loss(at, victim, effect))
    return loss


def _loss(at: Position, victim: Player, effect: fx.AnyEffect) -> Loss:
    match effect:
        case fx.LoseLevels(levels):
            return Loss(min(_A_ROLL if levels == "roll" else levels, victim.level - 1))
        case fx.DropToLevel():
            return Loss(victim.level - level_dropped_to(at.state, effect))
        case fx.Die():
            loss = _cards(at, victim, fx.Which("belonging", "anywhere"), _EVERYTHING)
            return loss._replace(cards=max(0, loss.cards - at.table.options.revival_cards))
        case fx.Lose(which, count, worth, otherwise):
            number = _EVERYTHING if count == "all" else _A_ROLL if count == "roll" else count
            loss = _cards(at, victim, which, 2 if worth else number)
            return loss if any(loss) else loss_from(at, victim, otherwise)
        case fx.RivalsTake(which, by):
            takers = {"neighbours": 2, "highest": 1}.get(by, len(at.rivals))
            return _cards(at, victim, which, takers, dearest=True)
        case fx.SwapRole(kind):
            return _roles(at, victim, roles_of(at.state, victim, kind)).plus(Loss(cards=-0.5))
        case fx.ChangeSex():
            return _roles(at, victim, [victim.sex or ""])._replace(cards=0)
        case fx.Roll(then, needs, otherwise):
            odds = 1 if needs is None else (7 - needs) / 6
            loss = Loss().plus(loss_from(at, victim, then), odds)
            return loss.plus(loss_from(at, victim, otherwise), 1 - odds)
        case fx.If(traits, then, otherwise):
            return loss_from(at, victim, then if is_any(at.state, victim, traits) else otherwise)
        case fx.Either(effects):
            losses = (_loss(at, victim, option) for option in effects)
            return min(losses, key=lambda loss: loss.strength + loss.cards / 3)
    return Loss()


def _cards(
    at: Position, victim: Player, which: fx.Which, count: int, dearest: bool = False
) -> Loss:
    on_table = [pick.card for pick in matching(at.state, victim, which) if pick.zone == "table"]
    if which.what in ("race", "class"):
        return _roles(at, victim, on_table[:count])
    in_hand = 0 if which.zone == "table" else min(count, at.table.players[victim.seat].hand)
    if dearest and on_table:
        in_hand = 0
    on_table.sort(key=lambda card: _items(at, victim, [card]), reverse=dearest)
    return _items(at, victim, on_table[: count - in_hand])._replace(cards=in_hand)


def _items(at: Position, victim: Player, cards: list[str]) -> Loss:
    worn = victim.boons + [item.card for item in victim.items if item.equipped]
    bonuses = sum(bonus_of(at.state, victim, card) for card in cards if card in worn)
    return Loss(bonuses=bonuses, gold=at.gold(cards))


def _roles(at: Position, victim: Player, roles: list[str]) -> Loss:
    tied = [i.card for i in victim.items if set(at.cards[i.card].only).intersection(roles)]
    return Loss(bonuses=_items(at, victim, tied).bonuses, cards=len(roles))
