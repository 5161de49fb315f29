"""One player in a scenario: what they have, and what they do, all through the public surface."""

from gamenight.games.munchkin.model import actions as act


class Seat:
    def __init__(self, table, seat, name):
        self.table, self.seat, self.name = table, seat, name

    def __repr__(self):
        return self.name

    def __getattr__(self, fact):
        """`level`, `strength`, `sex`, `races`, `classes`, `curses`, `dead` and so on."""
        return getattr(self.table.public.players[self.seat], fact)

    @property
    def private(self):
        return self.table.game.view(self.seat).private

    @property
    def hand(self):
        return list(self.private.hand)

    @property
    def items(self):
        return [item.card for item in self.table.public.players[self.seat].items]

    @property
    def equipped(self):
        return [item.card for item in self.table.public.players[self.seat].items if item.equipped]

    def why_not(self, card):
        return next((why.reason for why in self.private.blocked if why.card == card), None)

    def options(self, kind, **fields):
        """The legal actions of a kind that have these fields. A seat stands for its number."""
        fields = {name: getattr(value, "seat", value) for name, value in fields.items()}
        return [
            action
            for action in self.table.game.legal_actions(self.seat)
            if isinstance(action, kind) and all(getattr(action, k) == v for k, v in fields.items())
        ]

    def can(self, kind, **fields):
        return bool(self.options(kind, **fields))

    def can_play(self, card, **aim):
        return self.can(act.Play, card=card, **aim)

    def can_use(self, card, **aim):
        return self.can(act.UsePower, card=card, **aim)

    def does(self, kind, **fields):
        found = self.options(kind, **fields)
        legal = self.table.game.legal_actions(self.seat)
        assert len(found) == 1, f"{self} has {len(found)} of {kind.__name__} {fields} in {legal}"
        self.table.apply(self.seat, found[0])

    # The turn

    def kicks_door(self):
        self.does(act.KickDoor)

    def looks_for_trouble(self, card):
        self.does(act.LookForTrouble, card=card)

    def loots_room(self):
        self.does(act.LootRoom)

    def ends_turn(self):
        self.does(act.EndTurn)

    def passes(self):
        self.does(act.Pass)

    def declines(self):
        self.does(act.Decline)

    # Cards. `aim` is any of target, side, monster, foe, other, face, discard and effect.

    def plays(self, card, **aim):
        self.does(act.Play, card=card, **aim)

    def uses(self, card, paying=(), **aim):
        self.does(act.UsePower, card=card, **aim)
        if paying:
            self.chooses(*paying)

    def lays_down(self, card, **fields):
        self.does(act.LayDown, card=card, **fields)

    def equips(self, card, **fields):
        self.does(act.Equip, card=card, **fields)

    def unequips(self, card):
        self.does(act.Unequip, card=card)

    def attaches(self, card, to):
        self.does(act.Attach, card=card, other=to)

    def renounces(self, card):
        self.does(act.Renounce, card=card)

    def picks(self, *cards, **fields):
        for card in cards:
            found = self.options(act.Pick, card=card, **fields)
            assert found, f"{self} cannot pick {card}"
            self.table.apply(self.seat, found[0])

    def chooses(self, *cards, **fields):
        """Makes the whole of a choice of one card or several."""
        if len(cards) == 1 and (found := self.options(act.Choose, card=cards[0], **fields)):
            self.table.apply(self.seat, found[0])
        else:
            self.picks(*cards, **fields)
            self.does(act.Confirm)

    def sells(self, *cards):
        self.does(act.BeginSale)
        self.chooses(*cards)

    # Offers

    def offers(self, partner, gives=(), takes=()):
        self.does(act.BeginTrade, target=None)
        self.does(act.PickPartner, target=partner)
        self.picks(*gives, target=None)
        self.picks(*takes, target=partner)
        self.does(act.Confirm)

    def asks_for_help(self, helper=None, treasures=0, items=(), helper_first=False):
        self.does(act.AskForHelp, target=helper)
        self.picks(*items)
        self.does(act.Propose, treasures=treasures, helper_first=helper_first)

    def offers_help(self, treasures=0, items=(), helper_first=False):
        self.does(act.OfferHelp)
        self.picks(*items)
        self.does(act.Propose, treasures=treasures, helper_first=helper_first)

    def accepts(self, maker=None):
        self.does(act.Accept, **({"target": maker} if maker else {}))

    def helps(self, **terms):
        """The fighter asks on these terms, and this player agrees."""
        fighter = self.table.seats[self.table.fight.fighter]
        fighter.asks_for_help(self, **terms)
        self.accepts(fighter)

    # Fights

    def declares(self):
        self.does(act.Declare)

    def runs_from(self, card, **fields):
        self.does(act.RunFrom, card=card, **fields)
