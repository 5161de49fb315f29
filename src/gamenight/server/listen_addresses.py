"""Where a server listens, and where phones can reach it. No other host is ever contacted."""

import socket
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tail")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with_ipv4 = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, dualstack_ipv6=with_ipv4)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest for a home network first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    found.sort(key=lambda one: (one[0], not one[1].is_private, one[1].packed[:2] != b"\xc0\xa8"))
    return [str(ip) for _, ip in found if not ip.is_loopback and not ip.is_link_local]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
