import hashlib
import re
from collections import Counter
from datetime import date
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesetter.generators import Dice
from tablesetter.generators.seeds import clean_seed, daily_seeds, fresh_seed, numbered_seeds
from tablesetter.rules import BadOption


def test_a_stream_is_sha256_of_its_key_and_a_counter():
    blocks = b"".join(hashlib.sha256(b"seed\0map\0" + n.to_bytes(8)).digest() for n in (0, 1))
    dice = Dice("seed", "map")
    assert b"".join(dice.below(2**32).to_bytes(4) for _ in range(16)) == blocks


def test_a_die_that_does_not_divide_the_word_is_still_fair():
    dice = Dice("fair")
    low_third = sum(dice.below(3 * 2**30) < 2**30 for _ in range(6000))
    assert 1850 < low_third < 2150  # A plain remainder would give 3,000.


def test_every_order_of_a_shuffle_is_equally_likely():
    dice = Dice("shuffle")
    seen = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert set(seen) == set(permutations("abc"))
    assert all(900 < count < 1100 for count in seen.values())


def test_weights_are_heeded():
    dice = Dice("weights")
    seen = Counter(dice.weighted([("never", 0), ("rare", 1), ("usual", 3)]) for _ in range(4000))
    assert "never" not in seen and 900 < seen["rare"] < 1100


@pytest.mark.parametrize("typed", ["CAFÉ-Noir", " cafe\u0301 noir\n", "café_noir", "ｃafé – noir"])
def test_a_seed_survives_being_typed_back(typed):
    assert clean_seed(typed) == "café-noir"


@given(st.text(min_size=1))
def test_a_printed_seed_is_its_own_spelling(text):
    try:
        seed = clean_seed(text)
    except BadOption:
        assert not any(letter.isalnum() for letter in text)
    else:
        assert clean_seed(seed) == seed


def test_a_blank_seed_is_refused():
    with pytest.raises(BadOption):
        clean_seed("  ")


def test_fresh_seeds_are_three_short_words():
    seeds = {fresh_seed() for _ in range(20)}
    assert len(seeds) > 15
    assert all(re.fullmatch(r"[a-z]{2,6}-[a-z]{2,6}-[a-z]{2,6}", seed) for seed in seeds)


def test_runs_of_seeds():
    assert list(numbered_seeds("A b", 3)) == ["a-b", "a-b-2", "a-b-3"]
    first, second = map(date.fromisoformat, daily_seeds(2))
    assert (second - first).days == 1
