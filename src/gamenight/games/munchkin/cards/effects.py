"""Things that happen once. They affect "you": a card's user, or the victim of its harm.

An effect may hold others, but never names a card to play, so effects cannot loop.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from gamenight.engine.data import snake_case
from gamenight.games.munchkin.common import RoleKind, Slot

Traits: TypeAlias = tuple[str, ...]
"""Any one of these: the id of a race or class, `human`, `male` or `female`."""
Count: TypeAlias = Annotated[int, Meta(ge=1, le=20)]


class Term(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of a card."""


class Which(Term, frozen=True):
    """Some of a player's cards. A `belonging` is an item on the table or any card in the hand."""

    what: Literal["item", "card", "treasure", "belonging", "race", "class"] = "item"
    zone: Literal["table", "hand", "anywhere"] = "table"
    size: Literal["small", "big"] | None = None
    slot: Slot | None = None
    worn: bool = False
    tag: str | None = None
    role: str | None = None
    min_gold: int = 0
    best: bool = False
    """Only those that give the largest bonus."""


class Effect(Term, frozen=True, tag=snake_case):
    pass


# Levels and cards


class GainLevels(Effect, frozen=True):
    levels: Count
    unless_highest: bool = False
    sacrifice: str | None = None
    """The tag of a card that must be on someone's table, and is discarded."""


class Bless(Effect, frozen=True):
    """Everyone with a trait gains a level, which may always be the winning one."""

    traits: Traits


class StealLevel(Effect, frozen=True):
    pass


class DrawTreasures(Effect, frozen=True):
    count: Count


class Salvage(Effect, frozen=True):
    """Take any card from the discards."""


class Scavenge(Effect, frozen=True):
    """Take the top discard in place of a face-up draw."""


class Steal(Effect, frozen=True):
    which: Which


# Harm


class LoseLevels(Effect, frozen=True):
    levels: Count | Literal["roll"]


class DropToLevel(Effect, frozen=True):
    level: Literal["first", "lowest"]


class Die(Effect, frozen=True):
    pass


class Lose(Effect, frozen=True):
    which: Which
    count: Count | Literal["all", "roll"] = 1
    worth: int = 0
    """If set, lose cards worth this much gold rather than a count."""
    otherwise: "Effects" = ()


class RivalsTake(Effect, frozen=True):
    """One card each. A card from the hand is taken blind."""

    which: Which
    by: Literal["neighbours", "from_left", "from_right", "highest"]
    keep: bool = True
    optional: bool = False


class Tax(Effect, frozen=True):
    """Discard an item. Every rival matches its worth, or suffers `otherwise`."""

    otherwise: "Effects"


class SwapRole(Effect, frozen=True):
    kind: RoleKind


class ChangeSex(Effect, frozen=True):
    pass


class LiftCurse(Effect, frozen=True):
    pass


# Branches


class Roll(Effect, frozen=True):
    then: "Effects"
    needs: int | None = None
    otherwise: "Effects" = ()


class If(Effect, frozen=True):
    traits: Traits
    then: "Effects"
    otherwise: "Effects" = ()
    drawback: bool = False


class Either(Effect, frozen=True):
    """Choose one."""

    effects: "Effects"


# Fights


class Boost(Effect, frozen=True):
    """Once for each discard that paid for it."""

    amount: int
    side: Literal["either", "players", "self"] = "either"
    per: str | None = None
    """Counts for each fighter with this trait."""


class Hinder(Effect, frozen=True):
    amount: Count


class DoubleStrength(Effect, frozen=True):
    pass


class Enhance(Effect, frozen=True):
    strength: int
    treasures: int = 0


class Summon(Effect, frozen=True):
    pass


class Duplicate(Effect, frozen=True):
    pass


class ReplaceMonster(Effect, frozen=True):
    pass


class RemoveMonster(Effect, frozen=True):
    treasure: Literal["stays", "if_alone", "goes"]


class Slay(Effect, frozen=True):
    tag: str


class Banish(Effect, frozen=True):
    """Every monster leaves. With no treasures there is no reward at all, but the room is free."""

    treasures: Annotated[int, Meta(ge=0, le=20)]


class HandOver(Effect, frozen=True):
    pass


class Borrow(Effect, frozen=True):
    """Take and equip a rival's item that turns the fight."""


class Conscript(Effect, frozen=True):
    pass


# Running and dice


class Escape(Effect, frozen=True):
    max_level: int | None = None


class Shelter(Effect, frozen=True):
    """One runner or both escape every monster."""


class Recapture(Effect, frozen=True):
    pass


class Reroll(Effect, frozen=True):
    pass


class AddToRoll(Effect, frozen=True):
    amount: int


class SetDie(Effect, frozen=True):
    pass


AnyEffect: TypeAlias = (
    GainLevels | Bless | StealLevel | DrawTreasures | Salvage | Scavenge | Steal
    | LoseLevels | DropToLevel | Die | Lose | RivalsTake | Tax | SwapRole | ChangeSex | LiftCurse
    | Roll | If | Either
    | Boost | Hinder | DoubleStrength | Enhance | Summon | Duplicate | ReplaceMonster
    | RemoveMonster | Slay | Banish | HandOver | Borrow | Conscript
    | Escape | Shelter | Recapture | Reroll | AddToRoll | SetDie
)  # fmt: skip
Effects: TypeAlias = tuple[AnyEffect, ...]
