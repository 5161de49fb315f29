"""What a player can say with one tap: taunts, pleas and reactions."""

from typing import Literal, TypeAlias, get_args

from gamenight.engine.remarks import Remark
from gamenight.games.munchkin.model.views import MunchkinView

QuipLine: TypeAlias = Literal[
    "too_easy", "good_luck", "nothing_personal", "revenge",
    "help", "mercy", "pay_more", "stop_them",
    "thanks", "ouch", "retreat", "well_played",
]  # fmt: skip


class Quip(Remark, frozen=True):
    line: QuipLine


def possible_remarks(view: MunchkinView) -> list[Remark]:
    """Even the dead may talk. A spectator may not."""
    if view.seat is None:
        return []
    return [Quip(view.seat, line) for line in get_args(QuipLine)]
