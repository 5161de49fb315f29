"""Draws whole games that agree with what one seat has seen."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from gamenight.engine import Chance, Event, Game
from gamenight.engine.pack import find_pack
from gamenight.engine.sampler import GameSampler
from gamenight.games.munchkin.bots.evaluate.card_counting import (
    DECKS,
    CardCount,
    Sighting,
    unseen_cards,
)
from gamenight.games.munchkin.bots.evaluate.position import visible_state
from gamenight.games.munchkin.bots.sampling.fight import rebuild_fight, usages
from gamenight.games.munchkin.bots.sampling.pending import open_announcement, rebuild_steps
from gamenight.games.munchkin.bots.sampling.recap import CardUse, Recap
from gamenight.games.munchkin.common import MAX_CANCELS, MAX_OFFERS, MAX_REFITS
from gamenight.games.munchkin.game import MunchkinRules
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model import events as ev
from gamenight.games.munchkin.model import steps as st
from gamenight.games.munchkin.model.state import Draft, Opener, State
from gamenight.games.munchkin.model.views import MunchkinView, PickingView, PublicView


class MunchkinSampler(GameSampler):
    """Others' private picks are not guessed at, and nor are passes that no event tells of."""

    def __init__(self, seat: int) -> None:
        super().__init__(seat)
        self._count = CardCount(seat)
        self._recap = Recap()

    def observe(self, events: Sequence[Event]) -> None:
        for event in events:
            self._count.hear(event)
            self._recap.hear(event)

    def draw(self, view: MunchkinView, random: Random) -> Game:
        table, recap, state = view.public, self._recap, visible_state(view)
        state.chance = Chance.from_seed(random.getrandbits(128))
        state.pool, state.offers, state.winners = list(table.pool), list(table.offers), view.winners
        _restore_history(state, recap)
        card_uses = list(recap.card_uses(state.cards))
        delayed = _delayed_use(state, table, card_uses)
        if table.fight:
            done = [card_use for card_use in card_uses if card_use is not delayed]
            state.fight = rebuild_fight(state, table.fight, recap, done)
        resolving = self._deal(state, table, random)
        if state.winners:
            _freeze(state, table)
        else:
            rebuild_steps(state, view, recap, delayed)
        _hold(state, resolving)
        state.usages = list(usages(state, card_uses))
        _resume_own_choices(state, view)
        packs = tuple(map(find_pack, state.edition.pack_ids))
        return Game(MunchkinRules(), state, [0] * len(state.players), packs=packs)

    def _deal(self, state: State, table: PublicView, random: Random) -> list[str]:
        """Fills the hands and decks. Returns the cards that are in no pile until they resolve."""
        elsewhere = state.pool + (state.fight.cards if state.fight else [])
        if table.waiting.kind == "curse" or (table.waiting.kind == "meeting" and not state.fight):
            elsewhere += table.waiting.cards
        unseen = unseen_cards(state, elsewhere)
        resolving = _take_resolving(state, table, self._recap, unseen)
        sale = open_announcement(table, self._recap)
        on_sale = [Sighting(card, sale.seats) for card in sale.cards] if sale and sale.sale else []
        hidden = self._count.deal(table, state.cards, unseen, random, on_sale)
        state.doors.cards, state.treasures.cards = (hidden.decks[deck] for deck in DECKS)
        for player, hand in zip(state.players, hidden.hands, strict=True):
            if player.seat != self.seat:
                player.hand = hand
                fresh = min(self._recap.just_received[player.seat], len(hand))
                player.fresh = random.sample(hand, fresh)
        return resolving


def _restore_history(state: State, recap: Recap) -> None:
    state.after_fight = recap.after_fight
    order = {laid: place for place, laid in enumerate(recap.laid)}
    for player in state.players:
        player.roles.sort(key=lambda role: order.get((player.seat, role), -1))
        player.owed_cards = player.seat in recap.owed_cards
    for sale in recap.each(ev.ItemsSold):
        printed = sum(state.cards[card].gold or 0 for card in sale.cards)
        state.players[sale.seat].sold_double |= sale.gold > printed


def _delayed_use(state: State, table: PublicView, card_uses: list[CardUse]) -> CardUse | None:
    """A power paid for with a race waits while its user gets rid of Big items."""
    if table.waiting.kind != "keep_big" or not card_uses:
        return None
    card_use = card_uses[-1]
    cost_a_role = any(state.cards[card].kind in ("race", "class", "mix") for card in card_use.paid)
    is_latest = all(
        isinstance(event, ev.CardsDiscarded | ev.ItemEquipped) for event in card_use.later
    )
    return card_use if cost_a_role and is_latest else None


def _take_resolving(state: State, table: PublicView, recap: Recap, unseen: list[str]) -> list[str]:
    """As many as the decks and hands have no room for: the latest spent that are in no pile."""
    room = Counter({"door": table.doors.cards, "treasure": table.treasures.cards})
    for seen, player in zip(table.players, state.players, strict=True):
        if not player.hand:
            room.update(door=seen.hand_doors, treasure=seen.hand - seen.hand_doors)
    surplus = Counter[str](state.cards[card].deck for card in unseen) - room
    spent: list[str] = []
    for event in reversed(recap.turn):
        if isinstance(event, ev.CardPlayed | ev.CurseStruck):
            spent.append(event.card)
        elif isinstance(event, ev.CardsDiscarded):
            spent += event.cards
    spent.sort(key=lambda card: card in state.deck(state.cards[card].deck).discards)
    resolving = []
    for card in (*spent, *sorted(state.cards.played_at_once), *unseen):
        if surplus[state.cards[card].deck] and card in unseen:
            surplus[state.cards[card].deck] -= 1
            unseen.remove(card)
            resolving.append(card)
    return resolving


def _hold(state: State, resolving: list[str]) -> None:
    """They reach the discards when the game is back at the turn or the fight."""
    if resolving:
        resting = (
            st.Acting,
            st.BetweenTurns,
            st.SettingUp,
            st.ChooseStarter,
            st.Fighting,
            st.Fleeing,
        )
        places = [place for place, step in enumerate(state.steps[:-1]) if isinstance(step, resting)]
        state.steps.insert(max(places, default=-1) + 1, st.Discard(resolving))


def _freeze(state: State, table: PublicView) -> None:
    """A game that is over has nothing left to do, but still shows who was running."""
    runners = table.fight.runners if table.fight else ()
    state.steps = [st.Fleeing(runner.seat, list(runner.foes)) for runner in reversed(runners)]
    if roll := table.roll:
        face = roll.face or 0
        state.next_do(
            st.Rolling(st.Cause(roll.seat, ""), roll.needs, roll.total - face, face, roll.foe)
        )


def _resume_own_choices(state: State, view: MunchkinView) -> None:
    mine = view.private
    assert mine
    assert view.seat is not None
    me = state.players[view.seat]
    me.refits, me.cancels = MAX_REFITS - mine.refits_left, MAX_CANCELS - mine.cancels_left
    me.offers_made = MAX_OFFERS - mine.offers_left
    if (picking := mine.picking) is None:
        return
    picks = [act.Pick(pick.card, pick.zone, pick.target) for pick in picking.picks]
    if opener := _opener(picking):
        me.draft = Draft(opener, picking.partner, picks)
    elif isinstance(step := state.steps[-1], st.Choosing | st.Charity):
        step.picks = picks


def _opener(picking: PickingView) -> Opener | None:
    match picking.purpose:
        case "sale":
            return act.BeginSale()
        case "trade":
            return act.BeginTrade()
        case "ask_help":
            return act.AskForHelp(picking.partner)
        case "offer_help" if picking.partner is not None:
            return act.OfferHelp(picking.partner)
    return picking.paying_for
