"""One game at a table, with the moves that have been made but not yet stored."""

from collections.abc import Sequence
from typing import Any, Self, TypeVar

from msgspec import Raw, Struct

from gamenight.engine import Action, Event, Game, PublicEvent, to_data
from gamenight.engine.game import open_window, prompt_id
from gamenight.engine.pack import Pack
from gamenight.engine.talk import Remark
from gamenight.games import find_box
from gamenight.games.saves import dumps_apart, loads_apart
from gamenight.storage import StoredMove
from gamenight.tables.moves import (
    Frame,
    Told,
    encode,
    event_decoder,
    heard_by,
    take_frame,
    tell,
    without_repeats,
)
from gamenight.tables.refusals import Refusal
from gamenight.tables.replies import Prompt

T = TypeVar("T", bound=Struct)
_Offered = tuple[str, list[list[Action]], Raw]
"""The latest prompt id, every list of actions that was sent with it, and the last one encoded."""
_NOTHING_OFFERED: _Offered = ("", [], Raw())


class Match:
    def __init__(self, game_id: str, game: Game, move: int) -> None:
        self.id = game_id
        self.box = find_box(game.name)
        self.game = game
        self.move = move
        self.frame = take_frame(game)
        self.window = open_window(game)
        self.unstored: list[StoredMove] = []
        self.unshown: list[Told] = []
        self.acted: set[int] = set()
        """The seats that made the moves not yet shown."""
        self.inboxes: dict[int, list[Event]] = {}
        """What each bot in play has yet to observe."""
        self.attempts: list[tuple[int, Action]] = []
        """Every action since the last commit, one that raised included."""
        self._offered: dict[int, _Offered] = {}

    @classmethod
    def begin(cls, game_id: str, game: Game) -> Self:
        match = cls(game_id, game, -1)
        match._note(game.opening_events, match.frame)
        return match

    @classmethod
    def resume(cls, game_id: str, state: bytes, move: int, packs: Sequence[Pack]) -> Self:
        return cls(game_id, loads_apart(state, packs), move)

    @property
    def event_types(self) -> tuple[type[Event], ...]:
        return (*self.box.rules.event_types, *self.box.remark_types)

    def heard(self, seat: int, events: list[Told]) -> list[Event]:
        return list(map(event_decoder(self.event_types), heard_by(seat, events)))

    def follow(self, earlier: Self) -> None:
        """Carry on from the same game as it was before `unshown`, which another server played."""
        self._offered, seats = earlier._offered, earlier.frame.waiting_for
        self.acted = {seat for seat in seats if earlier.prompt_id(seat) != self.prompt_id(seat)}
        for seat, inbox in earlier.inboxes.items():
            self.inboxes[seat] = inbox + self.heard(seat, self.unshown)

    def save(self) -> bytes:
        return dumps_apart(self.game)

    def prompt(self, seat: int) -> Prompt | None:
        actions = self.game.legal_actions(seat)
        if not actions:
            return None
        prompt = self.prompt_id(seat)
        known, offers, encoded = self._offered.get(seat, _NOTHING_OFFERED)
        if not offers or offers[-1] != actions:
            encoded = Raw(encode(actions))
            offers = [*offers, actions]
        self._offered[seat] = (prompt, offers if known == prompt else [actions], encoded)
        return Prompt(prompt, encoded, seat in self.frame.waiting_for)

    def answer(self, seat: int, prompt: str, action: dict[str, Any]) -> None:
        """Play what a client chose, if it answers the question now put to its seat."""
        if prompt != self.prompt_id(seat):
            raise Refusal("stale", "that question has been answered, or has changed")
        legal = self.game.legal_actions(seat)
        if (chosen := _find(action, legal)) is not None:
            self.play(seat, chosen)
            return
        # A prompt outlives another seat's pass, but what the pass settled, such as an offer, goes.
        known, offers, _ = self._offered.get(seat, _NOTHING_OFFERED)
        if known == prompt and any(_find(action, offer) is not None for offer in offers):
            raise Refusal("stale", "that is no longer possible")
        if not legal:
            raise Refusal("not_your_turn", "this seat has nothing to do now")
        raise Refusal("illegal", "that is not one of the prompt's actions")

    def play(self, seat: int, action: Action, remarks: Sequence[Remark] = ()) -> bool:
        """Returns whether anything happened that the table can see."""
        self.attempts.append((seat, action))
        events = self.game.apply(seat, action)
        self.acted.add(seat)
        previous, self.frame = self.frame, take_frame(self.game, seat, action)
        self.window = open_window(self.game)
        self._note([*remarks, *events], without_repeats(self.frame, previous))
        return any(isinstance(event, PublicEvent) for event in events)

    def pass_for_all(self) -> None:
        """End the open window, as its timer does."""
        window = self.window
        while window and self.window and self.window.id == window.id:
            self.play(self.frame.waiting_for[0], window.pass_action)

    def say(self, seat: int, remark: dict[str, Any]) -> None:
        """A remark is stored like a move, so the log, the bots and the replay all have it."""
        possible = self.box.possible_remarks(self.game.view(seat))
        said = _find(remark | {"speaker": seat}, possible)
        if said is None:
            raise Refusal("illegal", "that is nothing you can say now")
        previous, self.frame = self.frame, take_frame(self.game, seat)
        self._note([said], without_repeats(self.frame, previous))

    def prompt_id(self, seat: int) -> str:
        """With part of the game's id, so that no tap carries over into a rematch."""
        return f"{self.id[:6]}.{prompt_id(self.game, seat)}"

    def _note(self, events: Sequence[Event], frame: Frame) -> None:
        self.move += 1
        told = [tell(event) for event in events]
        self.unshown += told
        self.unstored.append(StoredMove(self.id, self.move, encode(told), encode(frame)))
        for seat, inbox in self.inboxes.items():
            inbox += self.game.events_for(seat, events)


def _find(data: dict[str, Any], choices: Sequence[T]) -> T | None:
    kind, sent = data.get("type"), encode(data)
    alike = [choice for choice in choices if choice.__struct_config__.tag == kind]
    for choice in alike:
        if encode(choice) == sent:  # Most clients send it back as it came.
            return choice
    return next((choice for choice in alike if to_data(choice) == data), None)
