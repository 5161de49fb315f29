"""A rough reading of the race, from what one seat has seen."""

import math
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from gamenight.games.bristol.model.components import FACES, PLAGUE_TOTAL, RATS, Colour, Die
from gamenight.games.bristol.model.state import Move
from gamenight.games.bristol.model.views import BristolView
from gamenight.games.bristol.rules.outbreak import OUTBREAK_RATS, has_outbreak
from gamenight.games.bristol.rules.race import steps_for

CATCH_CHANCE = 0.2
"""About how often an outbreak infects a rider of whom nothing is known."""
_STEPS_A_ROUND = 2
_NEW_RATS_CHANCE = {1: (1.0, 1 / 6, 0.0), 2: (1.0, 11 / 36, 1 / 36), 3: (1.0, 91 / 216, 16 / 216)}
"""By the number of dice thrown: the chance of at least 0, 1 and 2 rats of one colour."""
_COLOURS = len(Colour)


class Runner(Struct, frozen=True):
    """A cart as it would stand at the end of this round."""

    colour: Colour
    riders: tuple[int, ...]
    space: float
    outbreak: float


class Outlook:
    """Scores what-ifs by the seat's rough chance of winning."""

    def __init__(self, view: BristolView, suspicion: Mapping[int, float]) -> None:
        assert view.seat is not None
        assert view.private is not None
        table = view.public
        self.seat, self.table, self.mine = view.seat, table, view.private
        self._view, self._suspicion = view, suspicion
        self._runners = self._runners_with(table.dice)
        self._faces = [FACES.index(die) for die in table.dice]
        self._gains: dict[tuple[int, ...], float] = {}
        self._clean_chances: dict[Runner, float] = {}
        self._now = self._score(self._runners)

    def as_if_healthy(self) -> "Outlook":
        well = replace(self.mine, plagued=False)
        return Outlook(replace(self._view, private=well), self._suspicion)

    def gain_from_move(self, move: Move) -> float:
        seated = zip(self._runners, move.seating, strict=True)
        after = self._score([replace(runner, riders=riders) for runner, riders in seated])
        if move.cart is None and move.pawn == self.seat and not self.mine.plagued:
            # Throwing a healthy rider into the street puts the pusher out too.
            after *= self._suspicion.get(move.rider, 0)
        return after - self._now

    def gain_from_throwing(self, thrown: Sequence[int]) -> float:
        faces = tuple(sorted([self._faces[die] for die in thrown]))
        if faces not in self._gains:
            self._gains[faces] = self._score(self._after_throwing(thrown)) - self._now
        return self._gains[faces]

    def gain_from_turning(self, die: int, face: Die) -> float:
        dice = [face if at == die else old for at, old in enumerate(self.table.dice)]
        return self._score(self._runners_with(dice)) - self._now

    def gains_by_effect(self, thrown: Sequence[int]) -> dict[tuple[Colour, str], float]:
        """What a throw would gain if it changed only one cart's `pace`, or only its `rats`."""
        gains = {}
        for before, after in zip(self._runners, self._after_throwing(thrown), strict=True):
            effects = {
                "pace": replace(before, space=after.space),
                "rats": replace(before, outbreak=after.outbreak),
            }
            for effect, changed in effects.items():
                runners = [changed if runner is before else runner for runner in self._runners]
                gains[before.colour, effect] = self._score(runners) - self._now
        return gains

    def looks_clean(self, riders: Sequence[int]) -> float:
        """The chance that none of these, the seat itself aside, has the plague."""
        return math.prod([1 - self._suspicion.get(rider, 0) for rider in riders])

    def _runners_with(self, dice: Sequence[Die]) -> list[Runner]:
        return [
            Runner(
                cart.colour,
                cart.riders,
                cart.space + steps_for(cart.colour, dice),
                has_outbreak(cart.colour, dice),
            )
            for cart in self.table.carts
        ]

    def _after_throwing(self, thrown: Sequence[int]) -> list[Runner]:
        kept = [die for position, die in enumerate(self.table.dice) if position not in thrown]
        chances = _NEW_RATS_CHANCE[len(thrown)]
        return [
            Runner(
                cart.colour,
                cart.riders,
                cart.space + steps_for(cart.colour, kept) + len(thrown) / _COLOURS,
                chances[max(0, OUTBREAK_RATS - kept.count(RATS[cart.colour]))],
            )
            for cart in self.table.carts
        ]

    def _score(self, runners: Sequence[Runner]) -> float:
        own, rivals = None, []
        for runner in runners:
            if self.seat in runner.riders:
                own = runner
            elif runner.riders:
                rivals.append(runner)
        nobody_else_escapes = first_out = 1.0
        for rival in rivals:
            clean = self._stays_clean(rival)
            nobody_else_escapes *= 1 - clean
            if own:
                first_out *= 1 - clean * self._beats(rival, own)
        if own is None:
            return nobody_else_escapes if self.mine.plagued else 0
        if self.mine.plagued:
            # It also races as a healthy rider would, which hides it and sinks a leading cart.
            return nobody_else_escapes + 0.1 * first_out
        return self._stays_clean(own) * first_out

    def _stays_clean(self, runner: Runner) -> float:
        if (chance := self._clean_chances.get(runner)) is None:
            catch = CATCH_CHANCE
            if self.seat in runner.riders:
                catch *= sum(self.mine.symptoms) / (PLAGUE_TOTAL - 2)
            outbreaks = runner.outbreak + 0.15 * self._rounds_left(runner.space)
            survives: float = (1 - catch) ** (outbreaks * len(runner.riders))
            chance = self._clean_chances[runner] = self.looks_clean(runner.riders) * survives
        return chance

    def _beats(self, rival: Runner, own: Runner) -> float:
        """A lead counts for more as the gate comes nearer."""
        spread = math.sqrt(1 + 2 * self._rounds_left(max(rival.space, own.space)))
        return 1 / (1 + math.exp((own.space - rival.space) / spread))

    def _rounds_left(self, space: float) -> float:
        return max(0, self.table.options.track_length - space) / _STEPS_A_ROUND
