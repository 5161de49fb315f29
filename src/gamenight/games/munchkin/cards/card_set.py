"""The cards that a game is played with. The state holds only their `Edition`."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Mapping
from importlib import resources
from typing import Annotated, Any, Literal, TypeVar
from weakref import WeakValueDictionary

from msgspec import Meta, Struct, json

from gamenight.engine.errors import SetupError
from gamenight.engine.pack import Pack, find_pack
from gamenight.games.munchkin.cards.definition import CardDef, Moment
from gamenight.games.munchkin.cards.load import read_cards
from gamenight.games.munchkin.cards.modifiers import Modifier
from gamenight.games.munchkin.common import DeckName

ModifierT = TypeVar("ModifierT", bound=Modifier)

NEWEST_REVISION = 2


class Edition(Struct, frozen=True):
    """The defaults are what the first release stored. New games use `newest_edition`."""

    name: Literal["base"] = "base"
    version: Literal[1] = 1
    """Always 1: the first release's clients refuse any other. `revision` counts the editions."""
    packs: tuple[str, ...] = ()
    """More cards, as TOML that is trusted as the base deck's is."""
    pack_ids: tuple[str, ...] = ()
    """People's packs. The `Game` holds them, and so does its save."""
    revision: Annotated[int, Meta(ge=1)] = 1
    """The edition of the base deck. Once released, its cards never change."""


def newest_edition(*, packs: tuple[str, ...] = (), pack_ids: tuple[str, ...] = ()) -> Edition:
    return Edition(packs=packs, pack_ids=pack_ids, revision=NEWEST_REVISION)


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


_in_use: WeakValueDictionary[Edition, CardSet] = WeakValueDictionary()
"""However many editions a server's tables play, none that is in use is built again."""


@functools.lru_cache(maxsize=64)
def card_set(edition: Edition) -> CardSet:
    if (cards := _in_use.get(edition)) is None:
        written = (card for source in edition.packs for card in read_cards(source))
        packed = (card for pack_id in edition.pack_ids for card in cards_of(find_pack(pack_id)))
        # A bot at a newer server's table makes do with the newest cards that it knows.
        base = _base_deck(min(edition.revision, NEWEST_REVISION))
        cards = _in_use[edition] = CardSet((*base, *written, *packed))
    return cards


@functools.lru_cache(maxsize=64)
def cards_of(pack: Pack) -> tuple[CardDef, ...]:
    return json.decode(pack.cards, type=tuple[CardDef, ...])


@functools.cache
def _base_deck(revision: int) -> tuple[CardDef, ...]:
    """A revised card keeps its place in the deck, so that a seed deals the same cards."""
    folder = resources.files("gamenight.games.munchkin.cards")
    if revision == 1:
        files = sorted((folder / "base").iterdir(), key=lambda file: file.name)
        sources = [file.read_text("utf-8") for file in files if file.name.endswith(".toml")]
        return tuple(card for source in sources for card in read_cards(source))
    revised = read_cards((folder / "editions" / f"{revision}.toml").read_text("utf-8"))
    return tuple({card.id: card for card in (*_base_deck(revision - 1), *revised)}.values())
