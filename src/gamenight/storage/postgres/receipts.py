"""Learning what became of a write whose answer was lost.

A write stores a receipt with a random id, in its own transaction. To settle it, the server stores
an empty receipt with the same id. Only one of the two can succeed: either the real receipt is
found, or the write can never be committed, however late it arrives.
"""

import asyncio
import logging
import secrets
from typing import Any

from gamenight.storage.postgres.connections import AnswerLost, Link
from gamenight.storage.store import StorageError, Unsettled

log = logging.getLogger(__name__)
RETRY = 0.5
"""Seconds."""

_WITH_RECEIPT = """
    {}, spent AS (DELETE FROM receipts WHERE id = ANY (${spent}::bigint[]))
    INSERT INTO receipts (id, codes) VALUES (${id}, ARRAY(SELECT code FROM written)) RETURNING codes
"""
_SETTLE = """
    INSERT INTO receipts (id, codes) VALUES ($1, '{}')
    ON CONFLICT (id) DO UPDATE SET id = excluded.id RETURNING codes
"""


class Receipts:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._spent: list[int] = []
        """Of writes that were answered. The next write deletes them."""
        self._settling: set[asyncio.Task[Any]] = set()

    async def write(self, clauses: str, *parameters: object) -> set[str]:
        """Run a `WITH`, and return the codes in its part `written`. May raise `Unsettled`."""
        # What is never sent to a database that hangs can be refused, and need not wait for it.
        await self._link.check()
        receipt, spent, self._spent = secrets.randbits(63), self._spent, []
        query = _WITH_RECEIPT.format(clauses, id=len(parameters) + 1, spent=len(parameters) + 2)
        try:
            [(codes,)] = await self._link.fetch(query, *parameters, receipt, spent)
        except AnswerLost as error:
            log.error("a change may or may not have been stored", extra={"cause": str(error)})
            settling = asyncio.create_task(self._settle(receipt))
            self._settling.add(settling)
            settling.add_done_callback(self._settling.discard)
            raise Unsettled(settling) from None
        self._spent.append(receipt)
        return set(codes)

    def close(self) -> None:
        for settling in self._settling:
            settling.cancel()

    async def _settle(self, receipt: int) -> set[str]:
        while True:
            try:
                [(codes,)] = await self._link.fetch(_SETTLE, receipt)
            except StorageError:
                await asyncio.sleep(RETRY)
            else:
                log.info("a change in doubt is settled", extra={"stored": len(codes)})
                return set(codes)
