"""Things that last: while a monster is fought, an item is equipped, or a card is in play."""

from typing import Literal, TypeAlias

from gamenight.engine.data import snake_case
from gamenight.games.munchkin.cards.effects import Count, Term, Traits
from gamenight.games.munchkin.common import RoleKind, Slot


class Modifier(Term, frozen=True, tag=snake_case):
    pass


class Strength(Modifier, frozen=True):
    amount: int
    against: Traits = ()
    """On a monster: counts once if either fighter has one of these."""
    only: Traits = ()
    """On a player's card: counts if its owner has one of these."""


class Run(Modifier, frozen=True):
    amount: int


# Monsters


class Weakens(Modifier, frozen=True):
    amount: Count
    against: Traits


class Ignores(Modifier, frozen=True):
    what: Literal["level", "bonuses"]


class NoHelper(Modifier, frozen=True):
    pass


class Spares(Modifier, frozen=True):
    """Never attacks or pursues them, and leaves a fight of theirs that it joins."""

    traits: Traits
    treasures: int = 0


class NoPursuit(Modifier, frozen=True):
    max_level: int
    unless: Traits = ()


class Pace(Modifier, frozen=True):
    """`slow`: escape is automatic. `fast`: no roll escapes it. `inescapable`: nothing does."""

    pace: Literal["slow", "fast", "inescapable"]


class PartingShot(Modifier, frozen=True):
    """Lost by whoever it pursues, caught or not."""

    levels: Count


class ExtraTreasure(Modifier, frozen=True):
    count: Count
    only: Traits


class ExtraLevel(Modifier, frozen=True):
    using: str | None = None
    """A tag that must be among the bonuses. None: the fighter's level must win alone."""


# Players


class Rolls(Modifier, frozen=True):
    amount: int


class OnlySlot(Modifier, frozen=True):
    """No other item gives a bonus."""

    slot: Slot


class DoorWard(Modifier, frozen=True):
    pass


class LootOnEscape(Modifier, frozen=True):
    treasures: Count


class FreesItem(Modifier, frozen=True):
    """One item is exempt from every limit.

    `attached`: this card lies on the item and goes with it. `carried`: the item goes with this.
    """

    how: Literal["attached", "carried"]


class SecondRole(Modifier, frozen=True):
    kind: RoleKind


class HelperLevels(Modifier, frozen=True):
    pass


class AnyBigItems(Modifier, frozen=True):
    pass


class HandSize(Modifier, frozen=True):
    extra: Count


class DoubleSale(Modifier, frozen=True):
    pass


class WinsTies(Modifier, frozen=True):
    pass


AnyModifier: TypeAlias = (
    Strength | Run | Weakens | Ignores | NoHelper | Spares | NoPursuit | Pace | PartingShot
    | ExtraTreasure | ExtraLevel | Rolls | OnlySlot | DoorWard | LootOnEscape | FreesItem
    | SecondRole | HelperLevels | AnyBigItems | HandSize | DoubleSale | WinsTies
)  # fmt: skip
