"""Choosing by trial: each promising action is played out many times, against the same luck."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import count
from random import Random

from gamenight.engine import Action
from gamenight.games.bristol.bots.casual import worth
from gamenight.games.bristol.bots.hint_reasons import move_of
from gamenight.games.bristol.bots.race_estimate import Outlook
from gamenight.games.bristol.bots.search.fast_rollout import Rollout, SharedLuck, tricks
from gamenight.games.bristol.model import actions as act
from gamenight.games.bristol.model.components import SIDES
from gamenight.games.bristol.model.views import PrivateView, PublicView

_MOST_OF_A_KIND = 3
_MILD_TOTAL = 3
_TRUST_IN_RULES_OF_THUMB = 0.05
_WORTH_OF_A_GOOD_ACT = 0.15
"""How far a plagued bot leans to what a healthy one would do, so as not to stand out."""
_DICE_ACTIONS = act.Reroll | act.ThrowAgain | act.UseChicken | act.UseArsenic
_MOVES = act.Elbow | act.Dash | act.Push


def shortlist(actions: Sequence[Action], outlook: Outlook) -> dict[Action, float]:
    """The actions worth a trial, each with a head start from the rules of thumb.

    Those that a sketch cannot judge are left to the rules of thumb alone.
    """
    table, mine = outlook.table, outlook.mine
    distinct: dict[Hashable, Action] = {}
    for action in sorted(actions, key=lambda action: tricks(_cards_spent(action))):
        distinct.setdefault(_effect(action, table), action)
    worths = {action: worth(action, outlook) for action in distinct.values()}
    for action in worths:
        if _is_free_gain(action, mine):
            return {action: 0}
    ranked = sorted(worths, key=worths.__getitem__, reverse=True)
    if not _can_sketch(ranked[0], table):
        return {ranked[0]: 0}
    chosen: list[Action] = []
    for action in ranked:
        alike = sum(type(other) is type(action) for other in chosen)
        if _can_sketch(action, table) and alike < _MOST_OF_A_KIND:
            chosen.append(action)
    if mine.plagued:
        as_if_well = outlook.as_if_healthy()
        return {action: _WORTH_OF_A_GOOD_ACT * worth(action, as_if_well) for action in chosen}
    return {action: _TRUST_IN_RULES_OF_THUMB * worths[action] for action in chosen}


def best_of(
    candidates: Mapping[Action, float],
    worlds: Sequence[Rollout],
    outlook: Outlook,
    steps: int,
    random: Random,
) -> Action:
    """Successive halving: the worse half drops out after each equal share of the steps."""
    totals = dict.fromkeys(candidates, 0.0)
    heats, trials = (len(totals) - 1).bit_length(), count(1)
    for _ in range(heats):
        steps_left = steps / heats
        while steps_left > 0:
            trial = next(trials)
            world = worlds[trial % len(worlds)]
            shared_luck = SharedLuck(random, len(world.health))
            for action in totals:
                rollout = world.copy()
                _begin(rollout, action, outlook, shared_luck, trial)
                totals[action] += rollout.play_out(shared_luck) + candidates[action]
                steps_left -= rollout.rounds_played
        ranked = sorted(totals, key=totals.__getitem__, reverse=True)
        totals = {action: totals[action] for action in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(totals))


def _begin(
    rollout: Rollout, action: Action, outlook: Outlook, shared_luck: SharedLuck, trial: int
) -> None:
    """Takes the action in the sketch. Its dice go through all their falls in turn."""
    seat, table = outlook.seat, outlook.table
    faces = trial % SIDES, (trial + trial // SIDES) % SIDES
    if spent := _cards_spent(action):
        kept = list(outlook.mine.remedies)
        kept.remove(spent[0])
        rollout.cards[seat] = tricks(kept)
    if isinstance(action, act.UseArsenic):
        rollout.lock([table.dice[die] for die in action.dice])
    elif isinstance(action, _DICE_ACTIONS):
        rollout.replace_dice([table.dice[die] for die in action.dice], faces)
    elif isinstance(action, _MOVES):
        move = move_of(action, table)
        victim = move.rider if move.swapped is None else move.swapped
        if victim == seat or not rollout.whips(victim, trial * 0.618 % 1):
            rollout.reseat(move.seating)
    elif isinstance(action, act.DrawRemedy):
        rollout.draw_remedy(seat, faces[0])
    elif isinstance(action, act.UseWhip):
        rollout.owing[seat] = table.options.whip_costs_action
    elif table.announced:
        rollout.reseat(table.announced.seating)
    if table.phase == "main":
        rollout.use_emerald(seat)


def _is_free_gain(action: Action, mine: PrivateView) -> bool:
    """A card that shows neither a whip nor an emerald is better used than kept."""
    if tricks(_cards_spent(action)):
        return False
    if isinstance(action, act.UsePomander):
        return sum(mine.symptoms) > _MILD_TOTAL and not mine.plagued
    return isinstance(action, act.UseLeeches)


def _can_sketch(action: Action, table: PublicView) -> bool:
    """A sketch has no cards to look at or choose among, and nobody falls into its street."""
    if isinstance(action, _MOVES):
        return move_of(action, table).cart is not None
    if table.announced:
        return table.announced.cart is not None
    return isinstance(action, _DICE_ACTIONS | act.DrawRemedy | act.EndTurn | act.StopThrowing)


def _effect(action: Action, table: PublicView) -> Hashable:
    """The same for actions that differ only in the card spent, or in which of two like dice."""
    if isinstance(action, _DICE_ACTIONS):
        faces = sorted((table.dice[die].colour, table.dice[die].is_rat) for die in action.dice)
        return type(action), tuple(faces)
    if isinstance(action, _MOVES):
        return move_of(action, table)
    return type(action) if _cards_spent(action) else action


def _cards_spent(action: Action) -> list[str]:
    card = action.emerald if isinstance(action, _MOVES) else getattr(action, "card", None)
    return [card] if card else []
