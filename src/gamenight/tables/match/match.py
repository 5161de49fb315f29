"""One game at a table, with the moves that have been made but not yet stored."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec import Raw

from gamenight.engine import Action, Event, Game, PublicEvent
from gamenight.engine.game import listed_actions, open_window, prompt_id, relax_limits
from gamenight.engine.pack import Pack
from gamenight.engine.remarks import Remark
from gamenight.games import find_game
from gamenight.games.saves import dumps_apart, loads_apart
from gamenight.storage import StoredMove
from gamenight.tables.match.move_log import (
    AddressedEvent,
    Frame,
    ViewDiffer,
    decode_events,
    encode,
    heard_by,
    tell,
    trimmed,
)
from gamenight.tables.match.prompts import Question, find
from gamenight.tables.protocol.refusals import Refusal
from gamenight.tables.protocol.replies import Prompt


class Match:
    def __init__(self, game_id: str, game: Game, move: int) -> None:
        self.id = game_id
        self.definition = find_game(game.name)
        self.game = game
        self.move = move
        self._differ = ViewDiffer(game)
        self.frame = self._differ.frame
        self.window = open_window(game)
        self.unstored: list[StoredMove] = []
        self.unshown: list[AddressedEvent] = []
        self.acted: set[int] = set()
        """The seats that made the moves not yet shown."""
        self.inboxes: dict[int, list[Event]] = {}
        """What each bot in play has yet to observe."""
        self.attempts: list[tuple[int, Action]] = []
        """Every action since the last commit, one that raised included."""
        self._questions = [Question() for _ in range(game.players)]
        self._prompts: dict[int, Prompt | None] = {}
        """Those worked out since the last action."""
        self.previews: dict[int, Raw | None] = {}
        """Likewise, so that asking again costs nothing."""
        self.slow_to_preview: set[int] = set()

    @classmethod
    def begin(cls, game_id: str, game: Game) -> Self:
        relax_limits(game)
        match = cls(game_id, game, -1)
        match._note(game.opening_events, match.frame)
        return match

    @classmethod
    def resume(cls, game_id: str, state: bytes, move: int, packs: Sequence[Pack]) -> Self:
        return cls(game_id, loads_apart(state, packs), move)

    def heard(self, seat: int, events: list[AddressedEvent]) -> list[Event]:
        return decode_events(heard_by(seat, events), self.definition.event_types)

    def follow(self, earlier: Self) -> None:
        """Carry on from the same game as it was before `unshown`, which another server played."""
        self._questions, seats = earlier._questions, earlier.frame.waiting_for
        self.acted = {seat for seat in seats if earlier.prompt_id(seat) != self.prompt_id(seat)}
        for seat, inbox in earlier.inboxes.items():
            self.inboxes[seat] = inbox + self.heard(seat, self.unshown)

    def save(self) -> bytes:
        return trimmed(dumps_apart(self.game))

    def prompt(self, seat: int) -> Prompt | None:
        if seat not in self._prompts:
            is_idle = self._questions[seat].prompt is None and not listed_actions(self.game, seat)
            self._prompts[seat] = None if is_idle else self._put_question(seat).prompt
        return self._prompts[seat]

    def answer(self, seat: int, prompt: str, action: dict[str, Any]) -> None:
        """Play what a client chose, if it answers the question now put to its seat."""
        question = self._questions[seat] if self.prompt(seat) else self._put_question(seat)
        self.play(seat, question.chosen(prompt, action))

    def play(self, seat: int, action: Action, remarks: Sequence[Remark] = ()) -> bool:
        """Returns whether anything happened that the table can see."""
        self.attempts.append((seat, action))
        events = self.game.apply(seat, action)
        self.acted.add(seat)
        self._prompts.clear()
        self.previews = {}  # A new one, because a worker's late answer goes into the old.
        self.window = open_window(self.game)
        self._note([*remarks, *events], self._differ.take(seat, action))
        return any(isinstance(event, PublicEvent) for event in events)

    @property
    def timed_seats(self) -> list[int]:
        """Those whom the open window's timer would pass for."""
        window = self.window
        return [seat for seat in self.frame.waiting_for if window and seat not in window.untimed]

    def pass_for_all(self) -> None:
        """The open window's timer has run out."""
        window = self.window
        while window and self.window and self.window.id == window.id and self.timed_seats:
            self.play(self.timed_seats[0], window.pass_action)

    def say(self, seat: int, remark: dict[str, Any]) -> None:
        """A remark is stored like a move, so the log, the bots and the replay all have it."""
        possible = self.definition.possible_remarks(self.game.view(seat))
        said = find(remark | {"speaker": seat}, possible)
        if said is None:
            raise Refusal("illegal", "that is nothing you can say now")
        self.add_remark(said)

    def add_remark(self, said: Remark) -> None:
        self._note([said], self._differ.take(said.speaker))

    def prompt_id(self, seat: int) -> str:
        """With part of the game's id, so that no tap carries over into a rematch."""
        return f"{self.id[:6]}.{prompt_id(self.game, seat)}"

    def _put_question(self, seat: int) -> Question:
        question, actions = self._questions[seat], listed_actions(self.game, seat)
        question.put(self.prompt_id(seat), actions, seat in self.frame.waiting_for)
        return question

    def _note(self, events: Sequence[Event], changes: Frame) -> None:
        self.move += 1
        self.frame = self._differ.frame
        told = list(map(tell, events))
        self.unshown += told
        self.unstored.append(StoredMove(self.id, self.move, encode(told), encode(changes)))
        for seat, inbox in self.inboxes.items():
            inbox += self.game.events_for(seat, events)
