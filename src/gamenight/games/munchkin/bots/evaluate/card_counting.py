"""Counting cards: which are still unseen, and which were seen going into a hand."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple, get_args

from gamenight.engine import Event
from gamenight.games.munchkin.cards.card_set import CardSet
from gamenight.games.munchkin.common import DeckName
from gamenight.games.munchkin.model import events as ev
from gamenight.games.munchkin.model.state import State
from gamenight.games.munchkin.model.views import PublicView
from gamenight.games.munchkin.rules.core.move_cards import attachment

DECKS: tuple[DeckName, ...] = get_args(DeckName)


class Sighting(NamedTuple):
    card: str
    holders: tuple[int, ...]
    """It is in one of these hands. There are several after cards have been passed face down."""


class Hidden(NamedTuple):
    """One way that the unseen cards could lie."""

    hands: list[list[str]]
    decks: dict[DeckName, list[str]]


class CardCount:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._sightings: list[Sighting] = []
        self._giver: int | None = None
        self._shown: dict[str, None] = {}
        self._drawn: Counter[DeckName] = Counter()
        self._is_scavenging = False

    def hear(self, event: Event) -> None:
        match event:
            case ev.CardsDrawn(_, deck, count):
                self._drawn[deck] += count
                self._giver = None
            case ev.TreasureShown(_, cards):
                self._drawn["treasure"] += 0 if self._is_scavenging else len(cards)
                self._show(cards)
            case ev.DoorOpened(seat, card, from_discards):
                self._drawn["door"] += not from_discards
                self._show([card])
                self._enter(seat, [card])
            case ev.CardsTaken(seat, cards) | ev.CardsParted(_, seat, cards):
                self._enter(seat, cards)
            case ev.HandCardsPassed(seat, target):
                self._giver = seat if target == self._seat else None
                if target != self._seat:
                    self._add_possible_holders(seat, (target,))
            case ev.CardsReceived(_, cards) if self._giver is not None:
                self._leave(self._giver, cards)
            case ev.CardPlayed(seat, card, other=other):
                self._leave(seat, [card, other] if other else [card])
            case ev.CardLaid(seat, card) | ev.TroubleSought(seat, card):
                self._leave(seat, [card])
            case ev.ItemFreed(seat, _, card):
                self._leave(seat, [card])
            case ev.FightBegan(seat, card) | ev.MonsterAvoided(seat, card):
                self._leave(seat, [card])
            case ev.CurseStruck(seat, card) | ev.CurseBlocked(seat, card):
                # Like a monster, a curse behind the door never reached the hand.
                self._leave(seat, [card])
            case ev.CardsDiscarded(int(seat), cards) | ev.ItemsSold(seat, cards):
                self._leave(seat, cards)
            case ev.Died(seat, cards):
                self._leave(seat, cards)
        if isinstance(event, ev.PowerUsed | ev.TreasureShown | ev.DoorOpened):
            self._is_scavenging = isinstance(event, ev.PowerUsed) and event.effect == "scavenge"

    def sightings(self, cards: CardSet) -> Iterator[Sighting]:
        """The surest first."""
        for sighting in sorted(self._sightings, key=lambda sighting: len(sighting.holders)):
            if sighting.card not in cards.played_at_once:
                yield sighting

    def deal(self, table: PublicView, cards: CardSet, unseen: list[str], random: Random) -> Hidden:
        """The seat's own hand is left empty. What is left over after the hands is the decks."""
        rest = unseen.copy()
        random.shuffle(rest)
        hands: list[list[str]] = [[] for _ in table.players]
        room: dict[tuple[int, str], int] = {
            (seat, deck): count * (seat != self._seat)
            for seat, player in enumerate(table.players)
            for deck, count in zip(
                DECKS, (player.hand_doors, player.hand - player.hand_doors), strict=True
            )
        }
        for card, holders in self.sightings(cards):
            free = [seat for seat in holders if room[seat, cards[card].deck]]
            if free and card in rest:
                seat = random.choice(free)
                room[seat, cards[card].deck] -= 1
                rest.remove(card)
                hands[seat].append(card)
        decks = {}
        for deck in DECKS:
            pile = [card for card in rest if cards[card].deck == deck]
            places = [seat for seat in range(len(hands)) for _ in range(room[seat, deck])]
            random.shuffle(places)
            for seat, card in zip(places, self._holdable(table, cards, deck, pile), strict=False):
                hands[seat].append(card)
                pile.remove(card)
            decks[deck] = pile
        return Hidden(hands, decks)

    def _holdable(
        self, table: PublicView, cards: CardSet, deck: DeckName, pile: list[str]
    ) -> list[str]:
        """A deck that was made from the discards holds no card that has never been shown."""
        pile = [c for c in pile if c not in cards.played_at_once or table.phase == "set_up"]
        if self._drawn[deck] > len(pile) and self._drawn[deck] > len(cards.deck(deck)):
            pile.sort(key=self._shown.__contains__)
        return pile

    def _show(self, cards: Iterable[str]) -> None:
        self._shown.update(dict.fromkeys(cards))

    def _enter(self, seat: int, cards: Sequence[str]) -> None:
        if seat != self._seat:
            self._sightings += (Sighting(card, (seat,)) for card in cards)

    def _leave(self, seat: int, cards: Sequence[str]) -> None:
        """Which copy left is unknown, so what was known of the others widens."""
        self._show(cards)
        for card in cards:
            copies = [one for one in self._sightings if one.card == card and seat in one.holders]
            if copies:
                gone = min(copies, key=lambda sighting: len(sighting.holders))
                self._sightings.remove(gone)
                self._add_possible_holders(seat, gone.holders, card)

    def _add_possible_holders(
        self, seat: int, others: tuple[int, ...], only: str | None = None
    ) -> None:
        self._sightings = [
            Sighting(card, tuple(sorted({*holders, *others})))
            if seat in holders and only in (None, card)
            else Sighting(card, holders)
            for card, holders in self._sightings
        ]


def unseen_cards(state: State, elsewhere: Iterable[str]) -> list[str]:
    """All that is not on a table, in the discards, in a hand that `state` has, or `elsewhere`."""
    seen = Counter(elsewhere)
    seen.update(state.doors.discards + state.treasures.discards)
    seen.update(attached.card for attached in state.attached)
    for player in state.players:
        seen.update(player.hand + player.roles + player.boons + player.curses)
        seen.update(item.card for item in player.items)
        seen.update(attached for item in player.items if (attached := attachment(state, item)))
    return [card.id for card in state.cards.values() for _ in range(card.copies - seen[card.id])]
