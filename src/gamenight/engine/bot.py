"""Bots know what their seat knows, and nothing more."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, SupportsIndex

from gamenight.engine.data import Action, Event, View
from gamenight.engine.integers import plain_integer


class Bot(ABC):
    """A player for one seat. Draw on `self.random` alone, so that games repeat."""

    def __init__(self, seat: SupportsIndex, seed: SupportsIndex) -> None:
        self.seat: int = plain_integer(seat)
        self.random = Random(plain_integer(seed))

    @abstractmethod
    def choose(self, view: View[Any, Any], actions: Sequence[Action]) -> Action:
        """Return one of `actions`. Called whenever the game waits for this seat."""

    def observe(self, events: Sequence[Event]) -> None:  # noqa: B027 - optional
        """Called with the events that this seat may see, after the set-up and every action."""


class RandomBot(Bot):
    """Takes any legal action, each as likely as the next."""

    def choose(self, view: View[Any, Any], actions: Sequence[Action]) -> Action:
        return self.random.choice(actions)
