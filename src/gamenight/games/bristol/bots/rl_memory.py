"""What a learning agent remembers: who rode through which outbreak, and what each pawn then did."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from gamenight.engine import Event
from gamenight.engine.data import defined_in
from gamenight.engine.remarks import Remark
from gamenight.games.bristol.analysis.rl_encoding import BristolEncoding
from gamenight.games.bristol.analysis.rl_observation import SYMPTOMS
from gamenight.games.bristol.model import events as ev
from gamenight.games.bristol.model import remarks
from gamenight.games.bristol.model.components import Colour, Remedy
from gamenight.games.bristol.model.views import BristolView
from gamenight.games.rl_encoding import Features, Memory, Parts, numbered, part

_COUNTED = (
    "outbreak", "outbreak_with_leeches", "swapped", "elbow", "dash", "push", "pushed_me",
    "claim_healthy", "claim_plague", "suspected", "trusted", *Remedy,
)  # fmt: skip
_REMEMBERED = frozenset({
    ev.Outbreak, ev.SymptomsHeld, ev.SymptomPlaced, ev.SymptomsSwapped, ev.Moved, ev.RemedyUsed,
    *defined_in(remarks, Remark),
})  # fmt: skip
_NONE_COUNTED = dict.fromkeys(_COUNTED, 0)
_MOST = 4


class BristolMemory(Memory):
    def __init__(self, seat: int) -> None:
        super().__init__(seat)
        self._counts = defaultdict[int, dict[str, int]](_NONE_COUNTED.copy)
        self._outbreaks_together = defaultdict[int, list[int]](list)
        self._held: tuple[int, ...] = ()
        self._riders_with_me: tuple[int, ...] = ()
        self._passed_on: dict[int, tuple[int, ...]] = {}
        """By rider: what left this seat's hand in their latest outbreak, if it was in it too."""
        self._claimed: dict[int, tuple[int, ...]] = {}
        self._placed: dict[Colour, tuple[int, ...]] = dict.fromkeys(Colour, ())
        self._encoded: dict[int, bytes] = {}
        """By pawn, until there is news of it."""

    def hear_all(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) in _REMEMBERED:
                for pawn in self._hear(event):
                    self._encoded.pop(pawn, None)

    def _hear(self, event: Event) -> Iterable[int]:
        """Returns the pawns that it is news of."""
        match event:
            case ev.Moved(move):
                if move.kind == "push" and move.rider == self.seat:
                    self._count("pushed_me", move.pawn)
                return self._count(move.kind, move.pawn)
            case ev.Outbreak(cart, riders, pile):
                for rider in riders:
                    self._counts[rider]["outbreak_with_leeches"] += bool(pile)
                    self._outbreaks_together[rider] += riders
                    self._passed_on.pop(rider, None)
                    self._claimed.pop(rider, None)
                self._placed[cart] = ()
                if self.seat in riders:
                    self._riders_with_me = riders
                return self._count("outbreak", *riders)
            case ev.SymptomsHeld(_, symptoms):
                gone = tuple((Counter(self._held) - Counter(symptoms)).elements())
                others = [rider for rider in self._riders_with_me if rider != self.seat]
                self._passed_on |= dict.fromkeys(others, gone)
                self._held, self._riders_with_me = symptoms, ()
                return others
            case ev.RemedyUsed(pawn, _, remedy):
                return self._count(remedy, pawn)
            case ev.SymptomPlaced(_, symptom, cart):
                self._placed[cart] += (symptom,)
            case ev.SymptomsSwapped(_, riders):
                return self._count("swapped", *riders)
            case remarks.ClaimHealthy(speaker):
                return self._count("claim_healthy", speaker)
            case remarks.ClaimPlague(speaker):
                return self._count("claim_plague", speaker)
            case remarks.ClaimSymptoms(speaker, symptoms):
                self._claimed[speaker] = symptoms
                return (speaker,)
            case remarks.Suspect(_, pawn) | remarks.UrgePush(_, pawn):
                return self._count("suspected", pawn)
            case remarks.Trust(_, pawn):
                return self._count("trusted", pawn)
        return ()

    def _count(self, what: str, *pawns: int) -> tuple[int, ...]:
        for pawn in pawns:
            self._counts[pawn][what] += 1
        return pawns

    def parts(self, view: BristolView, encoding: BristolEncoding) -> Parts:
        pawns = encoding.pawns_from(view.seat)
        for name, pawn in zip(numbered("past", len(pawns)), pawns, strict=True):
            yield name, self._encoded.get(pawn) or self._encode(pawn, pawns)
        yield "own_leeches", _symptoms(*self._placed.values())

    def _encode(self, pawn: int, pawns: tuple[int, ...]) -> bytes:
        together = self._outbreaks_together[pawn]
        self._encoded[pawn] = encoded = (
            _counts(*self._counts[pawn].values())
            + _counts(*[together.count(other) for other in pawns if other != pawn])
            + _symptoms(self._passed_on.get(pawn, ()), self._claimed.get(pawn, ()))
        )
        return encoded


@part
def _counts(features: Features, *counts: int) -> None:
    features.numbers(counts, _MOST)


@part
def _symptoms(features: Features, *groups: tuple[int, ...]) -> None:
    for symptoms in groups:
        features.counts(symptoms, SYMPTOMS, 2)
