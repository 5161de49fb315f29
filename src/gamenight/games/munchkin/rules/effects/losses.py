"""What curses and Bad Stuff do."""

from typing import Literal

from gamenight.engine import Action
from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.model.actions import ChooseFate, Pick
from gamenight.games.munchkin.model.events import SexChanged
from gamenight.games.munchkin.model.state import Events, Player, State
from gamenight.games.munchkin.model.steps import Cause, Choosing, ChoosingOption
from gamenight.games.munchkin.rules.core.levels import level_dropped_to, lose_levels
from gamenight.games.munchkin.rules.core.move_cards import enforce_limits, lose
from gamenight.games.munchkin.rules.core.traits import roles_of
from gamenight.games.munchkin.rules.items.equipment import take_role

_EVERY_CARD = 10_000
_LOSSES: dict[type, Literal["levels", "cards", "life"]] = {
    fx.LoseLevels: "levels",
    fx.DropToLevel: "levels",
    fx.Lose: "cards",
    fx.RivalsTake: "cards",
    fx.Die: "life",
}


def reduce_level(state: State, effect: fx.LoseLevels, cause: Cause, events: Events) -> None:
    levels = cause.rolled if effect.levels == "roll" else effect.levels
    lose_levels(state.players[cause.seat], levels, events)


def drop_to_level(state: State, effect: fx.DropToLevel, cause: Cause, events: Events) -> None:
    victim = state.players[cause.seat]
    lose_levels(victim, victim.level - level_dropped_to(state, effect), events)


def lose_cards(state: State, effect: fx.Lose, cause: Cause, _: Events) -> None:
    """The victim chooses where it could hit several things."""
    count = _EVERY_CARD if effect.count == "all" or effect.worth else effect.count
    count = max(cause.rolled, 0) if count == "roll" else count
    step = Choosing(cause.seat, "lose", cause, effect.which, count, effect.worth)
    step.otherwise = effect.otherwise
    state.next_do(step)


def rivals_take(state: State, effect: fx.RivalsTake, cause: Cause, _: Events) -> None:
    for taker in reversed(_takers(state, effect, cause.seat)):
        step = Choosing(taker.seat, "take" if effect.keep else "lose", cause, effect.which)
        step.optional = effect.optional
        state.next_do(step)


def tax(state: State, effect: fx.Tax, cause: Cause, _: Events) -> None:
    state.next_do(Choosing(cause.seat, "tax", cause, fx.Which(), otherwise=effect.otherwise))


def swap_role(state: State, effect: fx.SwapRole, cause: Cause, events: Events) -> None:
    """The topmost such card in the discards replaces all that you have."""
    victim, pile = state.players[cause.seat], state.doors.discards
    if not (old := roles_of(state, victim, effect.kind)):
        return
    places = [place for place, card in enumerate(pile) if state.cards[card].kind == effect.kind]
    if places:
        take_role(state, victim, pile.pop(places[-1]), old, events)
    else:
        lose(state, victim, [Pick(role, "table") for role in old], events)


def change_sex(state: State, _: object, cause: Cause, events: Events) -> None:
    victim = state.players[cause.seat]
    if victim.sex is None:
        return
    victim.sex = "female" if victim.sex == "male" else "male"
    events.append(SexChanged(victim.seat, victim.sex))
    enforce_limits(state, victim, events)


def ask_for_option(state: State, effect: fx.Either, cause: Cause, _: Events) -> None:
    state.next_do(ChoosingOption(effect, cause, asked=[cause.seat]))


def either_options(_: State, step: ChoosingOption, __: int) -> list[Action]:
    return [
        ChooseFate(step.cause.card, option, _LOSSES.get(type(effect), "other"))
        for option, effect in enumerate(step.either.effects)
    ]


def apply_option(
    state: State, step: ChoosingOption, _: int, action: ChooseFate, __: Events
) -> None:
    state.steps.pop()
    state.next_apply([step.either.effects[action.option]], step.cause)


def _takers(state: State, effect: fx.RivalsTake, victim: int) -> list[Player]:
    """The dead gain no card, but may still choose one to be discarded."""
    rivals = state.others(victim)
    if effect.by == "neighbours":
        rivals = [rivals[0], rivals[-1]]
    elif effect.by == "from_right":
        rivals.reverse()
    rivals = [rival for rival in rivals if not (rival.dead and effect.keep)]
    if effect.by == "highest":
        return [rival for rival in rivals if all(rival.level >= other.level for other in rivals)]
    return rivals
