"""A seat's view as a row of numbers. `seats` begins with the observer's own."""

from typing import TypeAlias, get_args

from gamenight.games.munchkin.analysis.rl_actions import MOST_TREASURES
from gamenight.games.munchkin.cards.card_set import CardSet
from gamenight.games.munchkin.common import Deal, Offer, Outcome, Phase, Sex
from gamenight.games.munchkin.model import views as vw
from gamenight.games.rl_encoding import Features, Parts, numbered, part, places_of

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

_Seats: TypeAlias = tuple[int, ...]
_Cards: TypeAlias = tuple[str, ...]


class CardPlaces:
    """Each card's place in the parts that list cards of its kind."""

    def __init__(self, cards: CardSet, most_foes: int) -> None:
        def of(*kinds: str) -> dict[str, int]:
            return places_of(card.id for card in cards.values() if card.kind in kinds)

        self.most_foes, self.has_composed_cards = most_foes, not cards.is_plain
        self.all, self.monsters = places_of(cards), of("monster")
        self.items, self.wearable = of("item", "one_shot"), of("item")
        self.traits = of("race", "class", "mix", "boon", "curse")
        self.absent_foes = [(f"foe_{place}", _foe(None, 0, self)) for place in range(most_foes)]


def parts_of(view: vw.MunchkinView, seats: _Seats, places: CardPlaces) -> Parts:
    assert view.private
    table, own = view.public, view.private
    yield "turn", _turn(table.turns, table.turn, table.phase, seats)
    yield "waiting", _waiting(table.waiting, seats, places)
    yield "roll", _roll(table.roll, seats)
    for name, seat in zip(numbered("player", len(seats)), seats, strict=True):
        yield name, _flags(seat in view.waiting_for, seat in view.winners)
        yield name, _player(table.players[seat], table.options.winning_level, places)
    fight = table.fight
    yield "fight", _fight(fight, seats)
    present = min(len(fight.foes), places.most_foes) if fight else 0
    for place in range(present):
        yield f"foe_{place}", _foe(fight, place, places)
    yield from places.absent_foes[present:]
    for name, rival in zip(numbered("offer", len(seats))[1:], seats[1:], strict=True):
        yield name, _offer(table.offers, rival, seats, places)
    yield "pool", card_counts(table.pool, _COPIES, places)
    yield "decks", _deck_sizes(table.doors.cards, table.treasures.cards, places)
    yield "decks", _discards(table.doors.discards, table.treasures.discards, places)
    yield "hand", card_counts(own.hand, _COPIES, places)
    yield "hand", card_counts(own.just_received, 1, places)
    yield "picking", _picking(own.picking, seats, places)
    if places.has_composed_cards:
        yield "dungeons", card_counts(table.dungeons, 1, places)
        for number, seat in enumerate(seats):
            in_force = [one.card for one in table.attached if one.seat == seat]
            in_force += [one.card for one in table.lasting if one.seat == seat]
            yield f"effects_{number}", _flags(table.players[seat].skips_turn)
            yield f"effects_{number}", card_counts(tuple(in_force), 2, places)


@part
def card_counts(features: Features, cards: _Cards, most: int, places: CardPlaces) -> None:
    features.counts(cards, places.all, most)


@part
def _flags(features: Features, *flags: bool) -> None:
    features.flags(*flags)


@part
def _turn(features: Features, turns: int, turn: int | None, phase: Phase, seats: _Seats) -> None:
    features.number(turns, _TURNS)
    features.one_of(turn, seats)
    features.one_of(phase, get_args(Phase))


@part
def _waiting(features: Features, waiting: vw.Waiting, seats: _Seats, places: CardPlaces) -> None:
    features.one_of(waiting.kind, get_args(vw.WaitingKind))
    features.one_of(waiting.seat, seats)
    features.counts(waiting.cards, places.all)


@part
def _roll(features: Features, roll: vw.RollView | None, seats: _Seats) -> None:
    features.one_of(roll.seat if roll else None, seats)
    features.numbers((roll.face, roll.total, roll.needs) if roll else (0, 0, 0), _ROLL)


@part
def _player(features: Features, player: vw.PlayerView, goal: int, places: CardPlaces) -> None:
    features.number(player.level, goal)
    features.number(player.strength, _STRENGTH)
    features.one_of(player.sex, get_args(Sex))
    features.flags(player.dead)
    features.numbers((player.hand, player.hand_doors, player.hand_limit), _HAND)
    traits = player.races + player.classes + player.mixes + player.boons + player.curses
    features.counts(traits, places.traits, 2)
    features.counts((item.card for item in player.items), places.items, 2)
    features.counts((item.card for item in player.items if item.equipped), places.wearable)
    features.counts((item.card for item in player.items if item.freed_by), places.wearable)


@part
def _fight(features: Features, fight: vw.FightView | None, seats: _Seats) -> None:
    features.one_of(fight.fighter if fight else None, seats)
    fight = fight or _NO_FIGHT
    deal = fight.deal or Deal()
    features.one_of(fight.helper, seats)
    features.one_of(fight.declared, get_args(Outcome))
    features.flags(fight.winning, fight.wins_ties, fight.given_up)
    features.flags(deal.helper_first, deal.forced, *(seat in fight.would_win for seat in seats))
    features.numbers((fight.players, fight.monsters, fight.players - fight.monsters), _STRENGTH)
    features.number(fight.levels, _LEVELS)
    features.numbers((fight.treasures, deal.treasures), MOST_TREASURES)


@part
def _foe(features: Features, fight: vw.FightView | None, place: int, places: CardPlaces) -> None:
    foe, fight = fight.foes[place] if fight else None, fight or _NO_FIGHT
    features.counts([foe.card] if foe else [], places.monsters)
    features.number(foe.strength if foe else 0, _STRENGTH)
    features.number(foe.treasures if foe else 0, MOST_TREASURES)
    needs: dict[int | None, int | None] = {
        runner.seat: needed
        for runner in fight.runners
        for chasing, needed in zip(runner.foes, runner.needs, strict=True)
        if foe and chasing == foe.foe
    }
    for runner in (fight.fighter, fight.helper):
        features.flags(runner in needs)
        features.number(needs.get(runner), _ROLL)


@part
def _offer(
    features: Features, offers: tuple[Offer, ...], rival: int, seats: _Seats, places: CardPlaces
) -> None:
    """Two players have at most one offer between them. Only the observer's are in full."""
    between = {frozenset((offer.seat, offer.target)): offer for offer in offers}
    offer = between.get(frozenset((seats[0], rival)))
    features.one_of(offer.kind if offer else None, ("trade", "help"))
    features.one_of(offer.seat if offer else None, (seats[0], rival))
    features.flags(*(frozenset((rival, other)) in between for other in seats[1:]))
    offer = offer or _NO_OFFER
    features.number(offer.treasures, MOST_TREASURES)
    features.flags(offer.helper_first)
    features.counts(offer.gives, places.items, 2)
    features.counts(offer.takes, places.items, 2)


@part
def _deck_sizes(features: Features, doors: int, treasures: int, places: CardPlaces) -> None:
    features.numbers((doors, treasures), len(places.all))


@part
def _discards(features: Features, doors: _Cards, treasures: _Cards, places: CardPlaces) -> None:
    features.counts(doors + treasures, places.all, _COPIES)
    features.counts(doors[-1:] + treasures[-1:], places.all)


@part
def _picking(
    features: Features, picking: vw.PickingView | None, seats: _Seats, places: CardPlaces
) -> None:
    features.one_of(picking.purpose if picking else None, get_args(vw.PickingPurpose))
    picking = picking or _NO_PICKING
    features.counts([picking.card] if picking.card else [], places.all)
    features.one_of(picking.partner, seats)
    features.counts((pick.card for pick in picking.picks), places.all, _COPIES)
    features.numbers((sum(pick.target == seat for pick in picking.picks) for seat in seats), _HAND)
    features.numbers((len(picking.picks), picking.least, picking.most), _HAND)
    features.numbers((picking.gold, picking.gold_needed), _GOLD)
    features.number(picking.levels, _LEVELS)
    features.flags(picking.complete)
