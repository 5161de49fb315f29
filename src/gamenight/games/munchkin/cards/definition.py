"""What is written on a card."""

from functools import cached_property
from typing import Literal, TypeAlias

from gamenight.games.munchkin.cards.effects import (
    AnyEffect,
    Count,
    Effects,
    Roll,
    Term,
    Traits,
    Which,
)
from gamenight.games.munchkin.cards.modifiers import AnyModifier
from gamenight.games.munchkin.common import DeckName, Slot

Kind: TypeAlias = Literal[
    "monster", "curse", "race", "class", "mix", "enhancer", "special",
    "item", "one_shot", "level", "boon",
]  # fmt: skip
"""A `mix` allows a second race or class. A `boon` lies on the table but is no item."""

Moment: TypeAlias = Literal[
    "any_time",
    "own_turn",  # or when just received
    "calm",  # as own_turn, and outside combat
    "not_fighting",
    "after_fight",
    "fight",
    "own_fight",
    "flight",  # anyone is running away
    "own_flight",
    "failed_run",
    "escape",  # someone else has got away
    "roll",
    "curse",
    "meeting",  # this monster has just appeared: using the power avoids it
    "face_up_draw",
    "obtained",
]


class Cost(Term, frozen=True):
    discard: Which | Literal["this", "hand"]
    count: Count = 1
    """For the whole hand, the least that it must hold."""
    repeat: bool = False
    """May be paid several times at once, within the power's limit."""


class Use(Term, frozen=True, dict=True, omit_defaults=True):
    """One way to play a card, or one power. The first effect says what it is aimed at."""

    when: tuple[Moment, ...]
    effects: Effects = ()
    cost: Cost | None = None
    limit: Count | None = None
    per: Literal["turn", "fight", "victim", "monster"] = "fight"
    only: Traits = ()
    unless: Traits = ()
    facing: str | None = None
    """The tag of a monster that must be in the fight."""
    own_turn: bool = False
    unequipped: bool = False

    @cached_property
    def lead(self) -> AnyEffect | None:
        effects = self.effects
        while effects and isinstance(effects[0], Roll):
            effects = effects[0].then
        return effects[0] if effects else None

    @property
    def declines(self) -> bool:
        """A way round a monster that costs and gives nothing. It is open in mid-fight too."""
        return "meeting" in self.when and self.cost is None and not self.effects

    @cached_property
    def label(self) -> str:
        if "meeting" in self.when or self.lead is None:
            return "avoid"
        return str(self.lead.__struct_config__.tag)


class CardDef(Term, frozen=True, omit_defaults=True):
    id: str
    kind: Kind
    deck: DeckName
    name: dict[str, str]
    flavour: dict[str, str] = {}
    icon: str = ""
    copies: Count = 1
    tags: tuple[str, ...] = ()
    modifiers: tuple[AnyModifier, ...] = ()
    uses: tuple[Use, ...] = ()
    """Ways to play it, which use it up."""
    powers: tuple[Use, ...] = ()
    """What it allows while it is in play."""

    # Monsters
    level: int = 0
    treasures: int = 0
    levels: int = 1
    on_arrival: Effects = ()
    bad_stuff: Effects = ()

    # Curses
    effects: Effects = ()
    lasts: Literal["next_fight", "until_headgear_lost"] | None = None

    # Items
    gold: int | None = None
    """Whatever has a gold value, even 0, is an item."""
    bonus: int = 0
    slot: Slot | None = None
    big: bool = False
    only: Traits = ()
    barred: Traits = ()
    bound: bool = False
    """Cannot be taken by another player."""
