"""Which moments it is, for one seat. A card names the moments at which it may be used."""

from gamenight.games.munchkin import steps as st
from gamenight.games.munchkin.cards.card import CardDef, Moment
from gamenight.games.munchkin.state import Player, State


def moments_for(state: State, seat: int) -> set[Moment]:
    """Not even "any time" cuts into another card's resolution."""
    step = state.steps[-1]
    if isinstance(step, (st.Acting, st.BetweenTurns, st.Fighting, st.Fleeing)):
        return _open_moments(state, step, seat)
    if isinstance(step, st.Announcement):
        return {"any_time"} if state.is_fighting(seat) else {"any_time", "not_fighting"}
    if not isinstance(step, st.Ask) or seat not in step.asked:
        return set()
    match step:
        case st.SettingUp():
            return {"own_turn"} if state.players[seat].sex else set()
        case st.Cursing():
            return {"curse"}
        case st.Rolling():
            return {"roll"} if step.foe is None else {"roll", "failed_run"}
        case st.Escaping():
            return {"escape"}
        case st.GivingUp():
            return {"flight"}
        case st.Meeting():
            return {"meeting"}
        case st.DrawingFaceUp():
            return {"face_up_draw"}
    return set()


def _open_moments(state: State, step: st.Ask, seat: int) -> set[Moment]:
    moments: set[Moment] = {"any_time"}
    fighting = state.is_fighting(seat)
    if not fighting:
        moments.add("not_fighting")
    if state.is_turn_of(seat):
        moments.add("own_turn")
        if state.fight is None:
            moments.add("calm")
        if state.phase == "door":
            moments.add("face_up_draw")
    if isinstance(step, st.Fighting):
        moments.update(("fight", "own_fight") if fighting else ("fight",))
    elif isinstance(step, st.Fleeing):
        moments.update(("flight", "own_flight") if step.seat == seat else ("flight",))
    elif state.after_fight:
        moments.add("after_fight")
    return moments


def moments_in_hand(state: State, player: Player, card: CardDef, now: set[Moment]) -> set[Moment]:
    """A card just received may be played as if on your own turn."""
    if state.is_turn_of(player.seat):
        return now
    extra: set[Moment] = set()
    if "any_time" in now and not isinstance(state.steps[-1], st.Announcement):
        if card.id in player.fresh:
            extra = {"own_turn"} if state.fight else {"own_turn", "calm"}
        elif card.kind == "level" and state.options.level_cards_anywhere:
            extra = {"own_turn"}
    if is_stuck_in_hand(state, player.seat, card):
        return extra
    return now | extra if extra else now


def is_stuck_in_hand(state: State, seat: int, card: CardDef) -> bool:
    """On another's turn, a one-shot is played only from the table."""
    return (
        card.kind == "one_shot"
        and not state.options.one_shots_from_hand
        and not state.is_turn_of(seat)
    )
