"""What has been worked out from a state, kept so as not to work it out again.

None of it is saved, copied or pickled, and the game is the same without it.
"""

from msgspec import Struct

from gamenight.engine import Action
from gamenight.games.munchkin.cards.definition import CardDef, Moment, Use
from gamenight.games.munchkin.common import Line, Standing
from gamenight.games.munchkin.model.actions import Play, UsePower
from gamenight.games.munchkin.model.previews import GearPreview
from gamenight.games.munchkin.model.views import (
    Blocked,
    FoeView,
    PlayerView,
    PrivateView,
    PublicView,
)


class Situation(Struct, frozen=True):
    """All that a `PlayableCards` may depend on, besides the player and the options."""

    moments: frozenset[Moment]
    in_turn: bool
    fighting: bool
    fight_is_on: bool
    setting_up: bool
    win_announced: bool


class UsableAbility(Struct, frozen=True):
    """A use or power whose moment has come. It still needs something to aim at."""

    card: CardDef
    kind: type[Play | UsePower]
    option: int
    use: Use


class PlayableCards(Struct):
    """What a player's own cards allow in one situation."""

    moments: frozenset[Moment]
    on_table: list[UsableAbility] = []
    in_hand: list[UsableAbility | CardDef] = []
    """A bare card is a curse, or a monster that might join the fight."""
    gear: list[Action] = []
    may_sell: bool = False
    excuses: list[Blocked] | None = None
    """For every card, what to say if it has no action."""
    previews: dict[int, GearPreview | None] = {}
    """By the refits that the player has made."""


class PlayerCache(Struct, eq=False):
    """On one player. They hold for as long as the player matches `basis`."""

    basis: tuple[object, ...] = ()
    repertoires: dict[Situation, PlayableCards] = {}
    view: PlayerView | None = None


class Stakes(Struct, frozen=True):
    levels: int
    treasures: int
    would_win: tuple[int, ...]
    wins_ties: bool


class FightTotals(Struct):
    """The sums of a fight. They hold for as long as the fight matches `basis`."""

    basis: tuple[object, ...]
    lines: tuple[Line, ...]
    foes: tuple[FoeView, ...]
    standing: Standing
    stakes: Stakes | None = None


class Cache(Struct):
    notes: dict[int, PlayerCache] = {}
    tally: FightTotals | None = None

    # These hold until an action changes them.
    public_view: PublicView | None = None
    private_views: dict[int, PrivateView] = {}
    actions: dict[int, list[Action]] = {}

    def forget_answers_to(self, seat: int) -> None:
        self.actions.pop(seat, None)
        self.private_views.pop(seat, None)

    def forget_all_answers(self) -> None:
        self.public_view = None
        self.actions.clear()
        self.private_views.clear()
