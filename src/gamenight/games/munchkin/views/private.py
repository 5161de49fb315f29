"""Builds what only one player knows: their hand, their picks, and why a card is no use now."""

from gamenight.engine import Action
from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.cards.definition import CardDef, Moment, Use
from gamenight.games.munchkin.cards.modifiers import SecondRole
from gamenight.games.munchkin.common import (
    GOLD_PER_LEVEL,
    MAX_CANCELS,
    MAX_OFFERS,
    MAX_REFITS,
    Zone,
)
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model import steps as st
from gamenight.games.munchkin.model import views
from gamenight.games.munchkin.model.state import Player, State
from gamenight.games.munchkin.model.views import Reason
from gamenight.games.munchkin.rules.core.item_limits import may_use
from gamenight.games.munchkin.rules.core.levels import room_to_buy
from gamenight.games.munchkin.rules.core.timing import Moments, is_stuck_in_hand, moments_in_hand
from gamenight.games.munchkin.rules.core.traits import roles_of
from gamenight.games.munchkin.rules.flow.dispatch import playable_cards
from gamenight.games.munchkin.rules.flow.response_windows import step_in_hand
from gamenight.games.munchkin.rules.items import charity, drafts
from gamenight.games.munchkin.rules.items.equipment import carried_by, layable
from gamenight.games.munchkin.rules.play import forced_choices

_AWAITED: dict[Moment, Reason] = {
    "own_turn": "own_turn",
    "not_fighting": "fighting",
    "after_fight": "after_fight",
    "fight": "fight",
    "own_fight": "own_fight",
    "flight": "flight",
    "own_flight": "flight",
    "failed_run": "failed_run",
    "escape": "escape",
    "roll": "roll",
    "curse": "curse",
    "obtained": "automatic",
}


def private_view(state: State, seat: int, legal: list[Action]) -> views.PrivateView:
    player = state.players[seat]
    if state.winners:
        return views.PrivateView(tuple(player.hand), (), None, ())
    picking = _picking(state, player)
    if picking and picking.paying_for and picking.card in player.roles:
        # A race or class whose power is being paid for is at work, not blocked.
        legal = [*legal, picking.paying_for]
    blocked = _blocked(state, player, legal, picking is not None)
    return views.PrivateView(
        tuple(player.hand),
        tuple(player.fresh),
        picking,
        blocked,
        refits_left=MAX_REFITS - player.refits,
        offers_left=MAX_OFFERS - player.offers_made,
        cancels_left=MAX_CANCELS - player.cancels,
    )


def _picking(state: State, player: Player) -> views.PickingView | None:
    step, draft = state.steps[-1], player.draft
    card, partner, levels = None, None, 0
    paid_for: act.Play | act.UsePower | None = None
    purpose: views.PickingPurpose
    if draft and draft.live:
        choice, partner = drafts.selection(state, player, draft), draft.partner
        match draft.opener:
            case act.Play() | act.UsePower() as paid_for:
                purpose, card = "payment", paid_for.card
            case act.BeginSale():
                purpose = "sale"
                levels = min(choice.gold // GOLD_PER_LEVEL, room_to_buy(state, player))
            case act.BeginTrade():
                purpose = "trade"
            case opener:
                purpose = "ask_help" if isinstance(opener, act.AskForHelp) else "offer_help"
    elif type(step) is st.Charity and step.seat == player.seat:
        purpose, choice = "charity", charity.selection(state, step)
    elif type(step) is st.Choosing and step.seat == player.seat:
        purpose, choice = step.purpose, forced_choices.selection(state, step)
        card = step.cause.card if step.cause else None
    else:
        return None
    return views.PickingView(
        purpose=purpose,
        card=card,
        partner=partner,
        picks=tuple([views.Picked(pick.card, pick.zone, pick.target) for pick in choice.picks]),
        least=choice.least,
        most=choice.most,
        gold=choice.gold,
        gold_needed=choice.gold_needed,
        levels=levels,
        complete=choice.complete,
        paying_for=paid_for,
    )


def _blocked(
    state: State, player: Player, legal: list[Action], is_picking: bool
) -> tuple[views.Blocked, ...]:
    own = playable_cards(state, step_in_hand(state), player)
    if own.excuses is None:
        own.excuses = _excuses(state, player, own.moments)
    active = {getattr(action, "card", None) for action in legal}
    idle = [excuse for excuse in own.excuses if excuse.card not in active]
    return tuple(
        [views.Blocked(at.card, at.zone, "picking") for at in idle] if is_picking else idle
    )


def _excuses(state: State, player: Player, now: Moments) -> list[views.Blocked]:
    table = player.roles + player.boons + [item.card for item in player.items]
    zones: dict[Zone, list[str]] = {"hand": player.hand, "table": table}
    return [
        views.Blocked(
            card, zone, _why(state, player, state.cards[card], zone, now) if now else "wait"
        )
        for zone, cards in zones.items()
        for card in dict.fromkeys(cards)
    ]


def _why(state: State, player: Player, card: CardDef, zone: Zone, now: Moments) -> Reason:
    if card.kind == "monster":
        return "monster"
    if zone == "table" and not card.uses:
        return _why_idle_on_table(state, player, card, now)
    if card.uses:
        if zone == "hand":
            stuck = is_stuck_in_hand(state, player.seat, card) and state.phase != "set_up"
            if stuck and any(not now.isdisjoint(use.when) for use in card.uses):
                return "from_table_only"
            now = moments_in_hand(state, player, card, now)
        return _why_unplayable(state, player, card.uses[0], now)
    if card.kind == "curse":
        return "set_up" if state.phase == "set_up" else "wait"
    if card.id not in layable(state, player, now):
        return "own_turn" if "any_time" in now and not state.is_turn_of(player.seat) else "wait"
    return _why_not_laid(state, player, card)


def _why_idle_on_table(state: State, player: Player, card: CardDef, now: Moments) -> Reason:
    if carried_by(player, card.id) and player.refits >= MAX_REFITS:
        return "refits"
    if card.kind in ("mix", "boon"):
        return "in_play"
    if card.kind != "item" or ("any_time" not in now and "own_turn" not in now):
        return "wait"
    if state.is_fighting(player.seat):
        return "fighting"
    return "refits" if may_use(state, player, card) else "cannot_use"


def _why_not_laid(state: State, player: Player, card: CardDef) -> Reason:
    match card.kind:
        case "item":
            return "fighting" if state.is_fighting(player.seat) else "too_big"
        case "mix":
            kind = state.cards.modifiers(card.id, SecondRole)[0].kind
            if not roles_of(state, player, kind):
                return "needs_race" if kind == "race" else "needs_class"
            return "already_have"
        case "race" | "class":
            return "already_have"
    return "outside_combat" if state.fight else "no_target"


def _why_unplayable(state: State, player: Player, use: Use, now: Moments) -> Reason:
    if use.own_turn and not state.is_turn_of(player.seat):
        return "own_turn"
    if now.isdisjoint(use.when):
        if state.fight and "fight" in use.when:
            return "fight"
        if use.when[0] == "calm":
            return (
                "set_up"
                if state.phase == "set_up"
                else "outside_combat"
                if state.fight
                else "own_turn"
            )
        return _AWAITED.get(use.when[0], "wait")
    if isinstance(use.lead, fx.GainLevels | fx.StealLevel) and room_to_buy(state, player) <= 0:
        return "kill_only"
    if isinstance(use.lead, fx.GainLevels) and use.lead.unless_highest:
        return "highest"
    return "no_target"
