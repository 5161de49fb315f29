"""Plays an action on a seat's known game, as far as anyone could foresee."""

from gamenight.engine import Action
from gamenight.games.munchkin.model import steps as st
from gamenight.games.munchkin.model.actions import Pass
from gamenight.games.munchkin.model.state import Events, State
from gamenight.games.munchkin.previews.known_game import Unforeseeable, copy_of
from gamenight.games.munchkin.rules.flow import dispatch
from gamenight.games.munchkin.rules.flow.response_windows import waiting_for
from gamenight.games.munchkin.rules.flow.step_runner import PROCEDURES, play_on


class Trial:
    def __init__(self, before: State) -> None:
        self.before, self.state = before, copy_of(before)
        self.events: Events = []
        self.is_stopped = False
        """By a die or a hidden card."""
        # Others' wins are theirs to preview: what an announced sale holds may be hidden.
        self._announced = self.state.find(st.Announcement)

    @property
    def step(self) -> st.AnyStep | None:
        return None if self.state.winners else self.state.steps[-1]

    @property
    def roll(self) -> st.Rolling | None:
        """The roll that it has stopped at."""
        step = self.step
        return step if self.is_stopped and type(step) is st.Rolling and not step.face else None

    def take(self, seat: int, action: Action) -> None:
        """Then all pass in the windows that it opens."""
        self._apply(seat, action)
        self._close_windows()

    def let_stand(self) -> None:
        """All pass on the fight's declaration."""
        fighting = self.step
        while type(fighting) is st.Fighting and self.step is fighting and not self.is_stopped:
            self._apply(waiting_for(self.state)[0], Pass())
        self._close_windows()

    def options(self, kind: type[st.Ask]) -> list[Action]:
        """The answers to the step in hand, if it is of this kind."""
        step = self.step
        if self.is_stopped or not isinstance(step, kind):
            return []
        return PROCEDURES[kind].options(self.state, step, step.asked[0])

    def rolled(self, face: int) -> tuple["Trial", bool | None]:
        """What follows if its roll shows this face, and whether that is a success."""
        branch = Trial(self.state)
        roll = branch.step
        assert type(roll) is st.Rolling
        roll.face, roll.opened, roll.asked = face, True, []
        try:
            play_on(branch.state, branch.events)
        except Unforeseeable:
            branch.is_stopped = True
        branch._close_windows()
        return branch, None if roll.needs is None else not roll.failed

    def _apply(self, seat: int, action: Action) -> None:
        try:
            dispatch.apply(self.state, seat, action, self.events)
        except Unforeseeable:
            self.is_stopped = True

    def _close_windows(self) -> None:
        while not self.is_stopped:
            step = self.step
            if not isinstance(step, st.Response | st.Announcement) or step is self._announced:
                return
            self._apply(step.asked[0], Pass())
