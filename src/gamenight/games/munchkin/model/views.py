"""What everyone may know, and what one player may."""

from typing import Literal, TypeAlias

from msgspec import Struct

from gamenight.engine import View
from gamenight.games.munchkin.cards.card_set import Edition
from gamenight.games.munchkin.common import (
    Attachment,
    Claim,
    Deal,
    Lasting,
    Line,
    Offer,
    Outcome,
    Phase,
    Sex,
    Zone,
)
from gamenight.games.munchkin.model.actions import Play, UsePower
from gamenight.games.munchkin.model.options import Options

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

WayToWin: TypeAlias = Literal["kill", "sale"]


class ItemView(Struct, frozen=True):
    """Its slot, size and gold are on its card."""

    card: str
    equipped: bool
    bonus: int
    """What it gives this owner when equipped."""
    usable: bool
    """False for the wrong race, class or sex."""
    unsellable: bool
    """It was traded since its owner's turn last began."""
    freed_by: str | None
    """The card that exempts it from every limit."""


class SlotView(Struct, frozen=True):
    slot: str
    """`head`, `armour`, `feet`, `hands`, or a pack's own."""
    capacity: int


class PlayerView(Struct, frozen=True, cache_hash=True):
    level: int
    strength: int
    """Level and lasting bonuses, before anything that a fight adds."""
    sex: Sex | None
    races: tuple[str, ...]
    """Empty for a human."""
    classes: tuple[str, ...]
    mixes: tuple[str, ...]
    """The cards that allow a second race or class."""
    items: tuple[ItemView, ...]
    boons: tuple[str, ...]
    """Treasures in play that are not items."""
    curses: tuple[str, ...]
    """Those that last."""
    hand: int
    """How many cards."""
    hand_doors: int
    """How many of the hand's cards have a door on the back."""
    hand_limit: int
    dead: bool
    could_win: tuple[WayToWin, ...] = ()
    """How they could win on this turn or their next. `sale`: by selling what is on their table.
    `kill`: by the fight under way, or by one more kill, with that sale if it takes both."""
    slots: tuple[SlotView, ...] = ()
    """Those that a pack adds, and those whose capacity a card has changed."""
    skips_turn: bool = False
    counts_as: tuple[str, ...] = ()
    """The races, classes and sexes that a card makes them count as, without being so."""


class FoeView(Struct, frozen=True):
    foe: int
    """Its number in this fight, which tells it from its double."""
    card: str
    strength: int
    lines: tuple[Line, ...]
    """Its level, then what modifies it."""
    treasures: int
    added_tags: tuple[str, ...] = ()
    """Those that other cards give it."""


class RunnerView(Struct, frozen=True):
    seat: int
    foes: tuple[int, ...]
    """Those still to be run from."""
    needs: tuple[int | None, ...]
    """For each, the lowest face that escapes: 1 if it is sure, None if no roll will do."""


class FightView(Struct, frozen=True, cache_hash=True):
    fighter: int
    helper: int | None
    deal: Deal | None
    foes: tuple[FoeView, ...]
    slain: tuple[str, ...]
    """Monsters that a card killed outright."""
    lines: tuple[Line, ...]
    """The players' side."""
    players: int
    """The players' strength."""
    monsters: int
    """The monsters' strength."""
    winning: bool
    wins_ties: bool
    levels: int
    """What the fighter gains by winning."""
    treasures: int
    """In all, with what removed monsters left behind."""
    would_win: tuple[int, ...]
    """Who wins the game if the fight is won."""
    declared: Outcome | None
    given_up: bool
    runners: tuple[RunnerView, ...]
    """Once the fight is given up, those who have yet to get away, in order."""
    claims: tuple[Claim, ...] = ()
    """Kills made before the fight was handed over. They are not in `levels` and `treasures`."""


class RollView(Struct, frozen=True):
    seat: int
    face: int | None
    """None if no roll could succeed, so that none was made."""
    total: int
    needs: int | None
    foe: int | None = None
    """The monster that is being run from, if any."""


class Waiting(Struct, frozen=True):
    """What the game waits for. Whom it waits for is the view's `waiting_for`."""

    kind: WaitingKind
    seat: int | None = None
    """Whom it is about: the fighter, the victim, the one who would win."""
    cards: tuple[str, ...] = ()
    """What it is about: the curse, the monster, the items to be sold."""
    part: int | None = None
    """For `fate`, which of the card's `either` and `may` effects is asking, from 0."""
    free_choice: bool = False
    """For `fate`: it is not a choice between kinds of Bad Stuff."""


class DeckView(Struct, frozen=True):
    cards: int
    """How many are left to draw."""
    discards: tuple[str, ...]
    """The top card is the last."""


class PublicView(Struct, frozen=True):
    options: Options
    turns: int
    """How many have begun."""
    turn: int | None
    """Whose it is, or between turns whose it was."""
    phase: Phase
    waiting: Waiting
    players: tuple[PlayerView, ...]
    fight: FightView | None
    roll: RollView | None
    """A roll that may yet be changed."""
    offers: tuple[Offer, ...]
    pool: tuple[str, ...]
    """Cards that lie face up to be shared out: treasure, or a body."""
    doors: DeckView
    treasures: DeckView
    edition: Edition = Edition()
    """Which cards the game is played with."""
    fight_changes: int = 0
    """How often a card, a power or a new strength has changed a fight, in the whole game."""
    attached: tuple[Attachment, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    dungeons: tuple[str, ...] = ()
    """The cards of the shared zone, oldest first. Their rules hold for everyone."""


class Picked(Struct, frozen=True):
    card: str
    zone: Zone
    target: int | None


class PickingView(Struct, frozen=True):
    """A choice of cards that you are making."""

    purpose: PickingPurpose
    card: str | None
    """The card that is paid for, or that demands the choice."""
    partner: int | None
    picks: tuple[Picked, ...]
    least: int
    """How many cards it needs."""
    most: int | None
    gold: int
    """What the picks are worth."""
    gold_needed: int
    levels: int
    """What a sale of the picks would bring."""
    complete: bool
    """Whether it could be sent as it is."""
    paying_for: Play | UsePower | None = None
    """What a payment is for, with its aim."""
    to_seat: int | None = None
    """For `lose`, who gets the cards, if they are not discarded."""
    to_fight: bool = False
    """For `lose`: the cards are monsters, and join the fight."""
    just_drawn: bool = False
    """For `lose`: the choice is among cards that were just drawn, and the others are kept."""


class Blocked(Struct, frozen=True):
    """Why one of the seat's own cards has no action now."""

    card: str
    zone: Zone
    reason: Reason
    by: str | None = None
    """For `cannot_use`: the card that forbids it."""
    unmet: bool = False
    """For `cannot_use`: it is the condition on the card that does not hold."""


class Ban(Struct, frozen=True):
    """A card keeps a player from something that the rules would otherwise offer."""

    what: str
    """The `forbid` of the card language: `trade`, `helping`, `help`, `buy_levels` or `renounce`."""
    seat: int
    by: str
    card: str | None = None
    """For `renounce`: the race or class that must be kept."""


class PrivateView(Struct, frozen=True):
    hand: tuple[str, ...]
    just_received: tuple[str, ...]
    """The cards in hand that may be played as if it were your turn."""
    picking: PickingView | None
    blocked: tuple[Blocked, ...]
    refits_left: int = 0
    """How often the seat may still take an item off this turn."""
    offers_left: int = 0
    """How many more offers it may make this turn."""
    cancels_left: int = 0
    """How often it may still take its picks back this turn."""
    not_for_sale: tuple[Blocked, ...] = ()
    """The items whose sale a card forbids."""
    bans: tuple[Ban, ...] = ()
    """Every player's, since a rival's ban also keeps you from trading with them or asking them."""


MunchkinView: TypeAlias = View[PublicView, PrivateView]
