"""Rebuilds what remains to be done, from the turn itself up to the current question."""

from collections.abc import Iterator

from gamenight.games.munchkin.bots.sampling.effects import resume_effect, resume_gain, resume_roll
from gamenight.games.munchkin.bots.sampling.recap import CardUse, Recap
from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.model import events as ev
from gamenight.games.munchkin.model import steps as st
from gamenight.games.munchkin.model.actions import Pick
from gamenight.games.munchkin.model.state import State
from gamenight.games.munchkin.model.views import MunchkinView, PublicView
from gamenight.games.munchkin.rules.core.item_limits import is_overloaded
from gamenight.games.munchkin.rules.core.levels import announce
from gamenight.games.munchkin.rules.fight.rewards import share

_INTERRUPTIONS = ("announcement", "curse", "roll", "fate", "lose", "tax", "take", "keep_big")


def rebuild_steps(state: State, view: MunchkinView, recap: Recap, delayed: CardUse | None) -> None:
    table = view.public
    state.steps = [*_turn(state, table, recap), *_fight(table, recap)]
    _pool(state, view, recap)
    if table.waiting.kind in _INTERRUPTIONS:
        _announcement(state, table, recap)
    if table.roll:
        resume_roll(state, table, recap)
    if delayed:
        state.next_apply(delayed.use.effects, delayed.cause)
    if table.waiting.kind != "announcement":
        state.steps += (
            st.DroppingBigItems(p.seat) for p in state.players if is_overloaded(state, p)
        )
    _question(state, view, recap)
    step = state.steps[-1]
    if isinstance(step, st.Response):
        step.opened = True
    is_alone = isinstance(step, st.Acting | st.Fighting) and not (
        state.fight and state.fight.declared
    )
    if isinstance(step, st.Ask) and not is_alone:
        step.asked = list(view.waiting_for)


def _turn(state: State, table: PublicView, recap: Recap) -> list[st.AnyStep]:
    if table.phase == "set_up":
        ready = [event.seat for event in recap.each(ev.GotReady)]
        asked = [player.seat for player in state.players if player.seat not in ready]
        return [st.ChooseStarter(), st.SettingUp(asked=asked)]
    if table.turn is None:
        if (order := recap.last(ev.OrderRolled)) is None:
            return [st.ChooseStarter()]
        return [st.BeginTurn(order.seats[order.faces.index(max(order.faces))]), st.BetweenTurns()]
    if table.phase != "between" and table.waiting.kind != "charity":
        return [st.Acting(asked=[table.turn])]
    between = st.BetweenTurns(asked=[rival.seat for rival in state.living_rivals(table.turn)])
    return [st.BeginTurn(state.others(table.turn)[0].seat), between]


def _fight(table: PublicView, recap: Recap) -> Iterator[st.AnyStep]:
    if (fight := table.fight) is None:
        return
    yield st.EndFight()
    if not fight.given_up:
        others = [seat for seat in range(len(table.players)) if seat != fight.fighter]
        yield st.Fighting(asked=others if fight.declared else [fight.fighter])
    caught = [event.seat for event in recap.each(ev.Caught)]
    for runner in reversed(fight.runners):
        yield st.Fleeing(runner.seat, list(runner.foes), runner.seat in caught)


def _pool(state: State, view: MunchkinView, recap: Recap) -> None:
    """Treasure that is being drawn or shared, or a body that is being looted."""
    kind, won, died = view.public.waiting.kind, recap.last(ev.FightWon), recap.last(ev.Died)
    if kind in ("draw", "share") and won and (joined := recap.last(ev.HelperJoined)):
        sharing = st.ShareTreasure(won.seats[0], joined.seat, joined.deal)
        if kind == "share":
            share(state, sharing, [])
            return
        later = recap.since(ev.FightWon)
        effects = (
            effect for card_use in later.card_uses(state.cards) for effect in card_use.use.effects
        )
        owed = won.treasures + sum(e.count for e in effects if isinstance(e, fx.DrawTreasures))
        shown = sum(len(event.cards) for event in later.each(ev.TreasureShown))
        state.next_do(st.DrawingFaceUp(won.seats[0], max(owed - shown, 1)), sharing)
    elif kind == "loot_body" and died:
        served = [*view.waiting_for, *(e.seat for e in recap.since(ev.Died).each(ev.CardsTaken))]
        rivals = sorted(state.living_rivals(died.seat), key=lambda rival: -rival.level)
        looters = [*view.waiting_for, *(rival.seat for rival in rivals if rival.seat not in served)]
        choices = (st.Choosing(seat, "loot") for seat in looters[: len(state.pool)])
        state.next_do(*choices, st.EmptyPool())


def _announcement(state: State, table: PublicView, recap: Recap) -> None:
    if (announced := open_announcement(table, recap)) is None:
        return
    if announced.sale:
        seller = state.players[announced.seats[0]]
        on_table = [item.card for item in seller.items if not item.unsellable]
        picks = []
        for card in announced.cards:
            picks.append(Pick(card, "table" if card in on_table else "hand"))
            if card in on_table:
                on_table.remove(card)
        state.next_do(st.Sale(seller.seat, picks))
    else:
        resume_gain(state, recap, announced)
    announce(state, announced.seats, announced.cards)


def open_announcement(table: PublicView, recap: Recap) -> ev.WinAnnounced | None:
    waiting = table.waiting
    if waiting.kind == "announcement":
        made = recap.each(ev.WinAnnounced)
        return [one for one in made if (one.seats[0], one.cards) == (waiting.seat, waiting.cards)][
            -1
        ]
    for event in recap.since(ev.WinAnnounced).turn:
        if isinstance(event, ev.SaleFailed) or (isinstance(event, ev.LevelChanged) and event.up):
            return None
    return recap.last(ev.WinAnnounced)


def _question(state: State, view: MunchkinView, recap: Recap) -> None:
    waiting = view.public.waiting
    seat, card = waiting.seat or 0, next(iter(waiting.cards), "")
    match waiting.kind:
        case "meeting":
            foe = state.fight.foes[-1].number if state.fight else None
            state.next_do(st.Meeting(seat, card, foe=foe))
        case "curse":
            played = recap.last(ev.CardPlayed)
            by = played.seat if played and played.card == card else None
            state.next_do(st.Cursing(seat, card, by))
        case "shelter":
            state.next_do(st.GivingUp())
        case "escape":
            state.next_do(st.Escaping(seat, recap.each(ev.Escaped)[-1].foe))
        case "charity":
            state.next_do(st.Charity(seat))
        case "keep_big":
            state.steps.sort(
                key=lambda step: isinstance(step, st.DroppingBigItems) and step.seat == seat
            )
        case "fate" | "lose" | "tax" | "take" | "salvage":
            resume_effect(state, view, recap)
