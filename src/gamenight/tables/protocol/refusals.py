"""Why a request was turned down. Programs read the reason; each has a message in every language."""

from typing import Literal, TypeAlias

Reason: TypeAlias = Literal[
    "already_started",
    "bad_link",
    "bad_name",
    "bad_origin",
    "bad_setting",
    "bad_text",
    "bad_token",
    "game_over",
    "hello_first",
    "illegal",
    "internal",
    "malformed",
    "no_game",
    "no_replay",
    "no_such_table",
    "not_host",
    "not_seated",
    "not_your_turn",
    "paused",
    "protocol",
    "stale",
    "storage",
    "table_full",
    "too_fast",
    "too_large",
    "too_many",
    "watch_only",
]


class Refusal(Exception):
    """Nothing has changed, and the sender is told why."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason
