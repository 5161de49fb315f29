"""Going up and down, and winning."""

from msgspec.structs import replace

from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.model.events import LevelChanged
from gamenight.games.munchkin.model.snapshots import HasConstants, PlayerLike
from gamenight.games.munchkin.model.state import Events, Player, State
from gamenight.games.munchkin.model.steps import Announcement, Cause, ResolveEffect
from gamenight.games.munchkin.rules.core.traits import is_any


def gain_levels(state: State, player: Player, levels: int, events: Events) -> None:
    """The dead gain no level. All who reach the top within one step win together."""
    if not player.dead:
        _set_level(player, min(player.level + levels, state.options.winning_level), events)
        if player.level == state.options.winning_level:
            state.winners = tuple(sorted({*state.winners, player.seat}))


def lose_levels(player: Player, levels: int, events: Events) -> None:
    _set_level(player, max(player.level - max(levels, 0), 1), events)


def level_dropped_to(state: State, drop: fx.DropToLevel) -> int:
    return 1 if drop.level == "first" else min(player.level for player in state.players)


def room_to_buy(state: HasConstants, player: PlayerLike) -> int:
    """How many more levels may come from selling and cards."""
    options = state.options
    return 0 if player.dead else options.winning_level - options.win_by_kill_only - player.level


def buy_levels(state: State, player: Player, levels: int, events: Events) -> None:
    gain_levels(state, player, min(levels, room_to_buy(state, player)), events)


def would_buy_the_win(state: HasConstants, player: PlayerLike, levels: int) -> bool:
    return not state.options.win_by_kill_only and 0 < room_to_buy(state, player) <= levels


def may_receive(state: State, player: Player, gain: fx.GainLevels) -> bool:
    if gain.unless_highest and all(player.level >= other.level for other in state.players):
        return False
    if gain.sacrifice and not holder_of(state, gain.sacrifice):
        return False
    return room_to_buy(state, player) > 0


def holder_of(state: State, tag: str) -> tuple[Player, str] | None:
    for player in state.players:
        for card in player.boons + [item.card for item in player.items]:
            if tag in state.cards[card].tags:
                return player, card
    return None


def recipient(state: State, cause: Cause) -> Player:
    target = cause.aim.target if cause.aim else None
    return state.players[cause.seat if target is None else target]


def winners_by(state: State, effect: fx.Effect, cause: Cause) -> tuple[int, ...]:
    """Who would win by the effect that is about to be carried out."""
    winners: list[Player] = []
    if isinstance(effect, fx.Bless):
        last = state.options.winning_level - 1
        close = (other for other in state.players if other.level == last and not other.dead)
        winners += (other for other in close if is_any(state, other, effect.traits))
    elif isinstance(effect, fx.GainLevels):
        player = recipient(state, cause)
        if may_receive(state, player, effect) and would_buy_the_win(state, player, effect.levels):
            winners.append(player)
    elif isinstance(effect, fx.StealLevel):
        user = state.players[cause.seat]
        if recipient(state, cause).level > 1 and would_buy_the_win(state, user, 1):
            winners.append(user)
    return tuple(player.seat for player in winners)


def needs_announcing(cause: Cause) -> bool:
    """What nobody chose to play wins at once, and no card is announced twice."""
    return (cause.aim is not None or cause.played) and not cause.announced


def objectors(state: State, announcement: Announcement) -> list[int]:
    """Everyone but a sole winner."""
    return [seat for seat in range(len(state.players)) if (seat,) != announcement.seats]


def announce(state: State, seats: tuple[int, ...], cards: tuple[str, ...]) -> None:
    """Nobody wins by speed: what would win waits until all others have passed."""
    announcement = Announcement(seats, cards)
    announcement.asked = objectors(state, announcement)
    state.next_do(announcement)


def await_objections(state: State, step: Announcement, _: Events) -> bool:
    """Once all have passed, the rest of the card, which comes next, goes ahead."""
    if step.asked:
        return True
    state.steps.pop()
    for rest in reversed(state.steps):
        if not isinstance(rest, ResolveEffect) or (rest.cause.card,) != step.cards:
            break
        rest.cause = replace(rest.cause, announced=True)
    return False


def _set_level(player: Player, level: int, events: Events) -> None:
    if change := level - player.level:
        player.level = level
        events.append(LevelChanged(player.seat, level, abs(change), change > 0))
