"""Trains a Bristol bot against the built-in bots, and then lets it play.

pip install '.[train]'
cd examples
python train_bristol.py
gamenight simulate bristol --players 6 --games 3000 \
    --bots train_bristol:Trained,casual,casual,casual,casual,casual
"""

import functools
from pathlib import Path
from statistics import mean

import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.utils import ConstantSchedule
from stable_baselines3.common.vec_env import VecEnv

import gamenight

MODEL = Path("bristol-policy.zip")
STAGES = [
    *[("random", 98_304, 5e-4)] * 6,
    *[("casual", 40_960, 3e-4)] * 3,
    ("casual", 40_960, 1e-4),
]
"""Opponents, steps and learning rate. `random` bots think faster, so they teach the basics."""
torch.set_num_threads(1)  # The network is so small that more threads only get in the way.


def tables(opponents: str, seed: int) -> VecEnv:
    return make_vec_env(lambda: gamenight.rl.solo_env("bristol", 6, opponents), 32, seed)


def train() -> None:
    model = MaskablePPO(
        "MlpPolicy",
        tables("random", seed=0),
        n_steps=128,
        batch_size=512,
        n_epochs=3,
        gamma=1,  # A late win is as good as an early one.
        gae_lambda=0.7,
        ent_coef=0.002,
        stats_window_size=4000,
        seed=1,
    )
    for stage, (opponents, steps, learning_rate) in enumerate(STAGES):
        model.set_env(tables(opponents, seed=100 * stage))
        model.lr_schedule = ConstantSchedule(learning_rate)
        model.learn(steps, reset_num_timesteps=False)
        wins = mean(episode["r"] for episode in model.ep_info_buffer)
        print(f"{model.num_timesteps:>9,} steps: won {wins:.1%} against {opponents}", flush=True)
    model.save(MODEL)


@functools.cache
def trained_model() -> MaskablePPO:
    return MaskablePPO.load(MODEL)


class Trained(gamenight.rl.PolicyBot):
    def act(self, observation: NDArray[np.float32], mask: NDArray[np.bool_]) -> int:
        action, _ = trained_model().predict(observation, action_masks=mask, deterministic=True)
        return int(action)


if __name__ == "__main__":
    train()
