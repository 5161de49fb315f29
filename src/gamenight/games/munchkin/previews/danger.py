"""Who is close to winning, from what everyone can see."""

from msgspec.structs import replace

from gamenight.games.munchkin.common import GOLD_PER_LEVEL
from gamenight.games.munchkin.model.actions import Pick
from gamenight.games.munchkin.model.snapshots import HasConstants, PlayerLike
from gamenight.games.munchkin.model.views import WayToWin
from gamenight.games.munchkin.rules.core.levels import would_buy_the_win
from gamenight.games.munchkin.rules.items.selling import price


def ways_to_win(state: HasConstants, player: PlayerLike) -> tuple[WayToWin, ...]:
    """By this turn or their next, when traded items can be sold and a price doubled again."""
    seller = replace(player, sold_double=False) if player.sold_double else player
    table = [Pick(item.card, "table") for item in player.items]
    bought = price(state, seller, table) // GOLD_PER_LEVEL
    missing = state.options.winning_level - player.level
    if would_buy_the_win(state, player, bought):
        return ("kill", "sale") if missing == 1 else ("sale",)
    return ("kill",) if 0 < missing <= bought + 1 else ()
