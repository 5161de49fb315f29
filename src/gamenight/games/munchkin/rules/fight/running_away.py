"""Running away: each fighter from each monster, in the order they choose."""

from gamenight.engine import Action
from gamenight.games.munchkin.cards import modifiers as mod
from gamenight.games.munchkin.common import ESCAPE_ROLL
from gamenight.games.munchkin.model.actions import RunFrom
from gamenight.games.munchkin.model.events import Caught, Escaped
from gamenight.games.munchkin.model.state import Events, MonsterInFight, Player, State
from gamenight.games.munchkin.model.steps import Cause, Escaping, Fleeing, GivingUp, Rolling
from gamenight.games.munchkin.rules.core.levels import lose_levels
from gamenight.games.munchkin.rules.core.move_cards import draw
from gamenight.games.munchkin.rules.core.traits import in_force, suffers_as
from gamenight.games.munchkin.rules.fight.combat import spared_by
from gamenight.games.munchkin.rules.play import dice
from gamenight.games.munchkin.rules.play.play_card import awaits, might_answer
from gamenight.games.munchkin.rules.play.targets import pace_of


def offer_shelter(state: State, step: GivingUp, _: Events) -> bool:
    """The others' chance to save the runners. A fighter with a roll to make gets theirs then."""
    fight = state.the_fight
    fighter, rescuers = state.players[fight.fighter], state.others(fight.fighter)
    if fight.helper is not None and all(_is_safe(state, fighter, foe) for foe in fight.foes):
        rescuers.append(fighter)
    if awaits(state, step, rescuers, {"flight"}):
        return True
    state.steps.pop()
    return False


def flee(state: State, step: Fleeing, events: Events) -> bool:
    runner, foes, step.asked = state.players[step.seat], _pursuers(state, step), []
    if not foes:
        state.steps.pop()
        if not step.caught and state.the_fight.foes:
            for rule in in_force(state, runner, mod.LootOnEscape):
                draw(state, runner, "treasure", rule.treasures, events)
    elif idle := [foe for foe in foes if not pursues(state, foe.card, runner)]:
        step.foes.remove(idle[0].number)
        events.append(Escaped(step.seat, idle[0].card, idle[0].number, pursued=False))
    elif free := [foe for foe in foes if _escapes_freely(state, step.seat, foe)]:
        step.foes.remove(free[0].number)
        _get_away(state, step.seat, free[0], events)
    elif len(foes) > 1 or might_answer(state, runner, {"flight", "own_flight"}):
        step.asked = [step.seat]
    else:
        _roll(state, step.seat, foes[0])
    return bool(step.asked)


def options(state: State, step: Fleeing, _: int) -> list[Action]:
    return [RunFrom(foe.card, foe.number) for foe in _pursuers(state, step)]


def run_from(state: State, _: Fleeing, seat: int, action: RunFrom, __: Events) -> None:
    _roll(state, seat, MonsterInFight(action.foe, action.card, action.foe))


def pursues(state: State, monster: str, runner: Player) -> bool:
    return not spared_by(state, monster, runner) and not any(
        runner.level <= rule.max_level and not suffers_as(state, runner, rule.unless)
        for rule in state.cards.modifiers(monster, mod.NoPursuit)
    )


def run_bonus(state: State, runner: Player, monster: str) -> int:
    rules = in_force(state, runner, mod.Run) + state.cards.modifiers(monster, mod.Run)
    return sum(rule.amount for rule in rules) + dice.roll_modifier(state, runner.seat)


def face_needed(state: State, runner: Player, foe: MonsterInFight) -> int | None:
    return 1 if _is_safe(state, runner, foe) else face_to_outrun(state, runner, foe.card)


def face_to_outrun(state: State, runner: Player, monster: str) -> int | None:
    """The lowest face that escapes a pursuer. None if no roll does."""
    if pace := pace_of(state, monster):
        return 1 if pace == "slow" else None
    face = max(ESCAPE_ROLL - run_bonus(state, runner, monster), 1)
    return face if face <= 6 else None


def settle_roll(state: State, step: Rolling, events: Events) -> bool:
    """On a failure, the monster's Bad Stuff happens at once."""
    foe, seat = state.the_fight.foe(step.foe), step.cause.seat
    if foe and not step.face and not step.hopeless:
        # Counted at each throw, because a reroll may have been paid for with running shoes.
        step.bonus = run_bonus(state, state.players[seat], foe.card) + step.bought
    if foe and dice.is_unsettled(state, step, events):
        return True
    state.steps.pop()
    if foe:
        flight = _remove_pursuer(state, foe)
        if step.failed:
            flight.caught = True
            events.append(Caught(seat, foe.card, foe.number))
            _take_parting_shot(state, seat, foe, events)
            state.next_apply(state.cards[foe.card].bad_stuff, Cause(seat, foe.card, hostile=True))
        else:
            _get_away(state, seat, foe, events)
    return False


def confirm_escape(state: State, step: Escaping, events: Events) -> bool:
    """An escape is final once nobody recaptures the runner."""
    if awaits(state, step, state.others(step.seat), {"escape"}):
        return True
    state.steps.pop()
    if foe := state.the_fight.foe(step.foe):
        _take_parting_shot(state, step.seat, foe, events)
    return False


def escape_by_card(state: State, _: object, cause: Cause, events: Events) -> None:
    if cause.aim and state.find(Fleeing) and (foe := state.the_fight.foe(cause.aim.foe)):
        if rolling := state.find(Rolling):
            state.drop(rolling)
        _remove_pursuer(state, foe)
        _get_away(state, cause.seat, foe, events)


def shelter(state: State, _: object, cause: Cause, __: Events) -> None:
    if cause.aim and (fight := state.fight):
        fight.sheltered += fight.fighters if cause.aim.target is None else [cause.aim.target]
    if giving_up := state.find(GivingUp):
        giving_up.opened = False


def recapture(state: State, *_: object) -> None:
    if (step := state.find(Escaping)) and (foe := state.the_fight.foe(step.foe)):
        state.drop(step)
        _roll(state, step.seat, foe)


def _take_parting_shot(state: State, seat: int, foe: MonsterInFight, events: Events) -> None:
    for rule in state.cards.modifiers(foe.card, mod.PartingShot):
        lose_levels(state.players[seat], rule.levels, events)


def _pursuers(state: State, step: Fleeing) -> list[MonsterInFight]:
    return [foe for foe in state.the_fight.foes if foe.number in step.foes]


def _escapes_freely(state: State, seat: int, foe: MonsterInFight) -> bool:
    pace = pace_of(state, foe.card)
    return pace == "slow" or (seat in state.the_fight.sheltered and pace != "inescapable")


def _is_safe(state: State, runner: Player, foe: MonsterInFight) -> bool:
    return not pursues(state, foe.card, runner) or _escapes_freely(state, runner.seat, foe)


def _roll(state: State, seat: int, foe: MonsterInFight) -> None:
    hopeless = pace_of(state, foe.card) in ("fast", "inescapable")
    state.next_do(Rolling(Cause(seat, foe.card), ESCAPE_ROLL, foe=foe.number, hopeless=hopeless))


def _remove_pursuer(state: State, foe: MonsterInFight) -> Fleeing:
    flight = state.find(Fleeing)
    assert flight
    flight.foes = [number for number in flight.foes if number != foe.number]
    return flight


def _get_away(state: State, seat: int, foe: MonsterInFight, events: Events) -> None:
    events.append(Escaped(seat, foe.card, foe.number, pursued=True))
    state.next_do(Escaping(seat, foe.number))
