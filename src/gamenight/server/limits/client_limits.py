"""Who is asking, and whether they have asked too much."""

import math
import re
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import TypeAlias, TypeVar

from aiohttp import web
from yarl import URL

from gamenight.server.limits.token_bucket import TokenBucket
from gamenight.server.settings import Settings
from gamenight.tables.model.tokens import digest
from gamenight.tables.protocol.refusals import Refusal

K = TypeVar("K")
V = TypeVar("V")
Release: TypeAlias = Callable[[], None]
"""Gives back what was taken. Call it once."""
MINUTE, HOUR = 60, 3600
_ADDRESSES_REMEMBERED = 50_000
_CODES_REMEMBERED = 200
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


@dataclass(slots=True)
class Caller:
    address: str
    tables: TokenBucket
    wrong_codes: TokenBucket
    replays: TokenBucket
    catch_ups: TokenBucket
    uploads: TokenBucket
    known_codes: dict[str, None] = field(default_factory=dict)
    missed_at: dict[int, float] = field(default_factory=dict)
    """By the hash of the code, which may be of any length."""

    def may_try(self, code: str) -> bool:
        """Once the guesses are spent, a right code is refused too, or guessing would still pay.
        The tables that this address has already found stay open to it."""
        return code in self.known_codes or self.wrong_codes.left >= 1

    def check_may_try(self, code: str) -> None:
        if not self.may_try(code):
            raise Refusal("too_fast", "too many wrong table codes; wait a minute")

    def knows_to_be_wrong(self, code: str) -> bool:
        """A crowd with the same old link makes one guess. It is not looked up again, so asking
        again tells nobody anything."""
        return time.monotonic() - self.missed_at.get(hash(code), -math.inf) < HOUR

    def found(self, code: str) -> None:
        self.missed_at.pop(hash(code), None)
        _remember(self.known_codes, code, None)

    def missed(self, code: str) -> None:
        self.wrong_codes.take()
        _remember(self.missed_at, hash(code), time.monotonic())


def _remember(codes: dict[K, V], code: K, value: V) -> None:
    """The one that was used longest ago makes way."""
    codes.pop(code, None)
    codes[code] = value
    if len(codes) > _CODES_REMEMBERED:
        del codes[next(iter(codes))]


class ClientLimits:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._callers = OrderedDict[str, Caller]()
        self._sockets = Counter[Hashable]()
        self._tunnel_end: tuple[str, int] | None = None

    def allowance(self, most: int, period: float) -> TokenBucket:
        return TokenBucket(most if self._settings.rate_limits else math.inf, period)

    def caller(self, request: web.Request) -> Caller:
        address, limits = self._address(request), self._settings.limits
        if address not in self._callers:
            self._callers[address] = Caller(
                address,
                self.allowance(limits.tables_per_hour, HOUR),
                self.allowance(limits.wrong_codes_per_hour, HOUR),
                self.allowance(limits.replays_per_minute, MINUTE),
                self.allowance(limits.catch_ups_per_minute, MINUTE),
                self.allowance(limits.uploads_per_hour, HOUR),
            )
            if len(self._callers) > _ADDRESSES_REMEMBERED:
                self._callers.popitem(last=False)
        self._callers.move_to_end(address)
        return self._callers[address]

    def take_socket(self, caller: Caller) -> Release:
        most = self._settings.limits.sockets_per_address
        return self._counted(caller.address, most, "this address has too many connections open")

    def take_place(self, code: str, token: str | None) -> Release:
        """Each person is counted apart, so that nobody can crowd a player out of their seat."""
        limits = self._settings.limits
        if token is None:
            complaint = "this table has too many spectators"
            return self._counted((code, None), limits.spectators_per_table, complaint)
        complaint = "this seat is open in too many windows"
        return self._counted((code, digest(token)), limits.sockets_per_person, complaint)

    @contextmanager
    def tunnel_at(self, host: str, port: int) -> Iterator[None]:
        """Requests to this port come from `cloudflared`, which says whose they are."""
        self._tunnel_end = (host, port)
        try:
            yield
        finally:
            self._tunnel_end = None

    def _counted(self, key: Hashable, most: int, complaint: str) -> Release:
        if self._settings.rate_limits and self._sockets[key] >= most:
            raise Refusal("too_many", complaint)
        self._sockets[key] += 1
        return partial(self._release, key)

    def _release(self, key: Hashable) -> None:
        self._sockets[key] -= 1
        if not self._sockets[key]:
            del self._sockets[key]

    def _address(self, request: web.Request) -> str:
        """An IPv6 home is a whole /64."""
        if self._tunnel_end and request.protocol.sockname == self._tunnel_end:
            address = _parse(request.headers.get("CF-Connecting-IP", ""))
        else:
            address = self._last_untrusted_hop(request)
        if isinstance(address, IPv6Address):
            return str(IPv6Network((int(address), 64), strict=False))
        return str(address)

    def _last_untrusted_hop(self, request: web.Request) -> IPv4Address | IPv6Address | None:
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        address = _parse(request.remote or "")
        while address and any(address in proxy for proxy in self._settings.trusted_proxies):
            earlier = _parse(forwarded.pop()) if forwarded else None
            if earlier is None:
                break
            address = earlier
        return address


def check_origin(request: web.Request, base_url: str | None) -> None:
    """Another site's page may not act here. Programs send no `Origin`, and are let in."""
    origin = request.headers.get("Origin")
    if origin is None or origin.partition("://")[2].lower() == request.host.lower():
        return
    if base_url is None or origin != str(URL(base_url).origin()):
        raise Refusal(
            "bad_origin", "this page is from another site; behind a proxy, set --base-url"
        )


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the client's port: `192.0.2.1:4711`, or `[2001:db8::1]:4711`."""
    text = text.strip()
    if found := _WITH_PORT.fullmatch(text):
        text = found[1] or found[2]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
