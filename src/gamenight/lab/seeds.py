"""Everything random in a run follows from one number."""

import hashlib
import secrets

# A prime, so that the seeds of successive games leave each remainder in turn at any player count.
_STRIDE = 1_000_000_007


def fresh_seed() -> int:
    return secrets.randbelow(_STRIDE)


def game_seed(run_seed: int, index: int) -> int:
    """The first game has the run's own seed. Runs with neighbouring seeds share no game."""
    return run_seed + index * _STRIDE


def seed_for(purpose: str, seed: int) -> int:
    """A separate stream, which does not spell out the seed that shuffled the cards."""
    return int.from_bytes(hashlib.sha256(f"{purpose}:{seed:x}".encode()).digest()[:8])


def bot_seed(seat: int, game_seed: int) -> int:
    return seed_for(f"seat {seat}", game_seed)
