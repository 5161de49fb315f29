"""Playing cards and using powers: when you may, what it costs, and setting it going."""

from collections.abc import Sequence

from gamenight.engine import Action
from gamenight.games.munchkin.cards.definition import CardDef, Use
from gamenight.games.munchkin.cards.effects import Scavenge, Which
from gamenight.games.munchkin.common import Aimed
from gamenight.games.munchkin.model import steps as st
from gamenight.games.munchkin.model.actions import JoinFight, Pick, Play, UsePower
from gamenight.games.munchkin.model.cache import PlayableCards, UsableAbility
from gamenight.games.munchkin.model.events import CardPlayed, CardsDiscarded, PowerUsed
from gamenight.games.munchkin.model.state import Events, Player, State, Usage
from gamenight.games.munchkin.rules.core.card_filters import (
    Selection,
    by_count,
    matching,
    most_that_could_fit,
    without,
)
from gamenight.games.munchkin.rules.core.move_cards import (
    give_up,
    take_from_hand,
    take_from_table,
    tidy,
)
from gamenight.games.munchkin.rules.core.timing import Moments, is_stuck_in_hand, moments_in_hand
from gamenight.games.munchkin.rules.play.conditions import is_facing, qualifies
from gamenight.games.munchkin.rules.play.targets import Target, aims_of

UNDEAD = "undead"


def card_actions(state: State, player: Player, own: PlayableCards) -> list[Action]:
    actions = _offered(state, player, own.on_table) if own.on_table else []
    if state.fight or "meeting" in own.moments:
        offers = _monsters_offers(state, player, own.moments)
        actions += _offered(state, player, offers) if offers else ()
    for chance in own.in_hand:
        if isinstance(chance, UsableAbility):
            actions += [play for play in _offered(state, player, [chance]) if play not in actions]
        elif chance.kind == "curse":
            actions += [Play(chance.id, "curse", 0, victim.seat) for victim in state.players]
        elif is_facing(state, UNDEAD):
            actions.append(JoinFight(chance.id))
    return actions


def public_actions(state: State, player: Player, now: Moments) -> list[Action]:
    """What, for all that anyone can see, a player may do with their table or a monster's offer."""
    openings = openings_on_table(state, player, now) + _monsters_offers(state, player, now)
    return _offered(state, player, openings, by_sight=True)


def openings_on_table(state: State, player: Player, now: Moments) -> list[UsableAbility]:
    cards, in_play = state.cards, {}
    for card in player.roles + player.boons:
        if card in cards.usable:
            in_play[card] = True
    for item in player.items:
        if item.card in cards.usable:
            in_play[item.card] = item.equipped or in_play.get(item.card, False)
    openings: list[UsableAbility] = []
    for card, in_force in in_play.items():
        openings += _openings_in_play(state, player, cards[card], now, in_force)
    return openings


def openings_in_hand(state: State, player: Player, now: Moments) -> list[UsableAbility | CardDef]:
    chances: list[UsableAbility | CardDef] = []
    undead_may_join = "fight" in now and state.options.undead_join
    for card_id in dict.fromkeys(player.hand):
        card = state.cards[card_id]
        if card.uses:
            if moments := moments_in_hand(state, player, card, now):
                chances += _openings(state, player, card, Play, moments)
        elif card.kind == "curse":
            if "any_time" in now:
                chances.append(card)
        elif undead_may_join and card.kind == "monster" and UNDEAD in card.tags:
            chances.append(card)
    return chances


def might_answer(state: State, player: Player, now: Moments) -> bool:
    """Judged by what everyone can see, so that being asked gives no hand away."""
    cards = state.cards
    backs = {cards[held].deck for held in player.hand}
    for moment in now:
        for card in cards.playable_at[moment]:
            if (
                card.deck in backs
                and not is_stuck_in_hand(state, player.seat, card)
                and _copies_in_sight(state, card) < card.copies
                and _offered(
                    state, player, _openings(state, player, card, Play, now), by_sight=True
                )
            ):
                return True
    return bool(public_actions(state, player, now))


def use_of(state: State, action: Aimed) -> Use:
    card = state.cards[action.card]
    return (card.powers if isinstance(action, UsePower) else card.uses)[action.option]


def needs_picks(state: State, action: Aimed) -> bool:
    if state.cards[action.card].kind == "curse":
        return False
    cost = use_of(state, action).cost
    return cost is not None and isinstance(cost.discard, Which)


def payment(state: State, player: Player, action: Aimed, picks: list[Pick]) -> Selection:
    use = use_of(state, action)
    assert use.cost
    assert isinstance(use.cost.discard, Which)
    candidates = _payable(state, player, use.cost.discard, action)
    most = use.cost.count
    if use.cost.repeat and use.limit:
        most *= use.limit - state.usages.count(_usage(state, player, action, use))
    return by_count(candidates, picks, use.cost.count, most)


def play_outright(state: State, player: Player, action: Play | UsePower, events: Events) -> None:
    """With nothing to pick for its cost."""
    carry_out(state, player, action, (), events)


def carry_out(
    state: State, player: Player, action: Play | UsePower, picks: Sequence[Pick], events: Events
) -> None:
    seat, card = player.seat, state.cards[action.card]
    if action.target is not None and action.target != seat:
        state.players[action.target].alerted = True
    if card.kind == "curse":
        take_from_hand(player, card.id)
        events.append(CardPlayed(seat, card.id, action.target))
        assert action.target is not None
        state.next_do(st.Cursing(action.target, card.id, by=seat))
        return

    use, step = use_of(state, action), state.steps[-1]
    times = len(picks) // use.cost.count if use.cost and use.cost.repeat else 1
    if use.limit:
        state.usages += [_usage(state, player, action, use)] * times
    if isinstance(action, Play):
        events.append(
            CardPlayed(seat, card.id, action.target, action.monster, action.side, action.other)
        )
        _spend(state, player, card, use, events)
    else:
        events.append(PowerUsed(seat, card.id, use.label, action.target, action.monster))
    if isinstance(step, st.Meeting):
        step.avoided = True
    _pay(state, player, action, use, picks, events)
    cause = st.Cause(seat, card.id, action, times=times)
    state.next_apply(use.effects, cause)
    tidy(state, player, events)


def play_obtained(state: State, step: st.Obtained, events: Events) -> None:
    use = next(use for use in state.cards[step.card].uses if "obtained" in use.when)
    cause = st.Cause(step.seat, step.card, face_up=step.face_up)
    events.append(CardPlayed(step.seat, step.card))
    state.next_do(st.Discard([step.card]))
    state.next_apply(use.effects, cause)


def _monsters_offers(state: State, player: Player, now: Moments) -> list[UsableAbility]:
    if "meeting" in now and isinstance(step := state.steps[-1], st.Meeting):
        monsters = [step.card]
    elif state.fight and state.is_fighting(player.seat):
        monsters = [foe.card for foe in state.fight.foes]
    else:
        return []
    openings: list[UsableAbility] = []
    for monster in dict.fromkeys(monsters) if not state.cards.usable.isdisjoint(monsters) else ():
        openings += _openings_in_play(state, player, state.cards[monster], now, True)
    if state.fight and "meeting" in now:
        return [opening for opening in openings if opening.use.declines]
    return openings


def _openings_in_play(
    state: State, player: Player, card: CardDef, now: Moments, in_force: bool
) -> list[UsableAbility]:
    plays = _openings(state, player, card, Play, now) if card.uses else []
    return plays + _openings(state, player, card, UsePower, now, in_force) if card.powers else plays


def _openings(
    state: State,
    player: Player,
    card: CardDef,
    kind: type[Play | UsePower],
    now: Moments,
    in_force: bool = True,
) -> list[UsableAbility]:
    openings = []
    for option, use in enumerate(card.uses if kind is Play else card.powers):
        if now.isdisjoint(use.when) or not (in_force or use.unequipped):
            continue
        if qualifies(state, player, use):
            openings.append(UsableAbility(card, kind, option, use))
    return openings


def _offered(
    state: State, player: Player, openings: list[UsableAbility], by_sight: bool = False
) -> list[Action]:
    actions: list[Action] = []
    can_pay = _might_pay if by_sight else _can_pay
    for opening in openings:
        card, use = opening.card, opening.use
        if use.facing is not None and not is_facing(state, use.facing):
            continue
        for aim in _aims(state, player, card, use):
            action = opening.kind(card.id, use.label, opening.option, *aim)
            if use.limit and state.usages.count(_usage(state, player, action, use)) >= use.limit:
                continue
            if use.cost is None or can_pay(state, player, action, use):
                actions.append(action)
    return actions


def _aims(state: State, player: Player, card: CardDef, use: Use) -> list[Target]:
    """A monster's own offer concerns only that monster."""
    aims = aims_of(state, player, card, use.lead)
    return (
        [aim for aim in aims if aim.monster in (None, card.id)] if card.kind == "monster" else aims
    )


def _usage(state: State, player: Player, action: Aimed, use: Use) -> Usage:
    scope = action.target if use.per == "victim" else None
    if use.per == "monster":
        step = state.steps[-1]
        scope = step.foe if isinstance(step, st.Rolling) else action.foe
    return Usage(player.seat, action.card, action.option, scope)


def _payable(state: State, player: Player, which: Which, action: Aimed) -> list[Pick]:
    candidates = matching(state, player, which)
    if isinstance(action, Play):
        return [pick for pick in candidates if pick.card not in (action.card, action.other)]
    return without(candidates, _own_role(state, action))


def _own_role(state: State, action: Aimed) -> list[Pick]:
    """A race or class never pays for its own power. Another copy, in the hand, may."""
    is_role = state.cards[action.card].kind in ("race", "class")
    return [Pick(action.card, "table")] if is_role else []


def _can_pay(state: State, player: Player, action: Aimed, use: Use) -> bool:
    assert use.cost
    if isinstance(use.cost.discard, Which):
        return len(_payable(state, player, use.cost.discard, action)) >= use.cost.count
    return use.cost.discard == "this" or len(player.hand) >= use.cost.count


def _might_pay(state: State, player: Player, action: Aimed, use: Use) -> bool:
    """Judged by the backs of the cards."""
    assert use.cost
    if isinstance(use.cost.discard, Which):
        spared = _own_role(state, action)
        return most_that_could_fit(state, player, use.cost.discard, spared) >= use.cost.count
    return _can_pay(state, player, action, use)


def _spend(state: State, player: Player, card: CardDef, use: Use, events: Events) -> None:
    """From the hand if it may be, as the table's copy is the more useful one."""
    on_table = any(item.card == card.id for item in player.items) or card.id in player.boons
    if on_table and (card.id not in player.hand or is_stuck_in_hand(state, player.seat, card)):
        take_from_table(state, player, card.id, events)
    else:
        take_from_hand(player, card.id)
    if state.fight and ("fight" in use.when or "own_fight" in use.when):
        state.fight.cards.append(card.id)
    else:
        state.next_do(st.Discard([card.id]))


def _pay(
    state: State, player: Player, action: Aimed, use: Use, picks: Sequence[Pick], events: Events
) -> None:
    """An effect cannot take back the cards that paid for it, so they are discarded after it."""
    if use.cost and use.cost.discard == "hand":
        picks = [Pick(card, "hand") for card in player.hand]
    elif use.cost and use.cost.discard == "this" and isinstance(action, UsePower):
        picks = [Pick(action.card, "table")] if state.cards[action.card].kind != "monster" else []
    if paid := give_up(state, player, picks, events):
        events.append(CardsDiscarded(player.seat, tuple(paid)))
        if isinstance(use.lead, Scavenge) and (drawing := state.find(st.DrawingFaceUp)):
            drawing.paid += paid
        else:
            state.next_do(st.Discard(paid))


def _copies_in_sight(state: State, card: CardDef) -> int:
    on_tables = [item.card for player in state.players for item in player.items].count(card.id)
    in_the_fight = state.fight.cards.count(card.id) if state.fight else 0
    return on_tables + in_the_fight + state.deck(card.deck).discards.count(card.id)
