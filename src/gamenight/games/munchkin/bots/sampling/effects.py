"""Finds the place in a card's text where the game is waiting, and queues the rest of it."""

from collections.abc import Iterator

from msgspec.structs import replace

from gamenight.games.munchkin.bots.sampling.recap import Recap
from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.model import events as ev
from gamenight.games.munchkin.model import steps as st
from gamenight.games.munchkin.model.state import State
from gamenight.games.munchkin.model.views import MunchkinView, PublicView
from gamenight.games.munchkin.rules.core.card_filters import matching
from gamenight.games.munchkin.rules.core.levels import winners_by
from gamenight.games.munchkin.rules.effects.registry import do


def resume_roll(state: State, table: PublicView, recap: Recap) -> None:
    roll, thrown = table.roll, recap.last(ev.DieRolled)
    assert roll
    card = table.waiting.cards[0] if table.waiting.kind == "roll" or not thrown else thrown.card
    face = roll.face or 0
    if roll.foe is None:
        effects, cause = _text(state, recap, roll.seat, card)
        for effect, rest in _walk(effects):
            if isinstance(effect, fx.Roll) and effect.needs == roll.needs:
                state.next_apply(rest, cause)
                state.next_do(st.Rolling(cause, roll.needs, roll.total - face, face, effect=effect))
                return
    step = st.Rolling(st.Cause(roll.seat, card), roll.needs, roll.total - face, face, roll.foe)
    step.hopeless = not face
    for card_use in recap.since(ev.Caught, ev.Escaped, ev.FightGivenUp).card_uses(state.cards):
        if isinstance(card_use.use.lead, fx.AddToRoll):
            step.bought += card_use.use.lead.amount * card_use.cause.times
    state.next_do(step)


def resume_effect(state: State, view: MunchkinView, recap: Recap) -> None:
    waiting, chooser = view.public.waiting, view.waiting_for[0]
    assert waiting.seat is not None
    effects, cause = _text(state, recap, waiting.seat, waiting.cards[0])
    for effect, rest in _walk(effects):
        if not _asks(state, effect, waiting.kind, chooser, waiting.seat):
            continue
        state.next_apply(rest, cause)
        if isinstance(effect, fx.Tax) and waiting.kind == "lose":
            _tax_rivals(state, recap, effect, cause)
            return
        do(state, st.ResolveEffect(effect, cause), [])
        while isinstance(step := state.steps[-1], st.Choosing) and step.seat != chooser:
            state.steps.pop()
        return
    raise AssertionError(f"nothing on {waiting.cards[0]} asks for a {waiting.kind}")


def resume_gain(state: State, recap: Recap, announced: ev.WinAnnounced) -> None:
    """An announced card waits at the effect that would win, or would have before it was hit."""
    effects, cause = _text(state, recap, announced.seats[0], announced.cards[0])
    gains = [
        (effect, *rest)
        for effect, rest in _walk(effects)
        if isinstance(effect, fx.GainLevels | fx.StealLevel | fx.Bless)
    ]
    winning = [rest for rest in gains if winners_by(state, rest[0], cause)]
    state.next_apply(next(iter(winning or gains), ()), cause)


def _text(state: State, recap: Recap, seat: int, card_id: str) -> tuple[fx.Effects, st.Cause]:
    card, roll = state.cards[card_id], _latest(recap, ev.DieRolled, ev.RollChanged)
    rolled = roll.total if isinstance(roll, ev.DieRolled | ev.RollChanged) else 0
    if card.kind == "curse" or (card.kind == "monster" and recap.last(ev.Caught)):
        return card.effects + card.bad_stuff, st.Cause(seat, card_id, hostile=True, rolled=rolled)
    card_uses = [
        card_use for card_use in recap.card_uses(state.cards) if card_use.event.card == card_id
    ]
    if card_uses and not card.on_arrival:
        return card_uses[-1].use.effects, replace(card_uses[-1].cause, rolled=rolled)
    return card.on_arrival, st.Cause(seat, card_id, rolled=rolled)


def _walk(effects: fx.Effects, after: fx.Effects = ()) -> Iterator[tuple[fx.AnyEffect, fx.Effects]]:
    """Every effect, in every branch, with those that would follow it."""
    for place, effect in enumerate(effects):
        rest = effects[place + 1 :] + after
        yield effect, rest
        branches = [getattr(effect, name, ()) for name in ("then", "otherwise")]
        if isinstance(effect, fx.Either):
            branches = [(option,) for option in effect.effects]
        for branch in branches:
            yield from _walk(branch, rest)


def _asks(state: State, effect: fx.AnyEffect, kind: str, chooser: int, owner: int) -> bool:
    match effect:
        case fx.Lose(which, count, worth) if kind == "lose" and chooser == owner:
            choices = len(matching(state, state.players[owner], which))
            return choices > 1 and (count != "all" or bool(worth))
        case fx.RivalsTake(keep=keep):
            return chooser != owner and kind == ("take" if keep else "lose")
        case fx.Tax():
            return kind in ("tax", "lose")
    return (type(effect), kind) in (
        (fx.Steal, "take"),
        (fx.Salvage, "salvage"),
        (fx.Either, "fate"),
    )


def _tax_rivals(state: State, recap: Recap, tax: fx.Tax, cause: st.Cause) -> None:
    """The rivals who have yet to match what the victim gave up."""
    struck = _latest(recap, ev.CurseStruck, ev.Caught)
    assert isinstance(struck, ev.CurseStruck | ev.Caught)
    losses = recap.since(ev.CurseStruck, ev.Caught).each(ev.CardsDiscarded)
    golds = (sum(state.cards[card].gold or 0 for card in loss.cards) for loss in losses)
    gold = next(filter(None, golds))
    seats = [rival.seat for rival in state.living_rivals(struck.seat)]
    for seat in reversed(seats[seats.index(cause.seat) :]):
        step = st.Choosing(seat, "lose", replace(cause, seat=seat), fx.Which(), worth=gold)
        step.otherwise = tax.otherwise
        state.next_do(step)


def _latest(recap: Recap, *kinds: type) -> object:
    return next((event for event in reversed(recap.turn) if isinstance(event, kinds)), None)
