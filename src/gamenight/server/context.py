"""What every handler works with."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

from gamenight.server.limits.client_limits import Caller, ClientLimits
from gamenight.server.public_address import PublicAddress
from gamenight.server.settings import Settings
from gamenight.server.transport.open_sockets import OpenSockets
from gamenight.tables.protocol.refusals import Refusal
from gamenight.tables.registry import TableRegistry
from gamenight.tables.runtime.shared_results import SharedResults
from gamenight.tables.services import TableMetrics
from gamenight.tables.table import Table


def code_in(request: web.Request) -> str:
    return request.match_info["code"].upper()


def is_watch_code(code: str, table: Table) -> bool:
    return code != table.code


@dataclass(frozen=True)
class Context:
    settings: Settings
    registry: TableRegistry
    client_limits: ClientLimits
    meter: TableMetrics
    address: PublicAddress
    sockets: OpenSockets = field(default_factory=OpenSockets)
    prepared: SharedResults[tuple[bytes, bytes, str]] = field(
        default_factory=lambda: SharedResults(most=100)
    )
    """Answers that never change: plain, gzipped, and their ETag."""
    large_uploads: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(4))
    """Each is held in memory while it arrives and is checked."""

    async def recognise(self, caller: Caller, code: str, secret: str) -> bool:
        """Whoever has a token or a link's key of the table is not guessing its code."""
        if is_known := await self.registry.has_issued(code, secret):
            caller.found(code)
        return is_known

    @asynccontextmanager
    async def visit(
        self, request: web.Request, secret: str | None = None
    ) -> AsyncIterator[tuple[Table, bool]]:
        """The table that the address names, and whether it does so by the watch code."""
        code = code_in(request)
        table = await self.enter(self.client_limits.caller(request), code, secret)
        try:
            yield table, is_watch_code(code, table)
        finally:
            self.registry.leave(table)

    async def enter(self, caller: Caller, code: str, secret: str | None = None) -> Table:
        """`TableRegistry.enter`, within the limit on guessing codes."""
        if caller.knows_to_be_wrong(code):
            raise Refusal("no_such_table", "no table has that code")
        if secret and not caller.may_try(code):
            await self.recognise(caller, code, secret)
        caller.check_may_try(code)
        try:
            table = await self.registry.enter(code)
        except Refusal as refusal:
            if refusal.reason == "no_such_table" and not caller.knows_to_be_wrong(code):
                caller.check_may_try(code)
                caller.missed(code)
            raise
        try:
            # Again, because guesses that are sent together all pass the first check.
            caller.check_may_try(code)
        except Refusal:
            self.registry.leave(table)
            raise
        caller.found(code)
        return table


CONTEXT = web.AppKey("context", Context)
