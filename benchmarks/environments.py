"""Steps a second of our environments beside PettingZoo's texas_holdem, as in docs/rl.md.

    pip install '.[rl]' 'pettingzoo[classic]'
    python benchmarks/environments.py [--rounds 41] [--seconds 0.1]

The exit status is 1 if one of our PettingZoo environments is slower than the peer.
"""

import argparse
import random
import sys
import time
from collections.abc import Iterator
from statistics import median
from typing import Any

from pettingzoo.classic import texas_holdem_v4

from gamenight import rl

PEER = "PettingZoo `texas_holdem_v4`"


def aec_steps(env: Any) -> Iterator[None]:
    """A step reads an observation and its mask, and takes a random legal action."""
    choose = random.Random(0).choice
    env.reset(seed=0)
    while True:
        for _ in env.agent_iter():
            observation, _, ended, cut, _ = env.last()
            if ended or cut:
                env.step(None)
            else:
                env.step(choose(observation["action_mask"].nonzero()[0].tolist()))
                yield
        env.reset()


def solo_steps(env: Any) -> Iterator[None]:
    choose = random.Random(0).choice
    env.reset(seed=0)
    while True:
        _, _, ended, cut, _ = env.step(choose(env.action_masks().nonzero()[0].tolist()))
        if ended or cut:
            env.reset()
        yield


def speed(steps: Iterator[None], seconds: float) -> float:
    count, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        for _ in range(50):
            next(steps)
        count += 50
    return count / spent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=41)
    parser.add_argument("--seconds", type=float, default=0.1, help="of CPU, for each in a round")
    asked = parser.parse_args()
    compared = {
        PEER: aec_steps(texas_holdem_v4.env()),
        "`env`, Bristol for six": aec_steps(rl.env("bristol", 6)),
        "`env`, Bristol for six, with memory": aec_steps(rl.env("bristol", 6, memory=True)),
        "`env`, Munchkin for four": aec_steps(rl.env("munchkin", 4)),
        "`env`, Munchkin for four, with memory": aec_steps(rl.env("munchkin", 4, memory=True)),
    }
    everything = compared | {
        "`solo_env`, Bristol against five `casual`": solo_steps(rl.solo_env("bristol", 6)),
        "`solo_env`, Munchkin against three `casual`": solo_steps(rl.solo_env("munchkin", 4)),
    }
    rounds = [
        {name: speed(steps, asked.seconds) for name, steps in everything.items()}
        for _ in range(asked.rounds)
    ]
    speeds = {name: median(one[name] for one in rounds) for name in everything}
    print("| Environment | Steps/s | Ratio |\n| --- | ---: | ---: |")
    for name, steps in speeds.items():
        print(f"| {name} | {round(steps, -2):,.0f} | {steps / speeds[PEER]:.2f} |")
    return any(speeds[name] < speeds[PEER] for name in compared)


if __name__ == "__main__":
    sys.exit(main())
