"""For tests of the server's rate limits."""

import pytest

from gamenight.server.limits import token_bucket

TABLE = {"game": "toy", "players": 3, "name": "Ann"}


@pytest.fixture
def limits_clock(monkeypatch):
    """Allowances refill only as a test moves `now`."""

    class Time:
        now = 0
        monotonic = classmethod(lambda cls: cls.now)

    monkeypatch.setattr(token_bucket, "time", Time)
    return Time


async def status_from(server, forwarded):
    headers = {"X-Forwarded-For": forwarded}
    return (await server.request("POST", "/api/tables", TABLE, headers=headers)).status
