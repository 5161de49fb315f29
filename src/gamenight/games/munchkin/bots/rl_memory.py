"""What a learning agent remembers: the cards that it saw go into each rival's hand."""

from collections.abc import Iterable

from gamenight.engine import Event
from gamenight.games.munchkin.analysis.rl_encoding import MunchkinEncoding
from gamenight.games.munchkin.analysis.rl_observation import card_counts
from gamenight.games.munchkin.bots.evaluate.card_counting import CardCount
from gamenight.games.munchkin.model.views import MunchkinView
from gamenight.games.rl_encoding import Memory, Parts


class MunchkinMemory(Memory):
    def __init__(self, seat: int) -> None:
        super().__init__(seat)
        self._count = CardCount(seat)
        self._parts: Parts | None = None
        """Kept until the next event."""

    def hear_all(self, events: Iterable[Event]) -> None:
        for event in events:
            self._count.hear(event)
            self._parts = None

    def parts(self, view: MunchkinView, encoding: MunchkinEncoding) -> Parts:
        self._parts = self._parts or [*self._new_parts(view, encoding)]
        return self._parts

    def _new_parts(self, view: MunchkinView, encoding: MunchkinEncoding) -> Parts:
        """1 for a card that is surely there, and 0.5 for one that may have been passed on."""
        sightings = [*self._count.sightings(encoding.cards)]
        for number, rival in enumerate(encoding.seats_from(view.seat)[1:], 1):
            maybe = [one.card for one in sightings if rival in one.holders]
            surely = [one.card for one in sightings if one.holders == (rival,)]
            yield f"seen_in_hand_{number}", card_counts((*maybe, *surely), 2, encoding.places)
