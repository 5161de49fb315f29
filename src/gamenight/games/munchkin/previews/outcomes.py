"""What each of a seat's actions would lead to, found by letting the rules carry it out."""

from collections.abc import Iterator, Sequence
from typing import TypeGuard

from msgspec.structs import replace

from gamenight.engine import Action
from gamenight.games.munchkin.model import actions as act
from gamenight.games.munchkin.model import events as ev
from gamenight.games.munchkin.model import steps as st
from gamenight.games.munchkin.model.previews import Branch, Chances, Outcome, Previewed, Result
from gamenight.games.munchkin.model.state import Draft, State
from gamenight.games.munchkin.previews.difference import result_of, strength_of
from gamenight.games.munchkin.previews.known_game import BACKS
from gamenight.games.munchkin.previews.trial import Trial
from gamenight.games.munchkin.rules.core.card_filters import ids
from gamenight.games.munchkin.rules.core.item_limits import may_use
from gamenight.games.munchkin.rules.flow import dispatch
from gamenight.games.munchkin.rules.play import costs

_FORCED_CHOICES = (st.Choosing, st.ChoosingOption, st.DroppingBigItems)
_NOTHING = Result()


def outcomes_of(known: State, seat: int, legal: Sequence[Action]) -> tuple[Outcome, ...]:
    """Those with nothing to tell are left out."""
    actions = [action for action in legal if _is_previewed(action, known)]
    outcomes = [_outcome(known, seat, one) for one in actions + _helpers(known, seat)]
    return tuple([one for one in outcomes if one.result != _NOTHING or one.rolls or one.discards])


def _is_previewed(action: Action, known: State) -> TypeGuard[Previewed]:
    step = known.steps[-1]
    match action:
        case act.Pass():
            is_declared = type(step) is st.Fighting and not known.offers
            return is_declared or isinstance(step, st.Response)
        case act.Pick(zone=zone):
            return zone == "table"
        case act.Pick() | act.Choose() | act.Confirm() if type(step) is st.Charity:
            return False
        case act.Choose(card, zone):
            return zone in ("hand", "table") or card in known.cards.played_at_once
        case act.AskForHelp(target):
            return target is not None
    return isinstance(action, Previewed)


def _helpers(known: State, seat: int) -> list[Previewed]:
    """While terms are being put together, what each possible helper is worth."""
    draft = known.players[seat].draft
    if draft and draft.live and type(draft.opener) is act.AskForHelp:
        return [act.AskForHelp(other.seat) for other in known.others(seat)]
    return [draft.opener] if draft and draft.live and type(draft.opener) is act.OfferHelp else []


def _outcome(known: State, seat: int, action: Previewed) -> Outcome:
    trial, played = Trial(known), _cards_played(known, seat, action)
    then, discards = None, 0
    match action:
        case act.AskForHelp(int(partner)) | act.OfferHelp(partner):
            trial.state.players[seat].draft = Draft(action, partner)
            _finish_draft(trial, seat, act.Propose(0))
        case act.Play() | act.UsePower() if costs.needs_picks(known, action):
            discards = _pay_with_spare_cards(trial, seat, action)
        case act.Pick():
            trial.take(seat, action)
            if act.Confirm() not in dispatch.legal_actions(trial.state, seat):
                return Outcome(action, _NOTHING)
            _finish_draft(trial, seat, act.Confirm())
        case act.Confirm():
            _finish_draft(trial, seat, action)
        case act.Declare() | act.Pass():
            trial.state.players[seat].draft = None
            trial.take(seat, action)
            if type(action) is act.Declare or type(known.steps[-1]) is st.Fighting:
                trial.let_stand()
        case act.LookForTrouble():
            trial.take(seat, action)
            for answer in trial.options(st.Meeting):
                trial.take(seat, answer)
        case _:
            trial.take(seat, action)
            if type(action) is act.LayDown and (then := _better_worn(trial, seat, action.card)):
                trial.take(seat, then)
    result, rolls = result_of(trial, seat, played), tuple(_rolls(trial, action))
    if rolls:
        result = replace(result, unfinished=False)
    return Outcome(action, result, rolls, then, discards)


def _cards_played(known: State, seat: int, action: Action) -> tuple[str, ...]:
    """The player knows that these go, so the result need not say so."""
    draft, step = known.players[seat].draft, known.steps[-1]
    match action:
        case act.Pick() | act.Choose() | act.Confirm():
            last = () if isinstance(action, act.Confirm) else (action.card,)
            if draft and draft.live:
                return (*_cards_played(known, seat, draft.opener), *ids(draft.picks), *last)
            return (*ids(step.picks), *last) if isinstance(step, st.Choosing | st.Charity) else ()
        case act.Play(card, "summon" | "replace_monster", other=str(monster)):
            return card, monster
        case act.Attach(card, other, "hand"):
            return card, other
        case act.Play() | act.Attach() | act.LayDown() | act.LookForTrouble() | act.JoinFight():
            return (action.card,)
    return ()


def _finish_draft(trial: Trial, seat: int, action: Action) -> None:
    """An offer is previewed as if it were accepted."""
    trial.take(seat, action)
    for event in list(trial.events):
        if type(event) is ev.OfferMade and event.offer in trial.state.offers:
            trial.take(event.offer.target, act.Accept(seat))


def _pay_with_spare_cards(trial: Trial, seat: int, action: act.Play | act.UsePower) -> int:
    """So that the power's own effect is seen before any card is picked. Returns how many."""
    player, cost = trial.state.players[seat], costs.use_of(trial.state, action).cost
    assert cost
    player.hand += [BACKS["door"]] * cost.count
    player.draft = Draft(action, picks=[act.Pick(BACKS["door"], "hand")] * cost.count)
    trial.take(seat, act.Confirm())
    return cost.count


def _better_worn(trial: Trial, seat: int, card: str) -> act.Equip | None:
    """The swap that adds most, for a laid item whose slot is taken."""
    state, player = trial.state, trial.state.players[seat]
    is_unworn = any(item.card == card and not item.equipped for item in player.items[-1:])
    if not (is_unworn and state.cards[card].slot and may_use(state, player, state.cards[card])):
        return None
    best, most = None, strength_of(state, player)
    for swap in dispatch.legal_actions(state, seat):
        if type(swap) is act.Equip and swap.card == card:
            worn = Trial(state)
            worn.take(seat, swap)
            if (strength := strength_of(state, worn.state.players[seat])) > most:
                best, most = swap, strength
    return best


def _rolls(trial: Trial, action: Action) -> Iterator[Chances]:
    """The first roll that the action leads to. One who gives a fight up may start with any."""
    if trial.roll:
        if trial.roll.foe is None or not _has_run_already(trial):
            yield _chances(trial, trial.roll)
    elif type(action) is act.Declare and type(flight := trial.step) is st.Fleeing:
        for run in trial.options(st.Fleeing):
            running = Trial(trial.state)
            running.take(flight.seat, run)
            if running.roll and not _has_run_already(running):
                yield _chances(running, running.roll)
            else:
                assert type(run) is act.RunFrom
                hopeless = Branch((1, 2, 3, 4, 5, 6), False, result_of(running))
                yield Chances(flight.seat, run.card, True, (hopeless,))


def _has_run_already(trial: Trial) -> bool:
    """Then the roll is for the next monster or runner, and the action has no bearing on it."""
    return isinstance(trial.before.steps[-1], _FORCED_CHOICES) or any(
        type(event) is ev.Caught or (type(event) is ev.Escaped and event.pursued)
        for event in trial.events
    )


def _chances(trial: Trial, roll: st.Rolling) -> Chances:
    branches: list[Branch] = []
    for face in range(1, 7):
        last = branches[-1] if branches else None
        # Only whether a roll to run succeeds matters, and not by how much.
        if last and roll.foe is not None and last.succeeds != replace(roll, face=face).failed:
            branch = replace(last, faces=(face,))
        else:
            after, succeeds = trial.rolled(face)
            branch = Branch((face,), succeeds, result_of(after))
        if last and (last.succeeds, last.result) == (branch.succeeds, branch.result):
            branches[-1] = replace(last, faces=(*last.faces, face))
        else:
            branches.append(branch)
    return Chances(roll.cause.seat, roll.cause.card, roll.foe is not None, tuple(branches))
