"""A bot that counts cards, looks ahead over drawn hands, and drives a hard bargain."""

from collections.abc import Mapping, Sequence

from gamenight.engine import Action, Event
from gamenight.games.munchkin.bots import (
    gambits,
    housekeeping,
    picks,
    prospects,
    sales,
    trading,
    turns,
)
from gamenight.games.munchkin.bots.appraiser import Appraiser
from gamenight.games.munchkin.bots.casual import FIGHT, LAST_THINGS, RULES, TIDY, CasualBot, Rule
from gamenight.games.munchkin.bots.counting import CardCount
from gamenight.games.munchkin.view import MunchkinView

_OWN_TURN = (*TIDY, housekeeping.lift_curse)
_DEALING = (*_OWN_TURN, trading.propose_trade, turns.salvage)
_RULES: Mapping[str, Sequence[Rule]] = {
    **RULES,
    # A thief goes first, while there may be no level to lose; a sale last, when all is known.
    "door": (sales.sell_to_win, turns.steal, *_DEALING, prospects.scavenge_a_door),
    "trouble": (*_OWN_TURN, turns.salvage, prospects.seek_trouble),
    "loot": (*_OWN_TURN, turns.salvage),
    "end": (*_DEALING, sales.sell, turns.steal, *LAST_THINGS, gambits.curse_early),
    "fight": (*FIGHT, gambits.raise_the_stakes),
    "declared_win": (*FIGHT, gambits.trip_up),
    "picking": (trading.build_trade, picks.pick),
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

    def _judge(self, view: MunchkinView, actions: Sequence[Action]) -> Appraiser:
        return Appraiser(view, actions, self._notes, self._count, self.random, self.steps)
