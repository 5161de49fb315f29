"""The cards that a game is played with. The state holds only their `Edition`."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Mapping
from importlib import resources
from typing import Any, Literal, TypeVar

from msgspec import Struct

from gamenight.engine.errors import SetupError
from gamenight.games.munchkin.cards.card import CardDef, Moment
from gamenight.games.munchkin.cards.modifiers import Modifier
from gamenight.games.munchkin.cards.reading import read_cards
from gamenight.games.munchkin.parts import DeckName

ModifierT = TypeVar("ModifierT", bound=Modifier)


class Edition(Struct, frozen=True):
    name: Literal["base"] = "base"
    version: Literal[1] = 1
    packs: tuple[str, ...] = ()
    """More cards, as TOML, so that a game keeps those that it began with."""


class CardSet(dict[str, CardDef]):
    """Cards by id, with indexes for what the rules ask most."""

    def __init__(self, cards: Iterable[CardDef]) -> None:
        self.playable_at: dict[Moment, list[CardDef]] = defaultdict(list)
        self._modifiers: dict[type, dict[str, list[Any]]] = defaultdict(dict)
        for card in cards:
            if card.id in self:
                raise SetupError(f"two cards are called {card.id}")
            self[card.id] = card
            for moment in {moment for use in card.uses for moment in use.when}:
                self.playable_at[moment].append(card)
            for modifier in card.modifiers:
                self._modifiers[type(modifier)].setdefault(card.id, []).append(modifier)
        self.usable = frozenset(card.id for card in self.values() if card.uses or card.powers)
        self.played_at_once = frozenset(card.id for card in self.playable_at["obtained"])

    def having(self, kind: type[ModifierT]) -> Mapping[str, list[ModifierT]]:
        """The cards that have such modifiers, and those modifiers."""
        return self._modifiers[kind]

    def modifiers(self, card: str, kind: type[ModifierT]) -> list[ModifierT]:
        return self._modifiers[kind].get(card, [])

    def deck(self, name: DeckName) -> list[str]:
        return [card.id for card in self.values() if card.deck == name for _ in range(card.copies)]


@functools.lru_cache(maxsize=64)
def card_set(edition: Edition) -> CardSet:
    folder = resources.files("gamenight.games.munchkin.cards") / edition.name
    files = sorted(folder.iterdir(), key=lambda file: file.name)
    sources = [file.read_text("utf-8") for file in files if file.name.endswith(".toml")]
    return CardSet(card for source in (*sources, *edition.packs) for card in read_cards(source))
