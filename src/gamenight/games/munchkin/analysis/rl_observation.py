"""A seat's view as a row of numbers."""

from typing import get_args

from gamenight.games.munchkin.analysis.rl_actions import MOST_TREASURES
from gamenight.games.munchkin.cards.card_set import CardSet
from gamenight.games.munchkin.common import Deal, Offer, Outcome, Phase, Sex
from gamenight.games.munchkin.model import views as vw
from gamenight.games.rl_encoding import Features, places_of

# Each is written as 1, and so is anything more.
_STRENGTH, _HAND, _COPIES, _GOLD, _TURNS, _LEVELS, _ROLL = 80, 24, 4, 8000, 400, 8, 12

_NO_FIGHT = vw.FightView(
    fighter=0, helper=None, deal=None, foes=(), slain=(), lines=(), players=0, monsters=0,
    winning=False, wins_ties=False, levels=0, treasures=0, would_win=(), declared=None,
    given_up=False, runners=(),
)  # fmt: skip
_NO_OFFER = Offer("trade", 0, 0)
_NO_PICKING = vw.PickingView(
    purpose="sale", card=None, partner=None, picks=(), least=0, most=None, gold=0, gold_needed=0,
    levels=0, complete=False,
)  # fmt: skip


class Observer:
    def __init__(self, cards: CardSet, most_foes: int) -> None:
        def of(*kinds: str) -> dict[str, int]:
            return places_of(card.id for card in cards.values() if card.kind in kinds)

        self._most_foes = most_foes
        self._cards = places_of(cards)
        self._monsters = of("monster")
        self._items, self._wearable = of("item", "one_shot"), of("item")
        self._traits = of("race", "class", "mix", "boon", "curse")

    def write(self, view: vw.MunchkinView, seats: list[int], features: Features) -> None:
        """`seats` begins with the observer's own."""
        assert view.private
        table = view.public
        self._write_moment(table, seats, features)
        for number, seat in enumerate(seats):
            features.begin(f"player_{number}")
            features.flags(seat in view.waiting_for, seat in view.winners)
            features.number(table.players[seat].level, table.options.winning_level)
            self._write_player(table.players[seat], features)
        self._write_fight(table.fight, seats, features)
        self._write_offers(table.offers, seats, features)
        features.begin("pool")
        features.counts(table.pool, self._cards, _COPIES)
        features.begin("decks")
        decks = table.doors, table.treasures
        for deck in decks:
            features.number(deck.cards, len(self._cards))
        features.counts((card for deck in decks for card in deck.discards), self._cards, _COPIES)
        features.counts((card for deck in decks for card in deck.discards[-1:]), self._cards)
        features.begin("hand")
        features.counts(view.private.hand, self._cards, _COPIES)
        features.counts(view.private.just_received, self._cards)
        self._write_picking(view.private.picking, seats, features)

    def _write_moment(self, table: vw.PublicView, seats: list[int], features: Features) -> None:
        features.begin("turn")
        features.number(table.turns, _TURNS)
        features.one_of(table.turn, seats)
        features.one_of(table.phase, get_args(Phase))
        features.begin("waiting")
        features.one_of(table.waiting.kind, get_args(vw.WaitingKind))
        features.one_of(table.waiting.seat, seats)
        features.counts(table.waiting.cards, self._cards)
        features.begin("roll")
        roll = table.roll
        features.one_of(roll.seat if roll else None, seats)
        for value in (roll.face, roll.total, roll.needs) if roll else (0, 0, 0):
            features.number(value, _ROLL)

    def _write_player(self, player: vw.PlayerView, features: Features) -> None:
        features.number(player.strength, _STRENGTH)
        features.one_of(player.sex, get_args(Sex))
        features.flags(player.dead)
        for count in (player.hand, player.hand_doors, player.hand_limit):
            features.number(count, _HAND)
        traits = player.races + player.classes + player.mixes + player.boons + player.curses
        features.counts(traits, self._traits, 2)
        features.counts((item.card for item in player.items), self._items, 2)
        features.counts((item.card for item in player.items if item.equipped), self._wearable)
        features.counts((item.card for item in player.items if item.freed_by), self._wearable)

    def _write_fight(
        self, fight: vw.FightView | None, seats: list[int], features: Features
    ) -> None:
        features.begin("fight")
        features.one_of(fight.fighter if fight else None, seats)
        fight = fight or _NO_FIGHT
        deal = fight.deal or Deal()
        features.one_of(fight.helper, seats)
        features.one_of(fight.declared, get_args(Outcome))
        features.flags(fight.winning, fight.wins_ties, fight.given_up)
        features.flags(deal.helper_first, deal.forced, *(seat in fight.would_win for seat in seats))
        for strength in (fight.players, fight.monsters, fight.players - fight.monsters):
            features.number(strength, _STRENGTH)
        features.number(fight.levels, _LEVELS)
        features.number(fight.treasures, MOST_TREASURES)
        features.number(deal.treasures, MOST_TREASURES)
        needs = {
            (runner.seat, foe): needed
            for runner in fight.runners
            for foe, needed in zip(runner.foes, runner.needs, strict=True)
        }
        for place in range(self._most_foes):
            features.begin(f"foe_{place}")
            foe = fight.foes[place] if place < len(fight.foes) else None
            features.counts([foe.card] if foe else [], self._monsters)
            features.number(foe.strength if foe else 0, _STRENGTH)
            features.number(foe.treasures if foe else 0, MOST_TREASURES)
            for runner in (fight.fighter, fight.helper):
                chase = (runner, foe.foe) if foe and runner is not None else (-1, -1)
                features.flags(chase in needs)
                features.number(needs.get(chase), _ROLL)

    def _write_offers(
        self, offers: tuple[Offer, ...], seats: list[int], features: Features
    ) -> None:
        """Two players have at most one offer between them. Only the observer's are in full."""
        between = {frozenset((offer.seat, offer.target)): offer for offer in offers}
        for number, rival in enumerate(seats[1:], 1):
            features.begin(f"offer_{number}")
            offer = between.get(frozenset((seats[0], rival)))
            features.one_of(offer.kind if offer else None, ("trade", "help"))
            features.one_of(offer.seat if offer else None, (seats[0], rival))
            features.flags(*(frozenset((rival, other)) in between for other in seats[1:]))
            offer = offer or _NO_OFFER
            features.number(offer.treasures, MOST_TREASURES)
            features.flags(offer.helper_first)
            features.counts(offer.gives, self._items, 2)
            features.counts(offer.takes, self._items, 2)

    def _write_picking(
        self, picking: vw.PickingView | None, seats: list[int], features: Features
    ) -> None:
        features.begin("picking")
        features.one_of(picking.purpose if picking else None, get_args(vw.PickingPurpose))
        picking = picking or _NO_PICKING
        features.counts([picking.card] if picking.card else [], self._cards)
        features.one_of(picking.partner, seats)
        features.counts((pick.card for pick in picking.picks), self._cards, _COPIES)
        for seat in seats:
            features.number(sum(pick.target == seat for pick in picking.picks), _HAND)
        for count in (len(picking.picks), picking.least, picking.most):
            features.number(count, _HAND)
        features.number(picking.gold, _GOLD)
        features.number(picking.gold_needed, _GOLD)
        features.number(picking.levels, _LEVELS)
        features.flags(picking.complete)
