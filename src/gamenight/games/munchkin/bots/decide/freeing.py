"""Which item to free from its limits, with a follower or with a card that lies on it."""

from msgspec.structs import replace

from gamenight.games.munchkin.bots.evaluate.best_equipment import best_outfit
from gamenight.games.munchkin.bots.evaluate.position import Advice
from gamenight.games.munchkin.bots.evaluate.values import Evaluator
from gamenight.games.munchkin.cards.modifiers import FreesItem
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.state import Item
from gamenight.games.munchkin.rules.items.equipment import carried_by


def free_an_item(at: Evaluator) -> Advice | None:
    best = max(at.each(act.Attach), key=lambda action: _gain(at, action), default=None)
    if best is None:
        return None
    is_spent = at.cards.modifiers(best.card, FreesItem)[0].how == "attached"
    return Advice(best, "free-item") if _gain(at, best) >= 1 + is_spent else None


def _gain(at: Evaluator, action: act.Attach) -> float:
    """A follower puts down what it was carrying."""
    old = carried_by(at.me, action.card)
    items = [Item(i.card) if i is old else i for i in at.me.items if i.card != action.other]
    items.append(Item(action.other, True, freed_by=action.card))
    hand = [card for card in at.me.hand if card != action.other]
    outfit = best_outfit(at.state, replace(at.me, items=items), hand)
    return sum(points for points, _ in outfit) - sum(points for points, _ in at.outfit)
