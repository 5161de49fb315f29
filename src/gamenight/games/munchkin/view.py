"""What everyone may know, and what one player may."""

from typing import Literal, TypeAlias

from msgspec import Struct

from gamenight.engine import View
from gamenight.games.munchkin.options import Options
from gamenight.games.munchkin.parts import Deal, Line, Offer, Outcome, Phase, Sex, Zone

WaitingKind: TypeAlias = Literal[
    "set_up", "door", "trouble", "loot", "end", "charity", "between", "offer",
    "meeting", "fight", "declared_win", "declared_run", "shelter", "run", "roll", "escape",
    "curse", "announcement", "draw", "fate", "keep_big",
    "lose", "tax", "take", "loot_body", "share", "salvage", "over",
]  # fmt: skip

Reason: TypeAlias = Literal[
    "wait", "picking", "set_up", "own_turn", "outside_combat", "fighting", "from_table_only",
    "fight", "own_fight", "after_fight", "flight", "failed_run", "escape", "roll", "curse",
    "monster", "automatic", "too_big", "already_have", "needs_race", "needs_class", "cannot_use",
    "refits", "kill_only", "highest", "no_target", "in_play",
]  # fmt: skip

PickingPurpose: TypeAlias = Literal[
    "sale", "trade", "ask_help", "offer_help", "payment", "charity",
    "lose", "tax", "take", "loot", "share", "salvage",
]  # fmt: skip


class ItemView(Struct, frozen=True):
    """Its slot, size and gold are on its card."""

    card: str
    equipped: bool
    bonus: int
    """What it gives this owner when equipped."""
    usable: bool
    """False for the wrong race, class or sex."""
    unsellable: bool
    freed_by: str | None


class PlayerView(Struct, frozen=True):
    level: int
    strength: int
    sex: Sex | None
    races: tuple[str, ...]
    classes: tuple[str, ...]
    mixes: tuple[str, ...]
    items: tuple[ItemView, ...]
    boons: tuple[str, ...]
    curses: tuple[str, ...]
    hand: int
    hand_doors: int
    """How many of the hand's cards have a door on the back."""
    hand_limit: int
    dead: bool


class FoeView(Struct, frozen=True):
    foe: int
    card: str
    strength: int
    lines: tuple[Line, ...]
    """Its level, then what modifies it."""
    treasures: int


class RunnerView(Struct, frozen=True):
    seat: int
    foes: tuple[int, ...]
    """Those still to be run from."""
    needs: tuple[int | None, ...]
    """For each, the lowest face that escapes: 1 if it is sure, None if no roll will do."""


class FightView(Struct, frozen=True):
    fighter: int
    helper: int | None
    deal: Deal | None
    foes: tuple[FoeView, ...]
    slain: tuple[str, ...]
    lines: tuple[Line, ...]
    """The players' side."""
    players: int
    monsters: int
    winning: bool
    wins_ties: bool
    levels: int
    treasures: int
    would_win: tuple[int, ...]
    """Who wins the game if the fight is won."""
    declared: Outcome | None
    given_up: bool
    runners: tuple[RunnerView, ...]


class RollView(Struct, frozen=True):
    seat: int
    face: int | None
    """None if no roll could succeed, so that none was made."""
    total: int
    needs: int | None


class Waiting(Struct, frozen=True):
    """What the game waits for. Whom it waits for is the view's `waiting_for`."""

    kind: WaitingKind
    seat: int | None = None
    """Whom it is about: the fighter, the victim, the one who would win."""
    cards: tuple[str, ...] = ()
    """What it is about: the curse, the monster, the items to be sold."""


class DeckView(Struct, frozen=True):
    cards: int
    discards: tuple[str, ...]
    """The top card is the last."""


class PublicView(Struct, frozen=True):
    options: Options
    turns: int
    turn: int | None
    phase: Phase
    waiting: Waiting
    players: tuple[PlayerView, ...]
    fight: FightView | None
    roll: RollView | None
    offers: tuple[Offer, ...]
    pool: tuple[str, ...]
    doors: DeckView
    treasures: DeckView


class Picked(Struct, frozen=True):
    card: str
    zone: Zone
    target: int | None


class PickingView(Struct, frozen=True):
    purpose: PickingPurpose
    card: str | None
    """The card that is paid for, or that demands the choice."""
    partner: int | None
    picks: tuple[Picked, ...]
    least: int
    most: int | None
    gold: int
    gold_needed: int
    levels: int
    """What a sale of the picks would bring."""
    complete: bool


class Blocked(Struct, frozen=True):
    """Why one of the seat's own cards has no action now."""

    card: str
    zone: Zone
    reason: Reason


class PrivateView(Struct, frozen=True):
    hand: tuple[str, ...]
    just_received: tuple[str, ...]
    picking: PickingView | None
    blocked: tuple[Blocked, ...]


MunchkinView: TypeAlias = View[PublicView, PrivateView]
