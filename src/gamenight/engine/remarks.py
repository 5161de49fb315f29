"""Table talk. The rules never hear it: a table passes it on, as it does any public event."""

from abc import abstractmethod
from typing import Any

from gamenight.engine.bot import Bot
from gamenight.engine.data import Action, PublicEvent, View


class Remark(PublicEvent, frozen=True):
    """Something that a player says with one tap. It need not be true."""

    speaker: int


class TalkingBot(Bot):
    """A bot that is company at a table: it talks, and can tell a learner why it would act."""

    @abstractmethod
    def remark(self, view: View[Any, Any]) -> Remark | None:
        """What it says now, if anything. Asked whenever any bot at the table is about to act."""

    @abstractmethod
    def reason(self, view: View[Any, Any], action: Action) -> str:
        """Why it chose `action`: the catalogue's message `why-REASON`."""
