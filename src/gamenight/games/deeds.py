"""What the players of a finished game did, and the honour that each gets for it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct

Counts: TypeAlias = defaultdict[str, Counter[int]]
"""By kind of deed, and by seat."""

_MOST_WHO_SHARE = 3
"""A record that more players hold is nothing to remark on."""


class Honour(Struct, frozen=True):
    """A game's catalogue words it as `honour-TITLE` and `honour-fact-TITLE`."""

    seat: int
    title: str
    count: int = 0
    others: tuple[int, ...] = ()
    """Those whom the fact names."""
    tied_with: tuple[int, ...] | None = None
    """For a record of the game, the seats that share it. None for any other fact."""


class Deeds(Struct, frozen=True):
    """Every honour here is true. Each list has the most remarkable first."""

    notable: Sequence[Honour] = ()
    ordinary: Sequence[Honour] = ()
    """At least one for every seat."""
    attacks: Sequence[tuple[int, int]] = ()
    """Who did it and to whom, for each time that one player harmed another in the game's own way.
    The catalogue words it as `score-attacks`."""


def records(title: str, counts: Mapping[int, int], players: int, at_least: int = 2) -> list[Honour]:
    """For those with the highest count, unless that is too low or too common."""
    best = max(counts.values(), default=0)
    holders = [seat for seat in range(players) if counts.get(seat) == best]
    if best < at_least or len(holders) > min(_MOST_WHO_SHARE, players - 1):
        return []
    return [
        Honour(seat, title, best, tied_with=tuple(other for other in holders if other != seat))
        for seat in holders
    ]


def each_with(title: str, counts: Mapping[int, int]) -> list[Honour]:
    """For everyone who did it, those who did it most first."""
    return [Honour(seat, title, count) for seat, count in Counter(counts).most_common() if count]


def each_without(title: str, counts: Mapping[int, int], players: int) -> list[Honour]:
    return [Honour(seat, title) for seat in range(players) if not counts.get(seat)]


def award(deeds: Deeds) -> list[Honour]:
    """One honour for each seat, in seat order. A title is repeated only if it has to be."""
    given = _distinct(deeds.notable)
    given |= _distinct(one for one in deeds.ordinary if one.seat not in given)
    for seat in sorted({one.seat for one in deeds.ordinary} - set(given)):
        uses = Counter(one.title for one in given.values())
        own = (one for one in (*deeds.notable, *deeds.ordinary) if one.seat == seat)
        given[seat] = min(own, key=lambda one: uses[one.title])
    return [given[seat] for seat in sorted(given)]


def _distinct(honours: Iterable[Honour]) -> dict[int, Honour]:
    """By seat, a different title for as many seats as can have one: a bipartite matching."""
    choices: dict[int, list[Honour]] = {}
    for honour in honours:
        choices.setdefault(honour.seat, []).append(honour)
    holders: dict[str, Honour] = {}

    def place(seat: int, tried: set[str]) -> bool:
        for choice in sorted(choices[seat], key=lambda one: one.title in holders):
            if choice.title not in tried:
                tried.add(choice.title)
                if choice.title not in holders or place(holders[choice.title].seat, tried):
                    holders[choice.title] = choice
                    return True
        return False

    for seat in choices:
        place(seat, set())
    return {honour.seat: honour for honour in holders.values()}
