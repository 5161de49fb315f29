"""A bot that counts cards, looks ahead over drawn hands, and asks a high price for help."""

from collections.abc import Mapping, Sequence

from gamenight.engine import Action, Event
from gamenight.games.munchkin.bots.casual import (
    END_OF_TURN,
    FIGHT,
    IMPROVE_SELF,
    RULES,
    CasualBot,
    Rule,
)
from gamenight.games.munchkin.bots.decide import (
    choosing_fights,
    equipping,
    expert_tactics,
    own_turn,
    picking_cards,
    proposing_trades,
    selling,
)
from gamenight.games.munchkin.bots.evaluate.card_counting import CardCount
from gamenight.games.munchkin.bots.evaluate.expert_values import ExpertEvaluator
from gamenight.games.munchkin.model.views import MunchkinView

_OWN_TURN = (*IMPROVE_SELF, equipping.lift_curse)
_DEALING = (*_OWN_TURN, proposing_trades.propose_trade, own_turn.salvage)
_RULES: Mapping[str, Sequence[Rule]] = {
    **RULES,
    # A thief goes first, while there may be no level to lose; a sale last, when all is known.
    "door": (selling.sell_to_win, own_turn.steal, *_DEALING, choosing_fights.scavenge_a_door),
    "trouble": (*_OWN_TURN, own_turn.salvage, choosing_fights.seek_trouble),
    "loot": (*_OWN_TURN, own_turn.salvage),
    "end": (*_DEALING, selling.sell, own_turn.steal, *END_OF_TURN, expert_tactics.curse_early),
    "fight": (*FIGHT, expert_tactics.increase_reward),
    "declared_win": (*FIGHT, expert_tactics.make_rival_lose),
    "picking": (proposing_trades.build_trade, picking_cards.pick),
}


class ExpertBot(CasualBot):
    rules = _RULES
    steps = 16
    """How many ways it draws the hidden cards, for a choice that depends on them."""

    def __init__(self, seat: int, seed: int) -> None:
        super().__init__(seat, seed)
        self._count = CardCount(seat)

    def observe(self, events: Sequence[Event]) -> None:
        super().observe(events)
        for event in events:
            self._count.hear(event)

    def _evaluator(self, view: MunchkinView, actions: Sequence[Action]) -> ExpertEvaluator:
        return ExpertEvaluator(view, actions, self._memory, self._count, self.random, self.steps)
