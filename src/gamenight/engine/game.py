"""A game in progress: the one door through which people, bots and the simulator play."""

from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

from gamenight.engine.data import Action, Event, View, visible_events
from gamenight.engine.errors import IllegalAction
from gamenight.engine.integers import plain_integer
from gamenight.engine.pack import Pack
from gamenight.engine.rules import Rules, Window


class Game:
    """Made by `gamenight.new_game` or `gamenight.loads`. Seats are numbered from 0."""

    __slots__ = (
        "_actions_taken",
        "_legal",
        "_packs",
        "_rules",
        "_state",
        "_waiting_for",
        "opening_events",
    )

    def __init__(
        self,
        rules: Rules[Any, Any],
        state: Any,
        actions_taken: list[int],
        opening_events: Sequence[Event] = (),
        packs: tuple[Pack, ...] = (),
    ) -> None:
        self._rules = rules
        self._state = state
        self._packs = packs
        self._actions_taken = actions_taken
        self._waiting_for = rules.waiting_for(state)
        self._legal: dict[int, Sequence[Action]] = {}
        self.opening_events = tuple(opening_events)
        """What happened before the first decision. A loaded game has none."""

    @property
    def name(self) -> str:
        return self._rules.name

    @property
    def players(self) -> int:
        return len(self._actions_taken)

    @property
    def waiting_for(self) -> list[int]:
        """The seats that the game cannot go on without."""
        return [*self._waiting_for]

    @property
    def is_over(self) -> bool:
        return not self._waiting_for

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over, and when nobody won."""
        return list(self._rules.winners(self._state))

    def legal_actions(self, seat: SupportsIndex) -> list[Action]:
        """All that the seat may do now. A seat that nobody waits for may still have actions."""
        if type(seat) is not int or seat not in self._waiting_for:
            seat = self._checked_seat(seat, ValueError)
            if self.is_over:
                return []
        if seat in self._legal:
            return [*self._legal[seat]]
        self._legal[seat] = legal = self._rules.legal_actions(self._state, seat)
        return [*legal]

    def apply(self, seat: SupportsIndex, action: Action) -> list[Event]:
        """Take an action and return all that followed, secrets included: see `events_for`."""
        if type(seat) is not int or (legal := self._legal.get(seat)) is None:
            seat = self._checked_seat(seat, IllegalAction)
            legal = self.legal_actions(seat)
        try:
            # The listed action is applied, not the caller's, in which True could stand for 1.
            action = legal[legal.index(action)]
        except ValueError:
            why = "the game is over" if self.is_over else "it is not among its legal actions"
            raise IllegalAction(f"seat {seat} cannot take {action!r}: {why}") from None
        events: list[Event] = []
        rules, state = self._rules, self._state
        rules.apply(state, seat, action, events)
        self._actions_taken[seat] += 1
        self._waiting_for = rules.waiting_for(state)
        self._legal.clear()
        return events

    def events_for(self, seat: SupportsIndex | None, events: Iterable[Event]) -> list[Event]:
        """Those events that a seat, or with None a spectator, may see."""
        if seat is not None:
            seat = self._checked_seat(seat, ValueError)
        try:
            return visible_events(seat, events)
        except (AttributeError, TypeError):
            raise TypeError(
                f"events must be a list that `apply` gave, not {events!r:.80}"
            ) from None

    def view(self, seat: SupportsIndex | None) -> View[Any, Any]:
        """All that a seat, or with None a spectator, may know."""
        private = None
        if seat is not None:
            seat = self._checked_seat(seat, ValueError)
            private = self._rules.private_view(self._state, seat)
        winners = self._rules.winners(self._state)
        return View(seat, self._waiting_for, winners, self._rules.public_view(self._state), private)

    def copy(self) -> "Game":
        """An independent game that goes on just as this one would."""
        state = self._rules.copy(self._state)
        return Game(
            self._rules, state, self._actions_taken.copy(), self.opening_events, self._packs
        )

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        status = f"won by {self.winners}" if self.is_over else f"waiting for {self.waiting_for}"
        return f"<{self.name} for {self.players}, {status}>"

    def _checked_seat(self, seat: object, error: type[ValueError]) -> int:
        if type(seat) is not int:
            seat = plain_integer(seat)
        if type(seat) is not int or not 0 <= seat < len(self._actions_taken):
            raise error(f"there is no seat {seat!r}; the seats are 0 to {self.players - 1}")
        return seat


# What a table needs of a game and a library user does not, so `Game` does not offer it.


def prompt_id(game: Game, seat: int) -> str:
    """Names the question put to a seat. It changes when the seat acts or the question does."""
    return f"{seat}.{game._actions_taken[seat]}.{game._rules.question(game._state, seat)}"


def listed_actions(game: Game, seat: int) -> Sequence[Action]:
    """`legal_actions` without the copy, so a list that the rules have kept is known at a glance."""
    if seat not in game._legal and game._waiting_for:
        game._legal[seat] = game._rules.legal_actions(game._state, seat)
    return game._legal.get(seat, ())


def packs_in(game: Game) -> tuple[Pack, ...]:
    return game._packs


def open_window(game: Game) -> Window | None:
    return None if game.is_over else game._rules.window(game._state)


def preview_for(game: Game, seat: int) -> object:
    return game._rules.preview(game._state, seat)


def relax_limits(game: Game) -> None:
    game._rules.relax_limits(game._state)
    game._legal.clear()


def private_views(game: Game) -> list[object]:
    """Each seat's part of its view, without building the public part again."""
    return [game._rules.private_view(game._state, seat) for seat in range(game.players)]


def seat_views(game: Game) -> list[View[Any, Any]]:
    """Every seat's view, with the public part built once."""
    shared = game.view(None)
    return [
        View(seat, shared.waiting_for, shared.winners, shared.public, private)
        for seat, private in enumerate(private_views(game))
    ]
