"""Putting a sale, an offer or a payment together. Nobody else knows until it is confirmed."""

from gamenight.engine import Action
from gamenight.games.munchkin import actions as act
from gamenight.games.munchkin import offers, plays, selling
from gamenight.games.munchkin.parts import MAX_CANCELS, Aimed, Offer
from gamenight.games.munchkin.picking import Selection, gold_of, ids, without
from gamenight.games.munchkin.state import Draft, Events, Opener, Player, State
from gamenight.games.munchkin.strength import treasures_at_stake


def begin(player: Player, opener: Opener) -> None:
    partner = None if isinstance(opener, (Aimed, act.BeginSale)) else opener.target
    # A counter-offer outlives the offer that it answers.
    player.draft = Draft(
        act.BeginTrade() if isinstance(opener, act.BeginTrade) else opener, partner
    )


def selection(state: State, player: Player, draft: Draft) -> Selection:
    if isinstance(draft.opener, act.BeginSale):
        return selling.selection(state, player, draft.picks)
    if isinstance(draft.opener, Aimed):
        return plays.payment(state, player, draft.opener, draft.picks)
    addable = without(_stakes(state, player, draft), draft.picks)
    complete = bool(_offers(state, player, draft, act.Propose(0)))
    return Selection(draft.picks, addable, complete, gold=gold_of(state, draft.picks))


def options(state: State, player: Player, draft: Draft) -> list[Action]:
    actions: list[Action]
    if isinstance(draft.opener, act.BeginTrade) and draft.partner is None:
        actions = [act.PickPartner(seat) for seat in offers.trade_partners(state, player)]
    elif isinstance(draft.opener, (act.AskForHelp, act.OfferHelp)):
        choice = selection(state, player, draft)
        actions = [*dict.fromkeys(choice.addable)]
        actions += _terms(state, player, draft) if choice.complete else []
    else:
        actions = selection(state, player, draft).actions()
    # A sale or payment can always be completed, and no offer is begun without a cancel in hand.
    return [*actions, act.Cancel()] if player.cancels < MAX_CANCELS else actions


def is_intact(state: State, player: Player, draft: Draft) -> bool:
    """Whether all that was picked can still be."""
    if not draft.picks:
        return True
    untouched = Draft(draft.opener, draft.partner)
    return not without(draft.picks, selection(state, player, untouched).addable)


def finish(state: State, player: Player, draft: Draft, action: Action, events: Events) -> bool:
    """Returns whether the game itself changes, which an offer alone does not."""
    player.draft = None
    if isinstance(action, act.Choose):
        draft.picks.append(act.Pick(action.card, action.zone, action.target))
    if isinstance(draft.opener, act.BeginSale):
        selling.sell(state, player, draft.picks, events)
    elif isinstance(draft.opener, Aimed):
        plays.carry_out(state, player, draft.opener, draft.picks, events)
    else:
        terms = action if isinstance(action, act.Propose) else act.Propose(0)
        offers.make(state, _offers(state, player, draft, terms), events)
        return False
    return True


def _is_unpaid(state: State, player: Player, draft: Draft) -> bool:
    """A dead helper takes no payment."""
    return player.dead or (draft.partner is not None and state.players[draft.partner].dead)


def _stakes(state: State, player: Player, draft: Draft) -> list[act.Pick]:
    if _is_unpaid(state, player, draft):
        return []
    mine = [act.Pick(item.card, "table") for item in player.items]
    if isinstance(draft.opener, act.AskForHelp):
        return mine
    if draft.partner is None:
        return []
    theirs = [act.Pick(i.card, "table", draft.partner) for i in state.players[draft.partner].items]
    return theirs if isinstance(draft.opener, act.OfferHelp) else mine + theirs


def _terms(state: State, player: Player, draft: Draft) -> list[Action]:
    most = 0 if _is_unpaid(state, player, draft) else treasures_at_stake(state, state.the_fight)
    terms: list[Action] = [act.Propose(count) for count in range(most + 1)]
    return terms + [act.Propose(count, helper_first=True) for count in range(1, most + 1)]


def _offers(state: State, player: Player, draft: Draft, terms: act.Propose) -> list[Offer]:
    gives = ids([pick for pick in draft.picks if pick.target is None])
    takes = ids([pick for pick in draft.picks if pick.target is not None])
    if isinstance(draft.opener, act.BeginTrade):
        if draft.partner is None or not draft.picks:
            return []
        made = [Offer("trade", player.seat, draft.partner, gives, takes)]
    else:
        made = [
            Offer("help", player.seat, other.seat)
            if other.dead
            else Offer(
                "help", player.seat, other.seat, gives, takes, terms.treasures, terms.helper_first
            )
            for other in state.others(player.seat)
            if draft.partner in (None, other.seat)
        ]
    return [offer for offer in made if offers.stands(state, offer)]
