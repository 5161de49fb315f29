"""A drawn game, simplified until the rest of it can be played out hundreds of times for one choice.

Seats, dice, the race, whips and emeralds follow the rules, and everyone plays by a few habits.
Cards are not dealt: each pawn has a chance of being healthy, which outbreaks wear down. So one
play-out gives a chance of winning, which is far steadier than a win or a loss.
"""

import math
from collections.abc import Sequence
from itertools import permutations
from random import Random
from typing import Self, TypeAlias

from gamenight.games.bristol.bots.race_estimate import CATCH_CHANCE
from gamenight.games.bristol.bots.search.rollout_policy import OTHERS, OWN
from gamenight.games.bristol.model.components import (
    CART_SEATS,
    DICE,
    FACES,
    PLAGUE_TOTAL,
    REMEDIES_ON,
    SIDES,
    Colour,
    Die,
    Remedy,
)
from gamenight.games.bristol.model.state import Seating, State
from gamenight.games.bristol.rules.outbreak import OUTBREAK_RATS

# Carts are numbered by colour and faces as in FACES: cart N's apple is 2N, and its rat 2N + 1.
_COLOURS = tuple(Colour)
_NO_CARD, _EMERALD, _WHIP = 0, 1, 2
_DRAWN = (_EMERALD, _EMERALD, _WHIP, _WHIP, _NO_CARD, _NO_CARD)
_DECK_CARD = 2.8
"""The average symptom in the deck."""

_SPREAD_OF_A_DEAL = 0.8
_SETTLED = 0.02
"""A play-out stops once the rest of the game could add no more than this."""
_RIVALS_FACES = {
    (cart, *race): [2 * rival + rat for rat in (0, 1) for rival in race if rival != cart]
    for size in range(1, len(_COLOURS) + 1)
    for race in permutations(range(len(_COLOURS)), size)
    for cart in race
}
"""By a cart and the race order, the faces that its riders would be rid of, apples first."""

Luck: TypeAlias = tuple[list[int], list[tuple[int, int, float]]]
"""For one round: its dice, and for each pawn two more faces and a whim from 0 to 1."""


class SharedLuck:
    """The luck of the rounds to come. Sketches that share it differ by their choices alone."""

    def __init__(self, random: Random, pawns: int) -> None:
        self._random, self._pawns = random, pawns
        self._rounds: list[Luck] = []

    def of_round(self, number: int) -> Luck:
        if number == len(self._rounds):
            roll = self._random.random
            dice = [int(roll() * SIDES) for _ in range(DICE)]
            turns = [(int(roll() * SIDES), int(roll() * SIDES), roll()) for _ in range(self._pawns)]
            self._rounds.append((dice, turns))
        return self._rounds[number]


class Rollout:
    def __init__(
        self, state: State, seat: int, health: Sequence[float], doubt: Sequence[float]
    ) -> None:
        """`health` is each pawn's chance of being well, and `doubt` how others suspect it."""
        self.seat, self.players, self.options = seat, state.players, state.options
        self.race = [_COLOURS.index(cart.colour) for cart in state.carts]
        self.spaces, self.cart_of = [0] * len(_COLOURS), [0] * len(state.pawns)
        self.riders: list[list[int]] = [[] for _ in _COLOURS]
        self.piles: list[Sequence[int]] = [() for _ in _COLOURS]
        for number, cart in zip(self.race, state.carts, strict=True):
            self.spaces[number], self.piles[number] = cart.space, cart.pile
        self.reseat(tuple(tuple(cart.riders) for cart in state.carts))
        self.dice = [FACES.index(state.dice[die]) for die in (*state.locked, *state.free_dice())]
        self.locked = len(state.locked)
        """The locked dice come first."""
        self.habits = [OWN if pawn == seat else OTHERS for pawn in range(len(state.pawns))]
        self.yet_to_play = [
            p for p in state.order[state.turns_begun :] if not state.pawns[p].is_out
        ]
        self.rounds_left = (state.last_round or math.inf) - state.round
        self.health, self.doubt = list(health), list(doubt)
        self.loads: list[float] = [sum(pawn.symptoms) for pawn in state.pawns]
        self.cards = [tricks(pawn.remedies) for pawn in state.pawns]
        self.owing = [pawn.owes_action for pawn in state.pawns]
        self.rounds_played = 0

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {k: v.copy() if type(v) is list else v for k, v in vars(self).items()}
        twin.riders = [riders.copy() for riders in self.riders]
        return twin

    def reseat(self, seating: Seating) -> None:
        for cart, riders in zip(self.race, seating, strict=True):
            self.riders[cart] = list(riders)
            for rider in riders:
                self.cart_of[rider] = cart

    def replace_dice(self, old: Sequence[Die], new: Sequence[int]) -> None:
        showing = self.dice[self.locked :]
        for face in old:
            showing.remove(FACES.index(face))
        self.dice[self.locked :] = [*new[: len(old)], *showing]

    def lock(self, faces: Sequence[Die]) -> None:
        self.replace_dice(faces, [FACES.index(face) for face in faces])
        self.locked += len(faces)

    def draw_remedy(self, pawn: int, face: int) -> None:
        self.cards[pawn] |= _DRAWN[face]

    def whips(self, pawn: int, whim: float) -> bool:
        """Whether this pawn, about to be sent back, cancels the move."""
        if not self.cards[pawn] & _WHIP or self.owing[pawn]:
            return False
        habits = self.habits[pawn]
        if whim * 11 % 1 > habits.whip or self._to_the_gate() > habits.whip_within:
            return False
        self.cards[pawn] &= ~_WHIP
        self.owing[pawn] = self.options.whip_costs_action
        return True

    def play_out(self, shared_luck: SharedLuck) -> float:
        """The seat's chance of winning, with this luck."""
        seat, health, gate = self.seat, self.health, self.options.track_length
        won, undecided = 0.0, 1.0
        sick_if_out = 1 - health[seat]
        _, turns = shared_luck.of_round(0)
        while True:
            for pawn in self.yet_to_play:
                self._take_turn(pawn, *turns[pawn])
            self._end_round()
            while self.race and self.spaces[self.race[0]] >= gate and self._has_players():
                if riders := self.riders[self.race.pop(0)]:
                    clean = math.prod([health[rider] for rider in riders])
                    if seat in riders:
                        won = undecided * clean
                        sick_if_out = (1 - health[seat]) / (1 - clean) if clean < 1 else 0
                    undecided *= 1 - clean
                    if self.options.gates_close:
                        self.rounds_left = min(self.rounds_left, 1)
            in_town = [rider for cart in self.race for rider in self.riders[cart]]
            if seat in in_town:
                sick_if_out = 1 - health[seat]
            if self.players == 1 or not self.options.plagued_win:
                sick_if_out = 0
            if not self.rounds_left or min(in_town, default=self.players) >= self.players:
                return won + undecided * sick_if_out
            at_stake = undecided * (1 if seat in in_town else sick_if_out)
            if at_stake < _SETTLED:
                return won + at_stake / 3
            self.rounds_left -= 1
            dice, turns = shared_luck.of_round(self.rounds_played)
            self.dice, self.locked = dice.copy(), 0
            first = in_town[0]
            in_town.sort()
            start = in_town.index(first)
            self.yet_to_play = in_town[start:] + in_town[:start]

    def use_emerald(self, pawn: int) -> None:
        """It is saved for the rush at the gate."""
        habits = self.habits[pawn]
        is_time = self.cards[pawn] & _EMERALD and self._to_the_gate() <= habits.emerald_within
        if is_time and self._move(pawn, whim=0, elbow=1):
            self.cards[pawn] &= ~_EMERALD

    def _take_turn(self, pawn: int, face: int, other_face: int, whim: float) -> None:
        """Multiples of the one `whim` stand in for further random numbers."""
        cart, habits = self.cart_of[pawn], self.habits[pawn]
        in_danger = self.dice.count(2 * cart + 1) >= OUTBREAK_RATS
        if in_danger:
            elbow = habits.elbow_in_outbreak
        else:
            elbow = habits.elbow_in_lead if cart == self.race[0] else habits.elbow
        if pawn >= self.players:
            self._throw(cart, [face], in_danger=False)
            if face % 2 == 0:
                self._move(pawn, whim, elbow=1)
        elif self.owing[pawn]:
            self.owing[pawn] = False
        elif not self._move(pawn, whim, elbow):
            if in_danger or whim * 5 % 1 >= habits.draw:
                self._throw(cart, [face, other_face], in_danger)
            else:
                self.draw_remedy(pawn, face)
        if self.cards[pawn]:
            self.use_emerald(pawn)

    def _move(self, pawn: int, whim: float, elbow: float) -> bool:
        """Dash to a better cart, or push a rider off this one, or take the front seat."""
        cart, race, habits = self.cart_of[pawn], self.race, self.habits[pawn]
        riders = self.riders[cart]
        in_front = riders[0] == pawn
        if in_front and race[0] != cart:
            ahead = race[race.index(cart) - 1]
            gain = self._appeal(ahead, pawn) - self._appeal(cart, pawn)
            if gain > habits.reluctance + habits.fickleness * ((whim * 7 + 0.5) % 1 - 0.5):
                self._dash(pawn, cart, ahead, whim)
                return True
        if riders[-1] != pawn and whim < (habits.push if in_front else habits.push_from_middle):
            for behind in race[: race.index(cart) : -1]:
                if len(self.riders[behind]) < CART_SEATS:
                    self._push(riders[riders.index(pawn) + 1 :], cart, behind, whim)
                    return True
        if in_front or whim * 3 % 1 >= elbow:
            return False
        riders.remove(pawn)
        riders.insert(0, pawn)
        return True

    def _push(self, choices: list[int], cart: int, behind: int, whim: float) -> None:
        rider = max(choices, key=self.doubt.__getitem__)
        if not self.whips(rider, whim):
            self.riders[cart].remove(rider)
            self.riders[behind].append(rider)
            self.cart_of[rider] = behind

    def _dash(self, pawn: int, cart: int, ahead: int, whim: float) -> None:
        leaving, joining = self.riders[cart], self.riders[ahead]
        if len(joining) < CART_SEATS:
            del leaving[0]
        elif self.whips(joining[-1], whim):
            return
        else:
            leaving[0] = joining.pop()
            self.cart_of[leaving[0]] = cart
        joining.append(pawn)
        self.cart_of[pawn] = ahead

    def _appeal(self, cart: int, pawn: int) -> float:
        """How good a cart looks to ride in, counted in spaces."""
        habits, rats = self.habits[pawn], self.dice.count(2 * cart + 1)
        risk = habits.outbreak if rats >= OUTBREAK_RATS else 0
        appeal = self.spaces[cart] + rats + self.dice.count(2 * cart) - risk
        for rider in self.riders[cart]:
            if rider != pawn:
                appeal -= habits.doubt * self.doubt[rider] + risk
        return appeal

    def _throw(self, cart: int, faces: list[int], in_danger: bool) -> None:
        """Enough of its own rats to stop an outbreak, and otherwise its rivals' dice."""
        showing = self.dice[self.locked :]
        unwanted = _RIVALS_FACES[cart, *self.race]
        if in_danger:
            rat = 2 * cart + 1
            unwanted = [rat] * (self.dice.count(rat) - 1) + unwanted
        thrown: list[int] = []
        for face in unwanted:
            while face in showing and faces:
                showing.remove(face)
                thrown.append(faces.pop())
                if face // 2 == cart:
                    break
        self.dice[self.locked :] = showing + thrown

    def _has_players(self) -> bool:
        """With ghosts alone in town the game is over, and no more carts leave."""
        return any(rider < self.players for cart in self.race for rider in self.riders[cart])

    def _to_the_gate(self) -> int:
        return self.options.track_length - self.spaces[self.race[0]]

    def _end_round(self) -> None:
        self.rounds_played += 1
        for cart in self.race:
            rats = self.dice.count(2 * cart + 1)
            self.spaces[cart] += rats + self.dice.count(2 * cart)
            if rats >= OUTBREAK_RATS:
                self._break_out(cart)
        if self.options.tie == "overtaker":
            self.race.reverse()
        self.race.sort(key=self.spaces.__getitem__, reverse=True)

    def _break_out(self, cart: int) -> None:
        """Each rider gets the pool's average, and runs the risk that goes with it."""
        riders, pile, self.piles[cart] = self.riders[cart], self.piles[cart], ()
        total = _DECK_CARD + sum(pile) + sum([self.loads[rider] for rider in riders])
        load = 2 * total / (1 + len(pile) + 2 * len(riders))
        spared = 1 / (1 + math.exp((load - PLAGUE_TOTAL + 0.5) / _SPREAD_OF_A_DEAL))
        for rider in riders:
            self.loads[rider] = load
            self.health[rider] = spared * (self.health[rider] if rider < self.players else 1)
            self.doubt[rider] += CATCH_CHANCE * (1 - self.doubt[rider])


def tricks(cards: Sequence[str]) -> int:
    """Which of the two remedies that a sketch knows are on these cards."""
    remedies = {remedy for card in cards for remedy in REMEDIES_ON[card]}
    return _EMERALD * (Remedy.EMERALD in remedies) | _WHIP * (Remedy.WHIP in remedies)
