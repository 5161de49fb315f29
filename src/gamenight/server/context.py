"""What every handler works with."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

from gamenight.server.door import Door
from gamenight.server.lines import Lines
from gamenight.server.settings import Settings
from gamenight.tables.hall import Hall
from gamenight.tables.house import Meter
from gamenight.tables.refusals import Refusal
from gamenight.tables.table import Table


@dataclass(frozen=True)
class Context:
    settings: Settings
    hall: Hall
    door: Door
    meter: Meter
    lines: Lines = field(default_factory=Lines)

    @asynccontextmanager
    async def visit(self, request: web.Request) -> AsyncIterator[tuple[Table, bool]]:
        """The table that the address names, and whether it does so by the watch code."""
        code, caller = request.match_info["code"].upper(), self.door.caller(request)
        caller.check_may_try(code)
        try:
            async with self.hall.visit(code) as table:
                # Again, because guesses that are sent together all pass the first check.
                caller.check_may_try(code)
                caller.found(code)
                yield table, code != table.code
        except Refusal as refusal:
            if refusal.reason == "no_such_table":
                caller.check_may_try(code)
                caller.wrong_codes.take()
            raise


CONTEXT = web.AppKey("context", Context)
