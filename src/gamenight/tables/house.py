"""What all of a server's tables share."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from gamenight.storage import Store
from gamenight.tables.background import Background
from gamenight.tables.pack_worker import PackWorker
from gamenight.tables.policy import Policy
from gamenight.tables.pool import Pool
from gamenight.tables.refusals import Reason

Outcome: TypeAlias = Literal["in_time", "late"]


class Meter:
    """Is told what an operator may want counted. This one counts nothing."""

    def stored(self, moves: int, seconds: float) -> None: ...

    def conflict(self) -> None: ...

    def refused(self, reason: Reason) -> None: ...

    def expert_asked(self, outcome: Outcome) -> None: ...


@dataclass(frozen=True)
class House:
    store: Store
    policy: Policy
    meter: Meter
    pool: Pool
    background: Background
    pack_worker: PackWorker
