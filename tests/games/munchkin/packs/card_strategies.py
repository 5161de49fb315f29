"""Cards made up from the vocabulary's own types, and a way to play them."""

import json
import random
from collections import Counter
from contextlib import suppress

from hypothesis import strategies as st
from msgspec import inspect as types

from gamenight.engine.errors import PackError
from gamenight.games import find_game
from gamenight.games.munchkin.analysis.card_census import miscounted
from gamenight.games.munchkin.cards.definition import CardDef, Use
from gamenight.games.munchkin.cards.effects import Effect
from gamenight.games.munchkin.cards.modifiers import Modifier
from gamenight.games.munchkin.packs import validate
from gamenight.games.munchkin.packs.read.raw_card import FIELDS
from gamenight.games.munchkin.packs.read.values import TRAIT_FIELDS, fields_of

MUNCHKIN = find_game("munchkin")
TRAITS = ["elf", "dwarf", "wizard", "thief", "cleric", "human", "male", "female"]
TAGS = ["undead", "fire", "follower"]
MOST_TURNS = 400
LONGEST_TURN = 3000


def read(text, name="cards.toml"):
    return MUNCHKIN.pack_format.read(text if isinstance(text, bytes) else text.encode(), name)


def toml(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {toml(one)}" for key, one in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value)


def make_up(kind, field, chance, depth=0):
    """Any value of a type, with no regard for whether it makes sense."""
    match kind:
        case types.UnionType():
            options = [one for one in kind.types if not isinstance(one, types.NoneType)]
            if depth > 1:
                options = [one for one in options if not _branches(one)]
            return make_up(chance.choice(options), field, chance, depth)
        case types.VarTupleType():
            count = chance.choice([1, 1, 1, 2])
            return [make_up(kind.item_type, field, chance, depth) for _ in range(count)]
        case types.StructType():
            return _struct(kind.cls, chance, depth)
        case types.LiteralType():
            return chance.choice(kind.values)
        case types.BoolType():
            return chance.random() < 0.5
        case types.StrType():
            return chance.choice(TRAITS if field in TRAIT_FIELDS else TAGS)
    if field in ("gold", "worth", "min_gold"):
        return chance.choice([0, 100, 600, 3000])
    return chance.choice([1, 1, 2, 3, 5, 20, *([-4, 0] if kind.ge is None else [])])


def _branches(kind):
    return isinstance(kind, types.StructType) and {"then", "otherwise", "effects"} & {
        field.name for field in kind.fields
    }


def _struct(cls, chance, depth):
    is_term, fields = issubclass(cls, Effect | Modifier), {}
    for name, field in fields_of(cls).items():
        is_chief = is_term and not fields
        if field.required or is_chief or name == "effects" or chance.random() < 0.2:
            key = cls.__struct_config__.tag if is_chief else name
            fields[key] = make_up(field.type, name, chance, depth + is_term)
    if cls is Use and chance.random() < 0.7:
        lead = chance.choice(list(validate.AIMED))
        fields["effects"] = [_struct(lead, chance, 1), *fields["effects"][1:]]
        fields["when"] = [chance.choice(validate.AIMED[lead])]
    return fields or (cls.__struct_config__.tag if is_term else {})


def any_card(number, chance):
    kind = chance.choice(list(FIELDS))
    lines = [f"[{kind}.card-{number}]", f"copies = {chance.choice([1, 2, 4])}"]
    for field in FIELDS[kind][4:]:
        is_usual = field in ("level", "treasures", "uses", "powers", "bad_stuff")
        if field != "when" and (is_usual or chance.random() < 0.4):
            lines.append(
                f"{field} = {toml(make_up(fields_of(CardDef)[field].type, field, chance))}"
            )
    return "\n".join(lines) + "\n"


def valid_pack(chance, cards=15):
    """Of the cards that come out of the vocabulary at random, those that the checks let through."""
    kept = []
    while len(kept) < cards:
        with suppress(PackError):
            card = any_card(len(kept), chance)
            read(card)
            kept.append(card)
    return "\n".join(kept)


valid_packs = st.integers(0, 2**32).map(lambda seed: valid_pack(random.Random(seed)))


def play(game, levels, seed, turns=MOST_TURNS):
    """With no card lost or made up. A level of None plays at random, out of turn too."""
    chance = random.Random(seed)
    bots = {seat: MUNCHKIN.bot(level)(seat, seed) for seat, level in enumerate(levels) if level}
    events = game.opening_events
    decisions = Counter()
    while True:
        decisions[game._state.turns] += 1
        assert decisions[game._state.turns] < LONGEST_TURN, "a turn does not end"
        for seat, bot in bots.items():
            bot.observe(game.events_for(seat, events))
        assert miscounted(game._state) == []
        if game.is_over or game._state.turns > turns:
            return game
        seat = chance.randrange(game.players)
        if seat not in game.waiting_for and (seat in bots or not game.legal_actions(seat)):
            seat = chance.choice(game.waiting_for)
        actions = game.legal_actions(seat)
        view = game.view(seat) if seat in bots or chance.random() < 0.1 else None
        action = bots[seat].choose(view, actions) if seat in bots else chance.choice(actions)
        events = game.apply(seat, action)
