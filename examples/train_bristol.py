"""Trains a Bristol bot against five `casual` bots, and then lets it play.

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

import gamenight

MODEL = Path("bristol-policy.zip")
STAGES, STEPS_IN_A_STAGE = 10, 40_960
LEARNING_RATE = 1e-3
torch.set_num_threads(1)  # The network is so small that more threads only get in the way.


def train() -> None:
    tables = make_vec_env(lambda: gamenight.rl.solo_env("bristol", 6), n_envs=32, seed=1)
    model = MaskablePPO(
        "MlpPolicy",
        tables,
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        gamma=1,  # A late win is as good as an early one.
        gae_lambda=0.8,
        ent_coef=0.005,
        stats_window_size=2000,
        seed=1,
    )
    for stage in range(STAGES):
        # Smaller steps towards the end, because a win is mostly luck.
        model.lr_schedule = ConstantSchedule(LEARNING_RATE * (1 - stage / STAGES))
        model.learn(STEPS_IN_A_STAGE, reset_num_timesteps=False)
        wins = mean(episode["r"] for episode in model.ep_info_buffer)
        print(f"{model.num_timesteps:>9,} steps: won {wins:.1%} of the last games", flush=True)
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
