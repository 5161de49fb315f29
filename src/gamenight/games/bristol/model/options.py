"""Where the two rule sets differ. The defaults are `standard`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Options(Struct, frozen=True):
    tie: Literal["overtaker", "leader"] = "overtaker"
    """Of carts that end on one space, which is ahead: the one from behind, or the one that led."""
    reroll_one: bool = False
    """A reroll may be of one die."""
    whip_costs_action: bool = True
    """Whoever whips loses their next main action."""
    whip_against: Literal["seat_change", "attack"] = "seat_change"
    """Whip any move that changes your seat, or only one aimed at you or onto your cart."""
    leeches: Literal["add", "replace"] = "add"
    """In an outbreak the whole pile is added, or one card of it replaces the deck's."""
    deadly_push: bool = False
    """A rider pushed with no room behind is out."""
    gates_close: bool = False
    """One round remains after the first occupied cart leaves."""
    redeal_with_ghosts: bool = True
    """A starting hand of two 3s is redealt with 1 to 3 players too."""
    plagued_win: bool = True
    """When no cart escapes, the players who caught the plague win."""
    track_length: Annotated[int, Meta(ge=8, le=40)] = 16
    """The space on which a cart leaves town."""


RULE_SETS = {
    "standard": Options(),
    "publisher": Options(
        tie="leader",
        reroll_one=True,
        whip_costs_action=False,
        whip_against="attack",
        leeches="replace",
        deadly_push=True,
        gates_close=True,
        redeal_with_ghosts=False,
    ),
}
