"""Seats a bot of your own at a table on a server."""

from typing import Any, SupportsIndex

from gamenight.engine import Bot, View
from gamenight.engine.integers import plain_integer

__all__ = ["join"]


def join(
    link: str,
    bot: type[Bot],
    *,
    code: str | None = None,
    name: str | None = None,
    games: SupportsIndex | None = None,
) -> list[View[Any, Any]]:
    """Take a seat, and play until `games` are over or the seat is taken away. Then leave.

    `link` is the table's invitation or, with `code`, the server's address.
    Returns the seat's last view of each game that it saw to the end.
    """
    # Imported late: a program that only plays needs no HTTP.
    from gamenight.client.address import table_address
    from gamenight.client.connection import connected
    from gamenight.client.player import Player

    if not (isinstance(bot, type) and issubclass(bot, Bot)):
        raise TypeError(f"bot must be a subclass of gamenight.Bot, not {bot!r}")
    if not isinstance(link, str):
        raise TypeError(f"link must be a string, not {link!r}")
    for argument, text in (("code", code), ("name", name)):
        if not isinstance(text, str | None):
            raise TypeError(f"{argument} must be a string or None, not {text!r}")
    count = plain_integer(games)
    if count is not None and (not isinstance(count, int) or count < 1):
        raise ValueError(f"games must be None or a whole number from 1 up, not {games!r}")
    address = table_address(link, code)
    with connected(address, bot.__name__ if name is None else name) as connection:
        return Player(connection, bot).play(count)
