"""When a bot speaks, and what it says.

When it speaks, and whether of itself or of another, follows from public events and its own dice.
So nothing but the words can give a plagued bot away.
"""

from collections.abc import Callable, Mapping
from random import Random
from typing import Literal, TypeAlias

from gamenight.engine import Event
from gamenight.engine.remarks import Remark
from gamenight.games.bristol.model.components import PLAGUE_TOTAL
from gamenight.games.bristol.model.events import Outbreak, RoundBegan
from gamenight.games.bristol.model.remarks import (
    ClaimHealthy,
    ClaimSymptoms,
    Suspect,
    Trust,
    UrgePush,
)
from gamenight.games.bristol.model.views import BristolView, CartView

MOST_REMARKS_A_ROUND = 2
_NEAR_THE_GATE = 4
_SUSPICIOUS = 0.3
_ALARMING = 0.45

_Cue: TypeAlias = Literal["accused", "outbreak", "gate", "gossip"]
_TAKEN_UP: dict[_Cue, float] = {"accused": 0.8, "outbreak": 0.8, "gate": 0.4, "gossip": 0.25}
"""How often each cue is answered."""
_PROMPTNESS = 0.5
"""The chance of answering at any one opening, so that a table does not speak all at once."""


class TableTalk:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._cues: list[_Cue] = []
        self._next_round: list[_Cue] = []
        self._said_this_round = 0
        self._exposed: set[int] = set()
        """The pawns that have been in an outbreak since this bot last gave its opinion of them."""

    def hear(self, event: Event) -> None:
        match event:
            case RoundBegan():
                self._cues, self._next_round = [*self._next_round, "gate", "gossip"], []
                self._said_this_round = 0
            case Outbreak(riders=riders):
                self._exposed.update(riders)
                if self._seat in riders:
                    self._next_round = ["outbreak"]
            case Remark(speaker=self._seat):
                self._said_this_round += 1
                if isinstance(event, Suspect | Trust | UrgePush):
                    self._exposed.clear()
            case Suspect(pawn=self._seat) | UrgePush(pawn=self._seat):
                if "accused" not in self._cues:
                    self._cues.insert(0, "accused")

    def speak(
        self,
        view: BristolView,
        random: Random,
        suspicion: Callable[[], Mapping[int, float]],
        cover_story: Callable[[], tuple[int, ...]],
    ) -> Remark | None:
        """`cover_story` gives the cards to claim in place of two that would be a confession."""
        table, mine = view.public, view.private
        if not self._cues or self._said_this_round >= MOST_REMARKS_A_ROUND or table.ending:
            return None
        cart = next((cart for cart in table.carts if self._seat in cart.riders), None)
        if cart is None or mine is None or random.random() > _PROMPTNESS:
            return None
        cue = self._cues.pop(0)
        if random.random() > _TAKEN_UP[cue]:
            return None
        if cue == "gossip":
            return self._opinion(view, cart, suspicion)
        if cue == "gate" and cart.space < table.options.track_length - _NEAR_THE_GATE:
            return None
        if cue == "outbreak" and random.random() < 0.75:
            is_safe_to_tell = sum(mine.symptoms) < PLAGUE_TOTAL
            return ClaimSymptoms(self._seat, mine.symptoms if is_safe_to_tell else cover_story())
        return ClaimHealthy(self._seat)

    def _opinion(
        self, view: BristolView, cart: CartView, suspicion: Callable[[], Mapping[int, float]]
    ) -> Remark | None:
        """Of whoever worries it most. Plagued, it says what it would if it were well."""
        in_town = [rider for other in view.public.carts for rider in other.riders]
        exposed = [pawn for pawn in in_town if pawn in self._exposed and pawn != self._seat]
        if not exposed:
            return None
        chances = suspicion()
        pawn = max(exposed, key=lambda pawn: chances.get(pawn, 0) * (1 + (pawn in cart.riders)))
        if chances.get(pawn, 0) < _SUSPICIOUS:
            return Trust(self._seat, pawn)
        if chances[pawn] > _ALARMING and pawn in cart.riders[1:]:
            return UrgePush(self._seat, pawn)
        return Suspect(self._seat, pawn)
