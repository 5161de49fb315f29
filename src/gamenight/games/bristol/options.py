"""Where the two rule sets differ. The defaults are `standard`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Options(Struct, frozen=True):
    tie: Literal["overtaker", "leader"] = "overtaker"
    reroll_one: bool = False
    whip_costs_action: bool = True
    whip_against: Literal["seat_change", "attack"] = "seat_change"
    leeches: Literal["add", "replace"] = "add"
    deadly_push: bool = False
    gates_close: bool = False
    redeal_with_ghosts: bool = True
    plagued_win: bool = True
    track_length: Annotated[int, Meta(ge=8, le=40)] = 16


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
