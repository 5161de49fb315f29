"""libpq's URL options. asyncpg would send those that it lacks to the server, which refuses them."""

import logging
import os
import ssl
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from gamenight.storage.store import UnusableDatabase

log = logging.getLogger(__name__)
_TUNING = (
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "tcp_user_timeout",
    "load_balance_hosts",
    "sslcompression",
    "sslsni",
    "gssdelegation",
    "client_encoding",
    "min_protocol_version",
    "max_protocol_version",
)
"""Left out. A server notices a dead connection by its own timeouts, and sends only UTF-8."""
_UNSUPPORTED = {
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "require_auth": (),
    "requirepeer": (),
    "sslcrldir": (),
}
"""Safeguards that asyncpg lacks, with the values that do not ask for them."""


def driver_arguments(url: str) -> dict[str, Any]:
    """Arguments for `asyncpg.connect`, or an `UnusableDatabase` that names the option."""
    address, _, query = url.partition("?")
    options = {name: value for name, value in parse_qsl(query) if name not in _TUNING}
    for name, harmless in _UNSUPPORTED.items():
        if (value := options.pop(name, None)) not in (None, *harmless):
            raise UnusableDatabase(
                f"the database's URL has {name}={value}, which gamenight cannot enforce; "
                "remove it, and use sslmode=verify-full to be sure of the server"
            )
    fallback = options.pop("fallback_application_name", "gamenight")
    name = options.pop("application_name", fallback)
    arguments: dict[str, Any] = {"server_settings": {"application_name": name}}
    if seconds := _connect_timeout(options):
        arguments["timeout"] = seconds
    if host := options.pop("hostaddr", None):
        arguments |= _with_host_address(address, host, options)
    if options.get("sslrootcert") == "system":
        arguments["ssl"] = _system_certificates(options)
    _check_channel_binding(options)
    query = urlencode(options, quote_via=quote)
    return arguments | {"dsn": f"{address}?{query}" if query else address}


def _connect_timeout(options: dict[str, str]) -> int:
    """0 leaves it to the caller, where libpq would wait for ever."""
    seconds = options.pop("connect_timeout", None) or os.environ.get("PGCONNECT_TIMEOUT") or "0"
    try:
        return max(int(seconds), 0)
    except ValueError:
        raise UnusableDatabase("connect_timeout must be a whole number of seconds") from None


def _with_host_address(address: str, host: str, options: dict[str, str]) -> dict[str, Any]:
    port = address.partition("://")[2].partition("/")[0].rpartition("@")[2].rpartition("]")[2]
    port = port.partition(":")[2] or options.get("port", "")
    if "," in host + port or options.get("sslmode") == "verify-full":
        raise UnusableDatabase(
            "hostaddr works only with one host, and not with sslmode=verify-full; remove it"
        )
    return {"host": host, "port": int(port) if port else None}


def _system_certificates(options: dict[str, str]) -> ssl.SSLContext:
    del options["sslrootcert"]
    if options.setdefault("sslmode", "verify-full") != "verify-full":
        raise UnusableDatabase("sslrootcert=system needs sslmode=verify-full")
    context = ssl.create_default_context()
    if certificate := options.get("sslcert"):
        context.load_cert_chain(certificate, options.get("sslkey"), options.get("sslpassword"))
    return context


def _check_channel_binding(options: dict[str, str]) -> None:
    """Hosted databases hand out URLs that require it. asyncpg can only insist on TLS."""
    binding = options.pop("channel_binding", "prefer")
    if binding not in ("disable", "prefer", "require"):
        raise UnusableDatabase("channel_binding must be disable, prefer or require")
    if binding != "require":
        return
    mode = options.get("sslmode") or os.environ.get("PGSSLMODE", "prefer")
    if mode == "disable":
        raise UnusableDatabase("channel_binding=require needs TLS, which sslmode=disable forbids")
    if mode in ("allow", "prefer"):
        options["sslmode"] = "require"
    if mode != "verify-full":
        log.warning(
            "channel binding is not available: the connection is encrypted, but to be sure of "
            "the server use sslmode=verify-full with sslrootcert"
        )
