"""Codes that people read out, and tokens that nobody should see."""

import hashlib
import secrets

_UNMISTAKABLE = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 6
WATCH_CODE_LENGTH = 8


def new_code(length: int) -> str:
    return "".join(secrets.choice(_UNMISTAKABLE) for _ in range(length))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_game_id() -> str:
    """Unguessable, because it is also the address of the game's replay."""
    return secrets.token_hex(10)


def digest(token: str) -> str:
    """Only this is stored. A token is random, so it needs no salt and no slow hash."""
    return hashlib.sha256(token.encode()).hexdigest()


def is_plain(code: str) -> bool:
    """Whether it could be a code or a game's id, and so is worth looking up."""
    return code.isascii() and code.isalnum() and len(code) <= 32
