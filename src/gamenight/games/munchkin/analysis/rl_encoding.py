"""Munchkin as numbers."""

from collections.abc import Iterator

from gamenight.engine import Action
from gamenight.games.munchkin.analysis.rl_actions import Meanings, meaning_of
from gamenight.games.munchkin.analysis.rl_observation import Observer
from gamenight.games.munchkin.cards.card_set import card_set, newest_edition
from gamenight.games.munchkin.model.views import MunchkinView
from gamenight.games.rl_encoding import Encoding, Features, Meaning


class MunchkinEncoding(Encoding):
    spare_actions = 64

    def __init__(self, players: int) -> None:
        super().__init__(players)
        cards = card_set(newest_edition())
        self._meanings = Meanings(cards, players)
        self._observer = Observer(cards, self._meanings.most_foes)

    def meanings(self) -> Iterator[Meaning]:
        return iter(self._meanings)

    def meaning(self, view: MunchkinView, action: Action) -> Meaning:
        foes = [foe.foe for foe in view.public.fight.foes] if view.public.fight else []
        return meaning_of(action, self.seats_from(view.seat), foes)

    def write(self, view: MunchkinView, features: Features) -> None:
        self._observer.write(view, self.seats_from(view.seat), features)
