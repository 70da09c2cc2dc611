"""Seeds: their one spelling, fresh ones, and runs of them."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from ..rules import BadOption, phrase
from .dice import Dice

_MOODS = """amber ashen bold brave brisk calm clear cold coral crisp dark deep dusky early faint
fair far fleet fond frosty gentle gilded glad grand green hardy hazy hidden high hollow humble
idle iron ivory jade jolly keen kind late lone long lost lucky merry mild misty mossy noble old
pale proud quick quiet rare red rosy royal salty shy silver sly still sunny wild"""
_CREATURES = """badger bear bee boar crab crane crow deer dove eagle eel elk falcon finch fox frog
goat goose gull hare hawk heron horse hound ibis jay kite lamb lark lion lynx marten mole moose
moth mouse mule newt otter owl ox panda perch pike pony puffin quail ram raven robin salmon seal
shark snail stag stork swan tiger toad trout viper whale wolf wren"""
_PLACES = """abbey arch bank barn bay beach bridge brook camp canal cape castle cave cliff coast
cove creek dale delta dock dune farm fen ferry field ford forest forge fort gate glade glen
grove gulf hall haven heath hill inn isle lake lane marsh meadow mill moor oasis pass peak pier
pond port reef ridge river road shore spring tower trail vale wall well wood"""
SEED_WORDS = [words.split() for words in (_MOODS, _CREATURES, _PLACES)]


def clean_seed(text: str) -> str:
    """The spelling that feeds the dice, the same however the seed was typed back from paper."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    visible = re.sub(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff]", "", folded)
    seed = re.sub(r"[\s_\u2010-\u2015-]+", "-", visible.strip())
    if not seed:
        raise BadOption(phrase("a seed needs at least one character"), "seed")
    return seed


def fresh_seed() -> str:
    dice = Dice(os.urandom(16).hex())
    return "-".join(map(dice.pick, SEED_WORDS))


def numbered_seeds(first: str, count: int) -> Iterator[str]:
    for number in range(1, count + 1):
        yield clean_seed(first if number == 1 else f"{first.strip()}-{number}")


def day_of(seed: str) -> date | None:
    with suppress(ValueError):
        return datetime.strptime(seed, "%Y-%m-%d").date()


def daily_seeds(count: int, first: date | None = None) -> Iterator[str]:
    first = first or datetime.now(UTC).date()
    count = min(count, (date.max - first).days + 1)
    return ((first + timedelta(days)).isoformat() for days in range(count))
