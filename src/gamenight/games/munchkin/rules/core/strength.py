"""The two sums of a fight, and what is at stake."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import overload

from gamenight.games.munchkin.cards import modifiers as mod
from gamenight.games.munchkin.cards.card_set import ModifierT
from gamenight.games.munchkin.common import Line, Standing
from gamenight.games.munchkin.model.snapshots import (
    FightLike,
    HasConstants,
    HasPlayers,
    PlayerLike,
    PlayersSnapshot,
)
from gamenight.games.munchkin.model.state import Bonus, MonsterInFight, Player, State
from gamenight.games.munchkin.rules.core.item_limits import bonus_of
from gamenight.games.munchkin.rules.core.traits import (
    cards_in_force,
    has_trait,
    in_force,
    is_any,
    source_of,
    suffers_as,
)

_AMOUNT: Callable[[Line], int] = attrgetter("amount")


@overload
def fighters_of(state: State, fight: FightLike) -> list[Player]: ...
@overload
def fighters_of(state: PlayersSnapshot, fight: FightLike) -> Sequence[PlayerLike]: ...
def fighters_of(state: HasPlayers, fight: FightLike) -> Sequence[PlayerLike]:
    fighter = state.players[fight.fighter]
    return [fighter] if fight.helper is None else [fighter, state.players[fight.helper]]


def monster_rules(state: HasConstants, fight: FightLike, kind: type[ModifierT]) -> list[ModifierT]:
    """One monster's special rule governs the whole fight."""
    having = state.cards.having(kind)
    rules: list[ModifierT] = []
    for foe in fight.foes:
        rules += having.get(foe.card, ())
    return rules


def total(lines: Sequence[Line]) -> int:
    return sum(map(_AMOUNT, lines))


def own_lines(state: HasConstants, player: PlayerLike) -> list[Line]:
    """A player's level and lasting bonuses, which they bring to any fight."""
    lines = [Line(player.level, None, player.seat)]
    slots = [rule.slot for rule in in_force(state, player, mod.OnlySlot)] if player.curses else []
    for card in cards_in_force(player):
        if bonus := bonus_of(state, player, card):
            written = state.cards[card]
            if not slots or written.gold is None or all(written.slot == slot for slot in slots):
                lines.append(Line(bonus, card, player.seat))
    return lines


def players_lines(
    state: HasConstants, fight: FightLike, fighters: Sequence[PlayerLike]
) -> list[Line]:
    lines: list[Line] = []
    for player in fighters:
        lines += own_lines(state, player)
    for foe in fight.foes:
        for rule in state.cards.modifiers(foe.card, mod.Weakens):
            weakened = (player for player in fighters if suffers_as(state, player, rule.against))
            lines += (Line(-rule.amount, foe.card, player.seat) for player in weakened)
    bonuses = _bonuses_for(fight, fighters) if fight.bonuses else []
    for bonus in bonuses:
        times = sum(has_trait(state, one, bonus.per) for one in fighters) if bonus.per else 1
        if not bonus.doubles:
            lines.append(Line(bonus.amount * times, bonus.card, bonus.seat))

    ignored = [rule.what for rule in monster_rules(state, fight, mod.Ignores)]
    if "level" in ignored:
        lines = [line for line in lines if line.card]
    if "bonuses" in ignored:
        return [line for line in lines if not line.card]
    if bonuses and len(fighters) == 1:
        undoubled = total(lines)
        lines += (Line(undoubled, bonus.card, bonus.seat) for bonus in bonuses if bonus.doubles)
    return lines


def _bonuses_for(fight: FightLike, fighters: Sequence[PlayerLike]) -> list[Bonus]:
    seats = [None, *[player.seat for player in fighters]]
    return [bonus for bonus in fight.bonuses if bonus.foe is None and bonus.seat in seats]


def foe_lines(state: HasPlayers, fight: FightLike, foe: MonsterInFight) -> list[Line]:
    """The first line is the monster's level. A bonus against a race or class names that card."""
    lines = [Line(state.cards[foe.card].level, foe.card)]
    for rule in state.cards.modifiers(foe.card, mod.Strength):
        hated = [
            Line(rule.amount, trait if trait in state.cards else foe.card, player.seat)
            for player in fighters_of(state, fight)
            for trait in rule.against
            if suffers_as(state, player, (trait,))
        ]
        lines += hated[:1] if rule.against else [Line(rule.amount, foe.card)]
    for enhancer in fight.enhancements:
        if enhancer.original == foe.original:
            lines.append(Line(enhancer.strength, enhancer.card))
    for bonus in fight.bonuses:
        if bonus.foe == foe.number:
            lines.append(Line(bonus.amount, bonus.card))
    return lines


def wins_ties(state: HasConstants, fighters: Sequence[PlayerLike]) -> bool:
    return any(source_of(state, player, mod.WinsTies) for player in fighters)


def beats(state: HasConstants, fighters: Sequence[PlayerLike], ours: int, theirs: int) -> bool:
    """You must be strictly stronger, unless someone on your side wins ties."""
    return ours > theirs or (ours == theirs and wins_ties(state, fighters))


def standing_of(state: HasPlayers, fight: FightLike) -> Standing:
    ours = total(players_lines(state, fight, fighters_of(state, fight)))
    theirs = sum([total(foe_lines(state, fight, foe)) for foe in fight.foes])
    return compare(state, fight, ours, theirs)


def compare(state: HasPlayers, fight: FightLike, ours: int, theirs: int) -> Standing:
    winning = not fight.foes or beats(state, fighters_of(state, fight), ours, theirs)
    return Standing(ours, theirs, winning, fight.fighters, tuple([f.number for f in fight.foes]))


def treasures_of(state: HasConstants, fight: FightLike, foe: MonsterInFight) -> int:
    """Enhancers never take a monster's last treasure."""
    printed = state.cards[foe.card].treasures
    if not fight.enhancements:
        return printed
    change = sum(e.treasures for e in fight.enhancements if e.original == foe.original)
    return max(printed + change, min(printed, 1))


def kills_of(fight: FightLike) -> list[str]:
    """The monsters that count as killed if the fight is won."""
    return fight.slain + [foe.card for foe in fight.foes]


def extra_treasures(state: HasPlayers, fight: FightLike, kills: Sequence[str]) -> int:
    return sum(
        rule.count
        for card in kills
        for rule in state.cards.modifiers(card, mod.ExtraTreasure)
        if any(is_any(state, player, rule.only) for player in fighters_of(state, fight))
    )


def treasures_at_stake(state: HasPlayers, fight: FightLike) -> int:
    extra = extra_treasures(state, fight, kills_of(fight))
    return fight.spoils + extra + sum(treasures_of(state, fight, foe) for foe in fight.foes)


def levels_at_stake(state: HasPlayers, fight: FightLike) -> int:
    return levels_for(state, fight, kills_of(fight))


def levels_for(state: HasPlayers, fight: FightLike, kills: Sequence[str]) -> int:
    levels = 0
    for card in kills:
        levels += state.cards[card].levels
        for rule in state.cards.modifiers(card, mod.ExtraLevel):
            levels += _earns_extra_level(state, fight, rule)
    return levels


def helper_levels(state: HasConstants, helper: PlayerLike, kills: int) -> int:
    return kills if not helper.dead and source_of(state, helper, mod.HelperLevels) else 0


def level_gains(state: HasPlayers, fight: FightLike) -> dict[int, int]:
    """By seat, what winning the fight brings."""
    gains = {fight.fighter: levels_at_stake(state, fight)}
    if fight.helper is not None:
        helper = state.players[fight.helper]
        gains[fight.helper] = helper_levels(state, helper, len(kills_of(fight)))
    for claim in fight.claims:
        gains[claim.seat] = gains.get(claim.seat, 0) + claim.levels
    return gains


def would_win_the_game(state: HasPlayers, fight: FightLike) -> tuple[int, ...]:
    """Who reaches the winning level if the fight is won."""
    return tuple(
        seat
        for seat, gain in level_gains(state, fight).items()
        if state.players[seat].level + gain >= state.options.winning_level
    )


def _earns_extra_level(state: HasPlayers, fight: FightLike, rule: mod.ExtraLevel) -> bool:
    fighters = fighters_of(state, fight)
    lines = players_lines(state, fight, fighters)
    if rule.using:
        return any(line.card and rule.using in state.cards[line.card].tags for line in lines)
    unaided = total([line for line in lines if not line.card or line.amount < 0])
    theirs = sum(total(foe_lines(state, fight, foe)) for foe in fight.foes)
    return fight.helper is None and beats(state, fighters, unaided, theirs)
