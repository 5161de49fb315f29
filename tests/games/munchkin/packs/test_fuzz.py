"""No file gives anything but a pack or the clear error, and no pack breaks a game."""

from contextlib import suppress

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import gamenight
from gamenight.engine.errors import PackError
from gamenight.words import LANGUAGES
from tests.games.munchkin.packs.card_strategies import MUNCHKIN, play, read, valid_packs

SEEDED = {
    "derandomize": True,
    "database": None,
    "deadline": None,
    "suppress_health_check": list(HealthCheck),
    "phases": [Phase.generate],
}
SAMPLES = [
    MUNCHKIN.pack_format.starter(as_sheet, language).encode()
    for as_sheet in (True, False)
    for language in LANGUAGES[:2]
]
SPLINTERS = [*(bytes([byte]) for byte in b"\"'[]{}=,.\n\0#-9\xff"), b"true", b"1e999", b"[[", b"[]"]


@st.composite
def damaged(draw):
    data = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        at, cut = draw(st.integers(0, len(data))), draw(st.integers(0, 12))
        data = (
            data[:at] + draw(st.sampled_from(SPLINTERS) | st.binary(max_size=3)) + data[at + cut :]
        )
    return data


@settings(max_examples=100, **SEEDED)
@given(damaged() | st.binary(), st.sampled_from(["", "a.csv", "a.toml"]))
def test_any_bytes_give_a_pack_or_the_clear_error(data, name):
    with suppress(PackError):
        assert MUNCHKIN.pack_format.cards(read(data, name).pack)


@settings(max_examples=4, **SEEDED)
@given(valid_packs, st.sampled_from(list(MUNCHKIN.rules.rule_sets)), st.integers(0, 99))
def test_any_pack_that_is_let_through_plays_to_the_end(text, rules, seed):
    assert len(MUNCHKIN.pack_format.cards(read(text).pack)) == text.count("copies =")
    game = gamenight.new_game("munchkin", 3, seed, rules, {"winning_level": 4}, [text.encode()])
    assert play(game, [None, "casual", None], seed).is_over
