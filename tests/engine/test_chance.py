import hashlib
from collections import Counter

import msgspec
import pytest

from gamenight.engine import Chance, Deck


def shuffled(chance, count):
    items = list(range(count))
    chance.shuffle(items)
    return items


def chi_squared(counts, outcomes):
    assert len(counts) == outcomes
    expected = counts.total() / outcomes
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize(
    ("seed", "dice", "order"),
    [
        (0, [4, 0, 2, 2, 1, 3, 3, 3, 0, 5], [6, 9, 8, 0, 5, 7, 1, 4, 3, 2]),
        (7, [5, 4, 1, 5, 3, 2, 1, 0, 2, 1], [8, 0, 7, 2, 5, 9, 6, 1, 4, 3]),
        (-7, [0, 1, 1, 1, 5, 4, 4, 2, 1, 5], [5, 0, 6, 1, 3, 4, 8, 7, 9, 2]),
        (2**200, [5, 0, 4, 5, 0, 0, 1, 0, 4, 5], [4, 6, 1, 7, 0, 8, 5, 9, 3, 2]),
    ],
)
def test_a_seed_gives_the_same_dice_and_shuffles_on_every_platform(seed, dice, order):
    chance = Chance.from_seed(seed)
    assert [chance.below(6) for _ in range(10)] == dice
    assert shuffled(chance, 10) == order


def test_a_number_is_a_hash_of_the_key_and_the_counter():
    digest = hashlib.shake_256(b"key" + bytes([42, 0, 0, 0, 0, 0, 0, 0])).digest(8)
    assert Chance(b"key", counter=41).below(2**64) == int.from_bytes(digest, "little")


def test_a_roll_is_a_byte_of_the_hash_unless_that_would_favour_a_face():
    digest = hashlib.shake_256(b"key" + bytes([3, 0, 0, 0, 0, 0, 0, 0])).digest(48)
    fair = [byte % 6 for byte in reversed(digest) if byte < 252]
    chance = Chance(b"key", counter=2)
    assert len(fair) < len(digest)
    assert [chance.roll() for _ in fair] == fair
    assert chance == Chance(b"key", counter=3)


def test_every_bit_of_a_long_seed_counts():
    assert len({Chance.from_seed(1 << bit).key for bit in range(512)}) == 512


def test_saved_chance_goes_on_where_it_left_off():
    chance = Chance.from_seed(1)
    shuffled(chance, 5)
    chance.roll()
    loaded = msgspec.json.decode(msgspec.json.encode(chance), type=Chance)
    assert [loaded.roll() for _ in range(60)] == [chance.roll() for _ in range(60)]
    assert shuffled(loaded, 20) == shuffled(chance, 20) != shuffled(Chance.from_seed(1), 20)


# The limits below are those that a fair source passes 999 times in 1,000.


def test_a_die_is_fair():
    chance = Chance.from_seed(1)
    assert chi_squared(Counter(chance.below(6) for _ in range(12_000)), 6) < 20.5


def test_dice_thrown_ahead_are_fair_and_independent():
    chance = Chance.from_seed(1)
    assert chi_squared(Counter((chance.roll(), chance.roll()) for _ in range(36_000)), 36) < 66.6


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance.from_seed(1)
    assert chi_squared(Counter(tuple(shuffled(chance, 4)) for _ in range(12_000)), 24) < 49.7


def test_neighbouring_seeds_shuffle_independently():
    orders = Counter(tuple(shuffled(Chance.from_seed(seed), 4)) for seed in range(6_000))
    assert chi_squared(orders, 24) < 49.7


def test_a_blind_pick_is_fair_and_removes_what_it_took():
    chance, picks = Chance.from_seed(1), Counter()
    for _ in range(3_000):
        hand = ["a", "b", "c"]
        picked = chance.take(hand)
        picks[picked] += 1
        assert sorted([picked, *hand]) == ["a", "b", "c"]
    assert chi_squared(picks, 3) < 13.8


@pytest.mark.parametrize("count", [0, 1, 200])
def test_a_shuffle_loses_nothing(count):
    assert sorted(shuffled(Chance.from_seed(1), count)) == list(range(count))


def test_a_deck_is_drawn_from_the_top_and_leaves_its_discards_until_it_must():
    deck = Deck([1, 2], discards=[3])
    assert deck.draw(2, Chance.from_seed(1)) == [2, 1]
    assert deck == Deck([], discards=[3])


def test_an_empty_deck_is_refilled_by_shuffling_its_discards():
    draws = {tuple(Deck([1], [2, 3]).draw(3, Chance.from_seed(seed))) for seed in range(20)}
    assert draws == {(1, 2, 3), (1, 3, 2)}


def test_with_no_discards_a_deck_gives_what_there_is():
    deck = Deck([1])
    assert deck.draw(2, Chance.from_seed(1)) == [1]
    assert deck.draw(2, Chance.from_seed(1)) == []
