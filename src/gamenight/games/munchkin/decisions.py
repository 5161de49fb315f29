"""All that a seat may do now, and what follows from doing it."""

from collections.abc import Callable
from typing import Any

from gamenight.engine import Action
from gamenight.games.munchkin import actions as act
from gamenight.games.munchkin import combat, drafts, gear, offers, plays, selling, windows
from gamenight.games.munchkin import steps as st
from gamenight.games.munchkin.flow import PROCEDURES, play_on
from gamenight.games.munchkin.moments import moments_for
from gamenight.games.munchkin.parts import Aimed
from gamenight.games.munchkin.state import Draft, Events, Player, State

_OPENERS = (act.BeginSale, act.BeginTrade, act.AskForHelp, act.OfferHelp)
_HOUSEKEEPING: dict[type, Callable[[State, Player, Any, Events], None]] = {
    act.LayDown: gear.lay_down,
    act.Equip: gear.equip,
    act.Unequip: gear.unequip,
    act.Attach: gear.attach,
    act.Renounce: gear.renounce,
}


def legal_actions(state: State, seat: int) -> list[Action]:
    player = state.players[seat]
    if player.draft is None or not player.draft.live:
        return open_actions(state, player)
    actions = drafts.options(state, player, player.draft)
    return [*actions, act.Pass()] if windows.may_pass(state, seat) else actions


def open_actions(state: State, player: Player) -> list[Action]:
    """What a player may do when not in the middle of a draft."""
    seat, step = player.seat, windows.step_in_hand(state)
    actions = PROCEDURES[type(step)].options(state, step, seat) if seat in step.asked else []
    if windows.may_pass(state, seat):
        actions.append(act.Pass())
    if now := moments_for(state, seat):
        actions += plays.card_actions(state, player, now)
        actions += gear.gear_actions(state, player, now)
        if "calm" in now and selling.can_sell(state, player, selling.wares(state, player)):
            actions.append(act.BeginSale())
        if isinstance(step, offers.BARGAINING_STEPS):
            actions += offers.offer_actions(state, player)
    return actions


def apply(state: State, seat: int, action: Action, events: Events) -> None:
    player, step = state.players[seat], windows.step_in_hand(state)
    if _keep_private(state, player, step, action):
        return
    if isinstance(action, act.Pass):
        if player.draft and isinstance(player.draft.opener, Aimed):
            player.draft = None
        others_remain = windows.take_pass(state, player, events)
        if others_remain:
            return
        bears_on_others = False
    elif bears_on_others := _act(state, player, step, action, events):
        windows.reopen(state)
    play_on(state, events)
    if state.winners:
        return
    if state.steps[-1] is not step or (bears_on_others and state.phase != "set_up"):
        state.question += 1
    for anyone in state.players:
        if anyone.draft:
            _review(state, anyone, anyone.draft)


def _keep_private(state: State, player: Player, step: st.Ask, action: Action) -> bool:
    """Takes the actions that nobody else learns of, and says whether this was one."""
    draft = player.draft if player.draft and player.draft.live else None
    if isinstance(action, (act.Pick, act.Cancel)):
        picking = draft or step
        assert isinstance(picking, (Draft, st.Choosing, st.Charity))
        if isinstance(action, act.Pick):
            picking.picks.append(action)
            return True
        player.cancels += 1
        picking.picks.clear()
        if draft:
            player.draft = None
    elif draft and isinstance(action, act.PickPartner):
        draft.partner = action.target
    elif isinstance(action, _OPENERS) or (
        isinstance(action, (act.Play, act.UsePower)) and plays.needs_picks(state, action)
    ):
        drafts.begin(player, action)
    else:
        return False
    return True


def _act(state: State, player: Player, step: st.Ask, action: Action, events: Events) -> bool:
    """Returns whether it bears on what the others are asked."""
    if player.draft and player.draft.live:
        return drafts.finish(state, player, player.draft, action, events)
    if housekeeping := _HOUSEKEEPING.get(type(action)):
        housekeeping(state, player, action, events)
        at_stake = state.fight is not None or isinstance(step, st.Announcement)
        return at_stake and not isinstance(action, (act.Equip, act.Unequip))
    match action:
        case act.Play() | act.UsePower():
            plays.carry_out(state, player, action, (), events)
        case act.JoinFight():
            combat.join_the_undead(state, player, action, events)
        case act.Accept():
            offers.accept(state, player, action, events)
        case act.Withdraw():
            offers.withdraw(state, player, action, events)
            return False
        case _:
            PROCEDURES[type(step)].answer(state, step, player.seat, action, events)
    return True


def _review(state: State, player: Player, draft: Draft) -> None:
    """A draft waits out an interruption, and a trade even a fight, unless its cards have moved."""
    draft.live = draft.opener in open_actions(state, player)
    if draft.live:
        lapsed = not drafts.is_intact(state, player, draft)
    else:
        is_trade = isinstance(draft.opener, act.BeginTrade)
        lapsed = not is_trade and isinstance(state.steps[-1], offers.BARGAINING_STEPS)
    if lapsed:
        player.draft = None
