"""Saves that between them stop at every kind of step, found by seeded random play."""

import random
from collections.abc import Iterator
from typing import Any

import gamenight
from gamenight.games import GAMES

GAMES_SEARCHED = 120
SHORT_GAMES: dict[str, dict[str, object]] = {"munchkin": {"winning_level": 6}, "bristol": {}}


def every_kind_of_save() -> list[dict[str, Any]]:
    saves: list[dict[str, Any]] = []
    for name, definition in GAMES.items():
        saves += _search(name, [])
        if definition.pack_format:
            saves += _search(name, [*definition.pack_format.shipped()])
    return saves


def features(game: gamenight.Game) -> set[str]:
    """What a save of this moment would hold, such as `asks charity` or `holds sale`."""
    state = game._state
    steps = getattr(state, "steps", None) or [getattr(state, "step", None)]
    found = {f"asks {_tag(steps[-1])}", *(f"holds {_tag(step)}" for step in steps)}
    if game.name == "bristol":
        ghosts = len(state.pawns) > state.players
        found |= _filled(state, "stacked", "accusations")
        found |= {one for pawn in state.pawns for one in _filled(pawn, "findings", "power_uses")}
        return found | {f"ghosts {ghosts}", f"closing {state.last_round is not None}"}
    found |= _filled(state, "attached", "lasting", "dungeons", "past_dungeons", "skipping")
    found |= _filled(state, "happened", "extra_turn") | _filled(state.fight, "claims")
    found |= {f"effect {_tag(step.effect)}" for step in steps if _tag(step) == "do"}
    found |= {f"draft {_tag(player.draft.opener)}" for player in state.players if player.draft}
    found |= {f"offer {offer.kind} with items {bool(offer.gives)}" for offer in state.offers}
    if state.fight and state.fight.deal:
        found.add(f"deal for treasure {bool(state.fight.deal.treasures)}")
    return found | {f"waiting {game.view(None).public.waiting.kind}"}


def _filled(part: object, *fields: str) -> set[str]:
    return {f"has {field}" for field in fields if getattr(part, field, None)}


def _tag(value: Any) -> str:
    return "nothing" if value is None else str(value.__struct_config__.tag)


def _search(name: str, packs: list[str]) -> Iterator[dict[str, Any]]:
    rules, seen = GAMES[name].rules, set[str]()
    for seed in range(GAMES_SEARCHED):
        rng = random.Random(seed)
        players, rule_set = rng.choice(rules.player_counts), rng.choice([*rules.rule_sets])
        game = gamenight.new_game(name, players, seed, rule_set, SHORT_GAMES[name], packs)
        if name == "munchkin" and seed % 10 == 9:
            _deal_big_items_to_a_dwarf(game._state)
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
            game.apply(seat, rng.choice(game.legal_actions(seat)))


def _deal_big_items_to_a_dwarf(state: Any) -> None:
    """Random play hardly ever leaves a player with more Big items than they may carry."""
    big = [card for card in state.treasures.cards if state.cards[card].big]
    for deck, cards in ((state.doors.cards, ["dwarf"]), (state.treasures.cards, big)):
        for card in cards:
            if card in deck:
                deck.remove(card)
                state.players[0].hand.append(card)
