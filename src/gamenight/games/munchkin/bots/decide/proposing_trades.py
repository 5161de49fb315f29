"""Trades that leave both players better off, and this one more so."""

from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from gamenight.games.munchkin.bots.evaluate.position import Advice
from gamenight.games.munchkin.bots.evaluate.values import Evaluator
from gamenight.games.munchkin.common import Offer
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model.state import Player
from gamenight.games.munchkin.rules.core.card_filters import without
from gamenight.games.munchkin.rules.core.item_limits import can_carry
from gamenight.games.munchkin.rules.items.offers import both_can_carry

_THEIR_PROFIT = 0.08
_WORTH_ASKING = 0.35


def propose_trade(at: Evaluator) -> Advice | None:
    """Once on its own turn, and never the same offer twice."""
    if act.BeginTrade() not in at.actions or at.memory.approached(at.seat, "trade"):
        return None
    if (offer := best_trade(at)) is None:
        return None
    on_table = [item.card for item in at.me.items]
    for card in offer.gives:
        if card not in on_table:
            return at.advise(act.LayDown(card), "show-wares")
    return Advice(act.BeginTrade(), "propose-trade")


def build_trade(at: Evaluator) -> Advice | None:
    picking = at.private.picking
    if picking is None or picking.purpose != "trade" or (offer := best_trade(at)) is None:
        return None
    if picking.partner is None:
        return at.advise(act.PickPartner(offer.target), "propose-trade")
    plan = [act.Pick(card, "table") for card in offer.gives]
    plan += [act.Pick(card, "table", offer.target) for card in offer.takes]
    picked = [act.Pick(pick.card, pick.zone, pick.target) for pick in picking.picks]
    if picking.partner != offer.target or without(picked, plan):
        return None
    return at.advise([*without(plan, picked), act.Confirm()][0], "propose-trade")


def best_trade(at: Evaluator) -> Offer | None:
    held = [item.card for item in at.me.items] + at.me.hand
    mine = {card: at.keep(card) for card in held if at.cards[card].gold is not None}
    trades = (trade for rival in at.rivals if not rival.dead for trade in _trades(at, rival, mine))
    return max(trades, key=lambda trade: trade[0], default=(0, None))[1]


def _trades(at: Evaluator, rival: Player, mine: dict[str, float]) -> Iterator[tuple[float, Offer]]:
    if not rival.items or at.reach(at.me) >= at.goal - 1:
        return
    unknown_hand = replace(at.private, hand=(), just_received=())
    theirs = Evaluator(replace(at.view, seat=rival.seat, private=unknown_hand), (), at.memory)
    gives = _bundles({card: (theirs.want(card), worth) for card, worth in mine.items()})
    takes = _bundles({i.card: (theirs.keep(i.card), at.want(i.card)) for i in rival.items})
    best, most = None, _WORTH_ASKING
    for given, their_gain, my_loss in gives:
        for taken, their_loss, my_gain in takes:
            if their_gain - their_loss > _THEIR_PROFIT and my_gain - my_loss > most:
                offer = Offer("trade", at.seat, rival.seat, given, taken)
                if offer not in at.memory.trades and _can_be_made(at, offer):
                    best, most = offer, my_gain - my_loss
    if best:
        yield most, best


def _bundles(worths: dict[str, tuple[float, float]]) -> list[tuple[tuple[str, ...], float, float]]:
    """One item or two, with their worth to the rival and to this seat."""
    cards = sorted(worths)
    return [
        (bundle, sum(worths[card][0] for card in bundle), sum(worths[card][1] for card in bundle))
        for bundle in (*combinations(cards, 1), *combinations(cards, 2))
    ]


def _can_be_made(at: Evaluator, offer: Offer) -> bool:
    slots = [[at.cards[card].slot for card in side] for side in (offer.gives, offer.takes)]
    return (
        not any(len(side) == 2 and side[0] and side[0] == side[1] for side in slots)
        and can_carry(at.state, at.me, [card for card in offer.gives if card in at.me.hand])
        and both_can_carry(at.state, offer)
    )
