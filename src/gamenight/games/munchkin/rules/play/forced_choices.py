"""Choices of cards that a rule puts to a player. One with a single outcome is not asked."""

from msgspec.structs import replace

from gamenight.engine import Action
from gamenight.games.munchkin.cards.effects import Which
from gamenight.games.munchkin.common import MAX_CANCELS
from gamenight.games.munchkin.model.actions import Cancel, Choose, Decline, Pick, TakeBlind
from gamenight.games.munchkin.model.events import CardsDiscarded, CardsTaken
from gamenight.games.munchkin.model.state import Events, Player, State
from gamenight.games.munchkin.model.steps import Choosing, EmptyPool
from gamenight.games.munchkin.rules.core.card_filters import (
    Selection,
    by_count,
    depends_on_hidden_cards,
    gold_of,
    ids,
    matching,
    without,
)
from gamenight.games.munchkin.rules.core.item_limits import can_carry
from gamenight.games.munchkin.rules.core.move_cards import (
    discard,
    enforce_limits,
    hand_over,
    lose,
    pass_hand_cards,
    receive,
)
from gamenight.games.munchkin.rules.play.curses import expire


def advance(state: State, step: Choosing, events: Events) -> bool:
    candidates, blind = _candidates(state, step), _may_draw_blind(state, step)
    if step.worth and gold_of(state, candidates) < step.worth:
        _nothing_fits(state, step, candidates, events)
    elif not candidates and not blind:
        _nothing_fits(state, step, [], events)
    elif step.optional or (blind and candidates):
        step.asked = [step.seat]
    elif blind:
        _settle(state, step, _draw_blind(state, step), events)
    elif _is_forced(state, step, candidates):
        _settle(state, step, candidates[: step.count], events)
    else:
        step.asked = [step.seat]
    return bool(step.asked)


def selection(state: State, step: Choosing) -> Selection:
    candidates = _candidates(state, step)
    if not step.worth:
        return by_count(candidates, step.picks, step.count, step.count)
    gold = gold_of(state, step.picks)
    addable = without(candidates, step.picks) if gold < step.worth else []
    return Selection(step.picks, addable, gold >= step.worth, gold=gold, gold_needed=step.worth)


def options(state: State, step: Choosing, seat: int) -> list[Action]:
    actions = selection(state, step).actions()
    if step.cause and _may_draw_blind(state, step):
        actions.append(TakeBlind(step.cause.seat))
    if step.optional:
        actions.append(Decline())
    if step.picks and state.players[seat].cancels < MAX_CANCELS:
        actions.append(Cancel())
    return actions


def answer(state: State, step: Choosing, _: int, action: Action, events: Events) -> None:
    match action:
        case Choose(card, zone, target):
            picks = [Pick(card, zone, target)]
        case TakeBlind():
            picks = _draw_blind(state, step)
        case _:
            picks = step.picks
    _settle(state, step, picks, events)


def empty_pool(state: State, step: EmptyPool, events: Events) -> None:
    cards, state.pool = tuple(state.pool), []
    if cards and step.seat is not None:
        _take(state, state.players[step.seat], cards, events)
    elif cards:
        discard(state, cards)
        events.append(CardsDiscarded(None, cards))


def _candidates(state: State, step: Choosing) -> list[Pick]:
    if step.purpose == "salvage":
        return [Pick(card, "discards") for card in state.doors.discards + state.treasures.discards]
    if step.cause is None or step.which is None:
        return [Pick(card, "pool") for card in state.pool]
    owner, chooser = state.players[step.cause.seat], state.players[step.seat]
    if owner is chooser:
        return matching(state, owner, step.which)
    picks = [p for p in matching(state, owner, step.which, owner.seat) if p.zone == "table"]
    if step.purpose != "take":
        return picks
    loose = (pick for pick in picks if pick.card not in owner.roles)
    loose = (pick for pick in loose if not state.cards[pick.card].bound)
    return [pick for pick in loose if can_carry(state, chooser, [pick.card])]


def _blind_candidates(state: State, step: Choosing) -> list[Pick]:
    if not step.cause or not step.which or step.cause.seat == step.seat:
        return []
    owner = state.players[step.cause.seat]
    return [pick for pick in matching(state, owner, step.which) if pick.zone == "hand"]


def _may_draw_blind(state: State, step: Choosing) -> bool:
    """Judged by the backs of the cards, so that the offer gives no hand away."""
    if step.cause and step.cause.seat != step.seat and _depends_on_hidden_cards(state, step):
        return True
    return bool(_blind_candidates(state, step))


def _draw_blind(state: State, step: Choosing) -> list[Pick]:
    blind = _blind_candidates(state, step)
    return [state.chance.take(blind)] if blind else []


def _depends_on_hidden_cards(state: State, step: Choosing) -> bool:
    return bool(
        step.cause
        and step.which
        and depends_on_hidden_cards(state.players[step.cause.seat], step.which)
    )


def _is_forced(state: State, step: Choosing, candidates: list[Pick]) -> bool:
    if _depends_on_hidden_cards(state, step) and (step.worth or 0 < step.count <= len(candidates)):
        # Not asking would tell everyone that the hand holds no more such cards.
        return False
    if step.worth:
        return len(candidates) == 1
    alike = len(set(candidates)) == 1 and candidates[0].zone != "hand"
    return alike or not 0 < step.count < len(candidates)


def _nothing_fits(state: State, step: Choosing, too_few: list[Pick], events: Events) -> None:
    if step.otherwise and step.cause and step.purpose == "lose":
        state.steps.pop()
        state.next_apply(step.otherwise, step.cause)
    else:
        _settle(state, step, too_few, events)


def _settle(state: State, step: Choosing, picks: list[Pick], events: Events) -> None:
    state.steps.pop()
    if not picks:
        return
    chooser, cards = state.players[step.seat], ids(picks)
    if step.purpose == "salvage" or step.cause is None:
        for pick in picks:
            pile = state.deck(state.cards[pick.card].deck).discards
            (state.pool if pick.zone == "pool" else pile).remove(pick.card)
        _take(state, chooser, cards, events)
        return
    owner = state.players[step.cause.seat]
    if step.purpose == "tax":
        _tax_rivals(state, step, gold_of(state, picks))
    if step.purpose != "take":
        lose(state, owner, picks, events)
    elif picks[0].zone == "hand":
        pass_hand_cards(state, owner, chooser, cards, False, events)
    else:
        hand_over(state, owner, chooser, cards, False, events)
        enforce_limits(state, owner, events)
    if step.cause.hostile and any(
        pick.zone == "table" and state.cards[pick.card].slot == "head" for pick in picks
    ):
        expire(state, owner, "until_headgear_lost", events)


def _tax_rivals(state: State, step: Choosing, gold: int) -> None:
    assert step.cause
    for rival in reversed(state.living_rivals(step.seat) if gold else []):
        cause = replace(step.cause, seat=rival.seat)
        state.next_do(
            Choosing(rival.seat, "lose", cause, Which(), worth=gold, otherwise=step.otherwise)
        )


def _take(state: State, player: Player, cards: tuple[str, ...], events: Events) -> None:
    events.append(CardsTaken(player.seat, cards))
    receive(state, player, cards)
