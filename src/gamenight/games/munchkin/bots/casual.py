"""Rules of thumb: gear up, fight what you can beat, and stop whoever is about to win."""

from collections.abc import Sequence

from gamenight.engine import Action, Bot
from gamenight.games.munchkin import actions as act
from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.cards.card_set import CardSet, Edition, card_set
from gamenight.games.munchkin.parts import GOLD_PER_LEVEL, Aimed
from gamenight.games.munchkin.view import FightView, MunchkinView, PickingView, PlayerView

# How keen the bot is on an action. It takes the best, and the first of equals.
NEVER, LAST_RESORT, GO_ON, USEFUL, URGENT = -1000.0, -500.0, 0.0, 100.0, 200.0


class CasualBot(Bot):
    def __init__(self, seat: int, seed: int) -> None:
        super().__init__(seat, seed)
        self._asked: set[tuple[int, int | None]] = set()

    def choose(self, view: MunchkinView, actions: Sequence[Action]) -> Action:
        picking = view.private.picking if view.private else None
        if picking:
            return max(actions, key=lambda action: self._rate_pick(view, picking, action))
        best = max(actions, key=lambda action: self._rate(view, action))
        if isinstance(best, act.AskForHelp):
            self._asked.add((view.public.turns, best.target))
        return best

    @property
    def _cards(self) -> CardSet:
        return card_set(Edition())

    def _me(self, view: MunchkinView) -> PlayerView:
        return view.public.players[self.seat]

    def _rate(self, view: MunchkinView, action: Action) -> float:
        me = self._me(view)
        match action:
            case act.ChooseSex():
                return self.random.random()
            case act.LayDown(replaces=None):
                return URGENT
            case act.Equip(card, replaces):
                bonus = {item.card: item.bonus for item in me.items}
                return (
                    URGENT
                    if not replaces or bonus[card] > sum(map(bonus.__getitem__, replaces))
                    else NEVER
                )
            case act.Attach(other=other):
                idle = all(item.card != other or not item.equipped for item in me.items)
                return USEFUL + self._cards[other].bonus if idle else NEVER
            case act.BeginSale():
                return USEFUL if self._spare_gold(view) >= GOLD_PER_LEVEL else NEVER
            case act.LookForTrouble(card):
                level = self._cards[card].level
                return USEFUL / 2 + level if level < me.strength else NEVER
            case act.AskForHelp(target) if target is not None and view.public.fight:
                is_new = (view.public.turns, target) not in self._asked
                return USEFUL / 2 if is_new and self._suffices(view, target) else NEVER
            case act.Accept(target):
                return USEFUL if self._likes_offer(view, target) else NEVER
            case Aimed():
                return self._rate_card(view, action)
            case act.ChooseFate(loses=loses):
                return GO_ON + (loses == ("levels" if me.level == 1 else "cards"))
            case act.LootRoom() | act.KickDoor() | act.Declare() | act.RunFrom() | act.Ready():
                return GO_ON + 1
            case (
                act.Pass()
                | act.EndTurn()
                | act.StandAndFight()
                | act.Decline()
                | act.DrawTreasure()
            ):
                return GO_ON
        return NEVER

    def _rate_card(self, view: MunchkinView, action: Aimed) -> float:
        me, fight, target = self._me(view), view.public.fight, action.target
        match action.effect:
            case "gain_levels" | "lift_curse":
                return URGENT if target in (None, self.seat) else NEVER
            case "steal_level" | "salvage" | "escape" | "reroll":
                return USEFUL
            case "shelter":
                return (
                    USEFUL
                    if fight
                    and self.seat in (fight.fighter, fight.helper)
                    and target in (None, self.seat)
                    else NEVER
                )
            case "set_die":
                return USEFUL if action.face == 6 and view.public.fight else NEVER
            case "avoid":
                return USEFUL if self._cards[action.card].level >= me.strength else NEVER
            case "curse" if target is not None:
                if target == self.seat:
                    return NEVER
                level = view.public.players[target].level
                is_threat = level >= view.public.options.winning_level - 2
                return USEFUL / 2 + level if is_threat or me.hand > me.hand_limit else NEVER
        if fight is None:
            return NEVER
        if self.seat in (fight.fighter, fight.helper):
            return NEVER if fight.winning else self._rate_rescue(fight, action)
        return self._rate_sabotage(action) if fight.winning and fight.would_win else NEVER

    def _rate_rescue(self, fight: FightView, action: Aimed) -> float:
        gap = fight.monsters - fight.players - fight.wins_ties
        card = self._cards[action.card]
        lead = (card.uses if isinstance(action, act.Play) else card.powers)[action.option].lead
        match lead:
            case fx.Boost(amount) if action.side != "monsters" and amount > gap:
                return USEFUL - amount
            case fx.Enhance(strength) if -strength > gap:
                return USEFUL
            case fx.DoubleStrength() if fight.players > gap:
                return USEFUL - 10
            case fx.Borrow() | fx.Slay() | fx.Conscript():
                return USEFUL
            case fx.RemoveMonster() | fx.Banish() | fx.HandOver():
                return USEFUL / 4
        return NEVER

    def _rate_sabotage(self, action: Aimed) -> float:
        if action.effect == "enhance":
            lead = self._cards[action.card].uses[0].lead
            return USEFUL if isinstance(lead, fx.Enhance) and lead.strength > 0 else NEVER
        harmful = ("summon", "duplicate", "banish", "remove_monster", "hinder")
        return USEFUL if action.side == "monsters" or action.effect in harmful else NEVER

    def _suffices(self, view: MunchkinView, helper: int) -> bool:
        fight = view.public.fight
        assert fight
        return fight.players + view.public.players[helper].strength > fight.monsters

    def _likes_offer(self, view: MunchkinView, maker: int) -> bool:
        offer = next(o for o in view.public.offers if (o.seat, o.target) == (maker, self.seat))
        fight = view.public.fight
        if offer.kind == "trade" or fight is None:
            return sum(map(self._worth, offer.gives)) > sum(map(self._worth, offer.takes))
        if fight.fighter == self.seat:
            return not offer.takes and self._suffices(view, maker)
        is_paid = bool(offer.treasures or offer.gives)
        return is_paid and not fight.would_win and self._suffices(view, self.seat)

    def _rate_pick(self, view: MunchkinView, picking: PickingView, action: Action) -> float:
        match action:
            case act.Confirm():
                return URGENT
            case act.Propose(treasures, helper_first) if view.public.fight:
                return (
                    USEFUL - abs(treasures - (view.public.fight.treasures + 1) // 2) - helper_first
                )
            case act.Pick(card) | act.Choose(card):
                if picking.purpose in ("take", "loot", "share", "salvage"):
                    return self._worth(card)
                worn = any(item.card == card and item.equipped for item in self._me(view).items)
                return -self._worth(card) - 20 * worn
        return LAST_RESORT if isinstance(action, act.TakeBlind | act.Cancel) else NEVER

    def _worth(self, card_id: str) -> float:
        card = self._cards[card_id]
        return card.bonus + (card.gold or 0) / 300 + 5 * (card.kind in ("level", "race", "class"))

    def _spare_gold(self, view: MunchkinView) -> int:
        """On the brink of winning, everything is spare."""
        me, hand = self._me(view), view.private.hand if view.private else ()
        to_win = me.level == view.public.options.winning_level - 1
        spare = [
            item.card for item in me.items if not item.unsellable and (to_win or not item.equipped)
        ]
        return sum(self._cards[card].gold or 0 for card in (*spare, *hand))
