"""Turns a seat's view into an array, and its legal actions into indices."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamenight.engine import Action, View
from gamenight.games.rl_encoding import Encoding, Features, Meaning, places_of


class Codec:
    def __init__(self, encoding: Encoding, any_view: View[Any, Any]) -> None:
        self._encoding = encoding
        self._indices = places_of(encoding.meanings())
        spares = (("spare", number) for number in range(encoding.spare_actions))
        self.meanings: tuple[Meaning, ...] = (*self._indices, *spares)
        layout = self._features(any_view)
        self.size = layout.size
        ends = [*layout.starts.values(), layout.size][1:]
        self.parts = {
            name: slice(start, end)
            for (name, start), end in zip(layout.starts.items(), ends, strict=True)
        }

    def observation(self, view: View[Any, Any]) -> NDArray[np.float32]:
        features = self._features(view)
        assert features.size == self.size
        array = np.zeros(self.size, np.float32)
        array[list(features.values)] = list(features.values.values())
        return array

    def numbered(self, view: View[Any, Any], actions: Sequence[Action]) -> dict[int, Action]:
        """Every action gets an index: its meaning's or, failing that, the next spare one."""
        numbered: dict[int, Action] = {}
        spares = iter(range(len(self._indices), len(self.meanings)))
        for action in actions:
            index = self._indices.get(self._encoding.meaning(view, action))
            if index is None or index in numbered:
                index = next(spares, None)
            if index is None:
                raise RuntimeError(f"the action space has no index left for {action!r}")
            numbered[index] = action
        return numbered

    def _features(self, view: View[Any, Any]) -> Features:
        features = Features()
        self._encoding.write(view, features)
        return features
