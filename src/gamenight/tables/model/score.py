"""What is stored of a table's score. It is immutable, so that no move has to copy or compare it."""

from msgspec import Struct

from gamenight.games.deeds import Honour


class Competitor(Struct, frozen=True):
    """Someone in the score, as they sat in one game."""

    id: int
    name: str | None
    """None for a bot, which is known by its game and character."""
    game: str
    character: str
    seat: int


class Standing(Struct, frozen=True):
    who: Competitor
    """As in their latest game."""
    games: int = 0
    wins: int = 0
    streak: int = 0
    """How many of their latest games they won in a row."""
    best_streak: int = 0


class Result(Struct, frozen=True):
    id: str
    game: str
    ended: int
    """In Unix time."""
    winners: tuple[Competitor, ...]


class Score(Struct, frozen=True):
    """Of the games that were played to their end."""

    games: int = 0
    standings: tuple[Standing, ...] = ()
    """Those who played most recently come first."""
    competitors_ever: int = 0
    attacks: dict[str, dict[int, dict[int, int]]] = {}
    """How often, by game, attacker and victim."""
    results: tuple[Result, ...] = ()
    """The latest is last."""
    honours: tuple[Honour, ...] = ()
    """Those of the latest result."""
