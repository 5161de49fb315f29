"""From what a host shares to where the table is."""

import re
from urllib.parse import urlsplit, urlunsplit

_INVITATION = re.compile(r"/([^/]+)/?")
_CODE = re.compile(r"[A-Za-z0-9]+")


def table_address(link: str, code: str | None) -> str:
    """A server that is named without a scheme speaks plain HTTP, as on a home network."""
    link = link.strip()
    parts = urlsplit(link if "://" in link else f"http://{link}")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"{link!r} is not the address of a server, like http://localhost:8350")
    if code is None:
        invitation = _INVITATION.fullmatch(parts.fragment)
        if invitation is None:
            raise ValueError(f"{link!r} names no table: give its whole link, or add code=")
        code = invitation[1]
    if not _CODE.fullmatch(code := code.strip()):
        raise ValueError(f"{code!r} is not a table's code, which is letters and digits")
    path = f"{parts.path.rstrip('/')}/api/tables/{code}"
    return urlunsplit((parts.scheme, parts.netloc, path, "", ""))
