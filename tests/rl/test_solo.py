import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import gamenight
from gamenight.games import GAMES
from gamenight.lab.bots import make_bot
from gamenight.lab.loop import play_out
from tests.support.random_play import hooks_of

every_game = pytest.mark.parametrize("game", GAMES)


def quick(game, **more):
    return gamenight.rl.solo_env(game, 4, options=hooks_of(game).QUICK_OPTIONS, **more)


def policy(observation, mask):
    """Depends on every number, so two runs agree only if they saw the same."""
    legal = np.flatnonzero(mask)
    return legal[int(np.abs(observation).sum() * 1000) % len(legal)]


def episode(env, seed):
    observation, _ = env.reset(seed=seed)
    seen, ended, cut = [], False, False
    while not (ended or cut):
        seen.append(observation)
        observation, reward, ended, cut, _ = env.step(policy(observation, env.action_masks()))
        assert ended or not reward
    return seen, reward, ended, cut


@every_game
@pytest.mark.filterwarnings("error", "ignore:.*alternative render modes")
def test_gymnasiums_own_checks_pass(game):
    check_env(quick(game))


def test_the_reward_is_the_seats_win_and_episodes_draw_every_seat():
    env, rewards, seats = quick("bristol"), set(), set()
    for seed in range(16):
        _, reward, ended, _ = episode(env, seed)
        assert (reward, ended) == (env.seat in env.game.winners, True)
        assert not env.action_masks().any()
        rewards.add(reward)
        seats.add(env.seat)
    assert (rewards, seats) == ({0, 1}, {0, 1, 2, 3})


@every_game
@pytest.mark.parametrize("rules", ["standard", "party"])
def test_a_policy_bot_sees_and_plays_in_the_lab_just_as_in_training(game, rules):
    env, shown = quick(game, opponents="rival", rules=rules, seat=2), []

    class Trained(gamenight.rl.PolicyBot):
        def act(self, observation, mask):
            shown.append(observation)
            return policy(observation, mask)

    seen, *_ = episode(env, 5)
    twin = gamenight.new_game(game, 4, 5, rules, hooks_of(game).QUICK_OPTIONS)
    bots = [make_bot(GAMES[game], "rival", seat, 5) for seat in range(4)]
    bots[2] = Trained(2, 0)
    play_out(twin, bots, 5)
    assert gamenight.dumps(twin) == gamenight.dumps(env.game)
    assert np.array_equal(shown, seen)


def test_bristols_outbreaks_are_remembered():
    env, counted = gamenight.rl.solo_env("bristol", 6, seat=0), 0
    for seed in range(4):
        observation, info = env.reset(seed=seed)
        events, ended = [*info["events"]], False
        while not ended:
            observation, _, ended, _, info = env.step(policy(observation, env.action_masks()))
            events += info["events"]
        outbreaks = [one for one in gamenight.to_data(events) if one["type"] == "outbreak"]
        for seat in range(6):
            count = sum(seat in one["riders"] for one in outbreaks)
            assert observation[env.observation_parts[f"past_{seat}"]][0] == min(1, count / 4)
            counted += count
    assert counted > 10


def test_a_masked_action_ends_the_episode_as_a_loss():
    env = quick("bristol")
    env.reset(seed=1)
    _, *ending, info = env.step(np.argmin(env.action_masks()))
    assert (ending, info["illegal_action"]) == ([0, True, False], True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_long_game_is_truncated():
    assert episode(quick("munchkin", max_steps=30), 1)[1:] == (0, False, True)


def test_reset_says_so_if_the_bots_use_every_step_before_the_agent_is_asked():
    env = gamenight.rl.solo_env("bristol", 4, rules="party", seat=3, max_steps=2)
    with pytest.raises(ValueError, match="all 2 steps"):
        env.reset(seed=0)


def test_a_list_of_opponents_sits_clockwise_from_the_agent():
    made = []

    class Noted(gamenight.bots("bristol")["random"]):
        def __init__(self, seat, seed):
            super().__init__(seat, seed)
            made.append(seat)

    quick("bristol", opponents=["casual", Noted, "rival"], seat=3).reset(seed=1)
    assert made == [1]


def test_a_policy_that_leaves_its_mask_is_told_so():
    class Wrong(gamenight.rl.PolicyBot):
        def act(self, observation, mask):
            return np.argmin(mask)

    game = gamenight.new_game("bristol", 4, 1)
    [seat] = game.waiting_for
    with pytest.raises(gamenight.IllegalAction, match="not in its mask"):
        Wrong(seat, 0).choose(game.view(seat), game.legal_actions(seat))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"opponents": "genius"}, "unknown bot 'genius'"),
        ({"opponents": ["casual"]}, "a list of 3"),
        ({"opponents": 7}, "subclass of gamenight.Bot"),
        ({"seat": 4}, "from 0 to 3"),
        ({"packs": ["night-market"]}, "takes no card packs"),
    ],
)
def test_a_wrong_setting_says_what_is_allowed(changes, cause):
    with pytest.raises(ValueError, match=cause):
        quick("bristol", **changes)
