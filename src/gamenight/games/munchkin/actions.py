"""What a player can do. `card` is always the card concerned, and `target` another seat."""

from typing import Literal

from gamenight.engine import Action
from gamenight.games.munchkin.parts import Aimed, Outcome, Sex, Zone

# The course of the game


class ChooseSex(Action, frozen=True):
    sex: Sex


class Ready(Action, frozen=True):
    pass


class KickDoor(Action, frozen=True):
    pass


class LookForTrouble(Action, frozen=True):
    card: str


class LootRoom(Action, frozen=True):
    pass


class EndTurn(Action, frozen=True):
    pass


class Pass(Action, frozen=True):
    """Let things stand, and turn down any offer."""


# Cards


class LayDown(Action, frozen=True):
    """From the hand to the table. An item is equipped if it can be."""

    card: str
    replaces: str | None = None
    """The race or class that makes way."""


class Equip(Action, frozen=True):
    card: str
    replaces: tuple[str, ...] = ()


class Unequip(Action, frozen=True):
    card: str


class Attach(Action, frozen=True):
    """Free the item `other`, now in `zone`, from every limit."""

    card: str
    other: str
    zone: Zone


class Renounce(Action, frozen=True):
    """Discard a race or class."""

    card: str


class Play(Aimed, frozen=True):
    """Use a card up, from the hand or the table."""


class UsePower(Aimed, frozen=True):
    """Use a card in play. If that costs discards of your choice, picking them comes next."""


# Fights


class StandAndFight(Action, frozen=True):
    """Fight a monster that could have been avoided."""

    card: str


class JoinFight(Action, frozen=True):
    """Send an Undead monster from the hand to join another."""

    card: str


class Declare(Action, frozen=True):
    outcome: Outcome


class RunFrom(Action, frozen=True):
    card: str
    foe: int


class DrawTreasure(Action, frozen=True):
    """Take the rest from the deck rather than the discards."""


# Sales and offers: each begins privately, and goes on with picks


class BeginSale(Action, frozen=True):
    pass


class BeginTrade(Action, frozen=True):
    target: int | None = None
    """Set for a counter-offer. Otherwise the partner is picked next."""


class PickPartner(Action, frozen=True):
    target: int


class AskForHelp(Action, frozen=True):
    target: int | None = None
    """None: everyone at once."""


class OfferHelp(Action, frozen=True):
    target: int


class Propose(Action, frozen=True):
    """Send the request for help, or the offer of it, with the items picked."""

    treasures: int
    helper_first: bool = False


class Accept(Action, frozen=True):
    target: int


class Withdraw(Action, frozen=True):
    """Take back your offers."""


# Choosing cards


class Pick(Action, frozen=True):
    """Add a card to a choice of several. Nobody else knows until it is confirmed."""

    card: str
    zone: Zone
    target: int | None = None
    """Whose table it is on, if not yours. In charity, who is to get it."""


class Choose(Action, frozen=True):
    """A choice of one card: a pick and its confirmation at once."""

    card: str
    zone: Zone
    target: int | None = None


class Confirm(Action, frozen=True):
    pass


class Cancel(Action, frozen=True):
    """Forget the picks so far."""


class TakeBlind(Action, frozen=True):
    target: int


class Decline(Action, frozen=True):
    """Do without what a card allows."""


class ChooseFate(Action, frozen=True):
    card: str
    option: int
    loses: Literal["levels", "cards", "life", "other"]
