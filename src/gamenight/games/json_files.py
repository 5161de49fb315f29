"""Saves and replays after an editor, a shell or a download has had them."""

import json

_OTHER_FILES = {
    b"\x1f\x8b": "it is compressed with gzip; unpack it first",
    b"PK\x03\x04": "it is a zip archive; unpack it first",
    b"\xfd7zXZ": "it is compressed with xz; unpack it first",
    b"\x28\xb5\x2f\xfd": "it is compressed with zstd; unpack it first",
    b"SQLite format 3": "it is a server's database",
    b"<": "it is a web page",
}


def as_utf8(data: bytes | bytearray | memoryview | str) -> bytes:
    """Without a byte-order mark. Raises `UnicodeError` for what is not text."""
    if isinstance(data, str):
        return data.removeprefix("\ufeff").encode()
    data = bytes(data)
    encoding = json.detect_encoding(data)
    return data if encoding == "utf-8" else data.decode(encoding).encode()


def why_unreadable(data: bytes | bytearray | memoryview | str, error: Exception) -> str:
    """What kind of file it is instead, if that can be told, or else the decoder's own words."""
    start = data[:20].encode(errors="replace") if isinstance(data, str) else bytes(data[:20])
    if not start:
        return "it is empty"
    return next((kind for sign, kind in _OTHER_FILES.items() if start.startswith(sign)), str(error))
