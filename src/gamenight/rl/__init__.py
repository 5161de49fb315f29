"""PettingZoo environments. They need the extra `rl`, though importing this does not."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

from gamenight.engine.rules import DEFAULT_RULE_SET

if TYPE_CHECKING:
    from pettingzoo import AECEnv

__all__ = ["env"]


def env(
    game: str,
    players: SupportsIndex,
    rules: str = DEFAULT_RULE_SET,
    options: Mapping[str, object] | None = None,
    *,
    max_steps: SupportsIndex = 100_000,
    render_mode: Literal["ansi", "human"] | None = None,
) -> "AECEnv[str, Any, Any]":
    """An AEC environment of the game that `new_game` would set up.

    A game still going after `max_steps` actions is truncated.
    """
    try:
        from pettingzoo.utils.wrappers import OrderEnforcingWrapper

        from gamenight.rl.environment import Environment
    except ModuleNotFoundError as error:
        advice = "install the extra rl: pip install 'gamenight[rl]'"
        raise ModuleNotFoundError(
            f"gamenight.rl needs {error.name}; {advice}", name=error.name
        ) from error
    return OrderEnforcingWrapper(Environment(game, players, rules, options, max_steps, render_mode))
