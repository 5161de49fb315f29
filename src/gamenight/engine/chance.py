"""Dice and shuffles that repeat from a seed, yet cannot be predicted from what was seen."""

import hashlib
import struct
from typing import Generic, Self, TypeVar

from msgspec import Struct

T = TypeVar("T")

_BYTES_FOR_DICE = 48
_FACE_OF_BYTE = bytes(byte % 6 for byte in range(256))
_UNFAIR_BYTES = bytes(range(252, 256))


class Chance(Struct):
    """A keyed hash over a counter: the same on every platform, and cheap to copy and save."""

    key: bytes
    counter: int = 0
    rolls: list[int] = []
    """Dice thrown ahead of time, because one hash serves for dozens."""

    @classmethod
    def from_seed(cls, seed: int) -> Self:
        return cls(hashlib.sha256(hex(seed).encode()).digest())

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1."""
        return int.from_bytes(self._bytes(8), "little") % limit

    def roll(self) -> int:
        """A six-sided die, from 0 to 5."""
        while not self.rolls:
            self.rolls += self._bytes(_BYTES_FOR_DICE).translate(_FACE_OF_BYTE, _UNFAIR_BYTES)
        return self.rolls.pop()

    def shuffle(self, items: list[T]) -> None:
        numbers = struct.unpack(f"<{len(items)}Q", self._bytes(8 * len(items)))
        for position, number in enumerate(numbers):
            other = number % (position + 1)
            items[position], items[other] = items[other], items[position]

    def take(self, items: list[T]) -> T:
        """Remove and return one item, blind."""
        return items.pop(self.below(len(items)))

    def _bytes(self, count: int) -> bytes:
        # At 64 bits a number, the bias of `%` is under 1 in 10^16 for any deck.
        self.counter += 1
        return hashlib.shake_256(self.key + self.counter.to_bytes(8, "little")).digest(count)


class Deck(Struct, Generic[T]):
    """A draw pile and its discards. The top card of each is the last."""

    cards: list[T]
    discards: list[T] = []

    def draw(self, count: int, chance: Chance) -> list[T]:
        """An empty deck is refilled by shuffling its discards. With none, draw what there is."""
        drawn: list[T] = []
        while len(drawn) < count and (self.cards or self.discards):
            if not self.cards:
                self.cards, self.discards = self.discards, []
                chance.shuffle(self.cards)
            drawn.append(self.cards.pop())
        return drawn
