"""Where the two rule sets differ. The defaults are `standard`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Options(Struct, frozen=True):
    winning_level: Annotated[int, Meta(ge=4, le=20)] = 10
    loot_doors: Annotated[int, Meta(ge=1, le=2)] = 2
    revival_cards: Annotated[int, Meta(ge=2, le=4)] = 2
    win_by_kill_only: bool = False
    dead_until: Literal["own_turn", "next_turn"] = "own_turn"
    level_cards_anywhere: bool = False
    one_shots_from_hand: bool = False
    undead_join: bool = False
    trade_during_fights: bool = False
    traded_items_wait: bool = True


RULE_SETS = {
    "standard": Options(),
    "publisher": Options(
        loot_doors=1,
        revival_cards=4,
        win_by_kill_only=True,
        dead_until="next_turn",
        level_cards_anywhere=True,
        one_shots_from_hand=True,
        undead_join=True,
        trade_during_fights=True,
        traded_items_wait=False,
    ),
}
