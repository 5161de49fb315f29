"""Why something that a player expects to be able to do is not offered."""

from collections.abc import Sequence

from gamenight.engine import Action
from gamenight.games.munchkin.model.actions import AskForHelp, BeginTrade, OfferHelp, UsePower
from gamenight.games.munchkin.model.previews import UsedUp
from gamenight.games.munchkin.model.state import State
from gamenight.games.munchkin.previews.known_game import copy_of
from gamenight.games.munchkin.rules.core.item_limits import can_carry
from gamenight.games.munchkin.rules.flow import dispatch
from gamenight.games.munchkin.rules.items import drafts
from gamenight.games.munchkin.rules.play.costs import use_of


def used_up_powers(known: State, seat: int, legal: Sequence[Action]) -> tuple[UsedUp, ...]:
    """Those that the rules would offer if none had been used yet."""
    if all(usage.seat != seat for usage in known.usages):
        return ()
    unused = copy_of(known)
    unused.usages = []
    return tuple(
        UsedUp(action, use.limit, use.per)
        for action in dispatch.legal_actions(unused, seat)
        if type(action) is UsePower and action not in legal and (use := use_of(known, action)).limit
    )


def overloaded_by_offer(known: State, seat: int) -> tuple[int, ...]:
    player = known.players[seat]
    if not (player.draft and isinstance(player.draft.opener, BeginTrade | AskForHelp | OfferHelp)):
        return ()
    seats = {
        carrier
        for offer in drafts.offers_in(known, player, player.draft)
        for carrier, gains, loses in [
            (offer.target, offer.gives, offer.takes),
            (offer.seat, offer.takes, offer.gives),
        ]
        if not can_carry(known, known.players[carrier], gains, loses)
    }
    return tuple(sorted(seats))
