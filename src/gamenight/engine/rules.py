"""What a game must define. Its state is plain data; `Rules` holds none."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from gamenight.engine.chance import Chance
from gamenight.engine.data import Action, Event
from gamenight.engine.errors import SetupError
from gamenight.engine.options import OptionsT, with_changes

StateT = TypeVar("StateT", bound=Struct)

DEFAULT_RULE_SET = "standard"


class Window(Struct, frozen=True):
    """A chance to respond, put to every waited-for seat at once. It holds public facts only.

    A table may answer it for a seat with `pass_action`, when a timer ends or on standing orders.
    """

    id: int
    """Changes when the window opens or reopens, which restarts its timer."""
    pass_action: Action
    """Legal for every seat that is waited for."""
    concerns: tuple[int, ...]
    """Seats to ask even if they chose "only ask when it concerns me"."""
    episode: int | None = None
    """The run of windows, such as a fight, for the rest of which a seat may pass."""
    bargaining: bool = False
    """An offer is on the table, which earns more time."""
    must_ask: tuple[int, ...] = ()
    """Seats with too much at stake for any standing order to pass for them."""
    untimed: tuple[int, ...] = ()
    """Seats whose answer is a decision of their own, like a turn, so no timer passes for them."""
    contenders: tuple[int, ...] = ()
    """Seats that may want what only one of them can have. Bots let people answer first."""
    changes: int = 0
    """How often any episode has changed once begun. A seat may pass while this stays the same."""


class Rules(ABC, Generic[StateT, OptionsT]):
    """The rules of one game. `Game` is the only caller, and checks legality before `apply`."""

    name: str
    player_counts: range
    rule_sets: Mapping[str, OptionsT]
    newest_edition: int = 1
    """The edition of the cards that a new game is dealt. Editions count from 1."""
    state_type: type[StateT]
    public_view_type: type[Struct]
    private_view_type: type[Struct]
    preview_type: type[Struct] | None = None
    action_types: tuple[type[Action], ...]
    event_types: tuple[type[Event], ...]

    @abstractmethod
    def set_up(
        self, players: int, options: OptionsT, chance: Chance, events: list[Event]
    ) -> StateT:
        """Deal, and play on to the first decision."""

    @abstractmethod
    def waiting_for(self, state: StateT) -> tuple[int, ...]:
        """The seats that the game cannot go on without: none once, and only once, it is over."""

    @abstractmethod
    def legal_actions(self, state: StateT, seat: int) -> Sequence[Action]:
        """All that the seat may do in an unfinished game, without repeats, in a stable order."""

    @abstractmethod
    def apply(self, state: StateT, seat: int, action: Action, events: list[Event]) -> None:
        """Carry out a legal action and play on to the next decision."""

    @abstractmethod
    def winners(self, state: StateT) -> tuple[int, ...]:
        """Empty until the game is over, and when nobody won."""

    @abstractmethod
    def public_view(self, state: StateT) -> Struct:
        """What everyone knows, sharing nothing mutable with the state."""

    @abstractmethod
    def private_view(self, state: StateT, seat: int) -> Struct:
        """What only this seat knows, sharing nothing mutable with the state."""

    @abstractmethod
    def question(self, state: StateT, seat: int) -> int:
        """A count of the public changes that bear on what this seat is asked.

        Another seat's pass, private pick or set-up must leave it alone.
        """

    @abstractmethod
    def window(self, state: StateT) -> Window | None:
        """The open response window, if that is what the game waits for."""

    def edition(self, state: StateT) -> int:
        """The edition that the game began with, and keeps."""
        return 1

    def preview(self, state: StateT, seat: int) -> Struct | None:
        """What some of the seat's legal actions would lead to, from what that seat may know.

        It is no part of the view, so that it is worked out only for a person who is looking.
        """
        return None

    def relax_limits(self, state: StateT) -> None:
        """People will play this game: raise any limit against stalling that they might meet."""
        return

    def copy(self, state: StateT) -> StateT:
        return msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=self.state_type)

    def check_players(self, players: object) -> None:
        counts = self.player_counts
        if type(players) is not int or players not in counts:
            raise SetupError(
                f"{self.name} is for {counts[0]} to {counts[-1]} players, not {players!r}"
            )

    def options(self, rule_set: str, changes: Mapping[str, object]) -> OptionsT:
        if not isinstance(rule_set, str) or rule_set not in self.rule_sets:
            raise SetupError(f"unknown rule set {rule_set!r}; choose {' or '.join(self.rule_sets)}")
        if not isinstance(changes, Mapping):
            raise SetupError(f"options must map names to values, not be {changes!r}")
        return with_changes(self.rule_sets[rule_set], changes)
