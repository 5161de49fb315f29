"""Saves that between them stop at every kind of step, found by seeded random play."""

import random
from collections.abc import Iterator
from typing import Any

import gamenight
from gamenight.engine import Action
from gamenight.games import BOXES

GAMES_SEARCHED = 400
RARELY = ("begin_trade", "begin_sale", "ask_for_help", "offer_help", "unequip", "cancel")
SHORT_GAMES: dict[str, dict[str, object]] = {"munchkin": {"winning_level": 8}, "bristol": {}}


def every_kind_of_save() -> list[dict[str, Any]]:
    saves: list[dict[str, Any]] = []
    for name, box in BOXES.items():
        saves += _search(name, [])
        if box.pack_format:
            saves += _search(name, [*box.pack_format.shipped()])
    return saves


def features(game: gamenight.Game) -> set[str]:
    """What a save of this moment would hold, such as `asks charity` or `holds sale`."""
    state = game._state
    steps = getattr(state, "steps", None) or [getattr(state, "step", None)]
    found = {f"asks {_tag(steps[-1])}", *(f"holds {_tag(step)}" for step in steps)}
    if game.name == "bristol":
        ghosts = len(state.pawns) > state.players
        return found | {f"ghosts {ghosts}", f"closing {state.last_round is not None}"}
    found |= {f"effect {_tag(step.effect)}" for step in steps if _tag(step) == "do"}
    found |= {f"draft {_tag(player.draft.opener)}" for player in state.players if player.draft}
    found |= {f"offer {offer.kind} with items {bool(offer.gives)}" for offer in state.offers}
    if state.fight and state.fight.deal:
        found.add(f"deal for treasure {bool(state.fight.deal.treasures)}")
    return found | {f"waiting {game.view(None).public.waiting.kind}"}


def _tag(value: Any) -> str:
    return "nothing" if value is None else str(value.__struct_config__.tag)


def _search(name: str, packs: list[str]) -> Iterator[dict[str, Any]]:
    rules, seen = BOXES[name].rules, set[str]()
    for seed in range(GAMES_SEARCHED):
        rng = random.Random(seed)
        players, rule_set = rng.choice(rules.player_counts), rng.choice([*rules.rule_sets])
        game = gamenight.new_game(name, players, seed, rule_set, SHORT_GAMES[name], packs)
        while not game.is_over:
            if new := features(game) - seen:
                seen |= new
                yield {
                    "game": name,
                    "packs": packs,
                    "for": sorted(new),
                    "save": gamenight.dumps(game).decode(),
                    "views": gamenight.to_data([game.view(seat) for seat in range(players)]),
                }
            seat = rng.choice(game.waiting_for)
            game.apply(seat, _choose(game.legal_actions(seat), rng))


def _choose(actions: list[Action], rng: random.Random) -> Action:
    """Tables fill up, and rare steps come, only if gear is seldom traded or sold."""
    weights = [0.03 if _tag(action) in RARELY else 1 for action in actions]
    return rng.choices(actions, weights)[0]
