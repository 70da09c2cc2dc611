"""What every game's generating functions share."""

from collections.abc import Collection, Iterator
from typing import Any

from ..generators.seeds import clean_seed, daily_seeds, fresh_seed, numbered_seeds
from ..rules import BadOption, did_you_mean, fold, listed, quoted
from ..schemas.origin import with_origin

__all__ = ["one_of", "require_between", "seed_or_fresh", "seeds_for", "with_origin"]

_MOST_DAYS = 36_500
_MOST_RESULTS = 1_000_000_000


def seed_or_fresh(seed: str | int | None) -> str:
    return fresh_seed() if seed is None else clean_seed(str(seed))


def seeds_for(seed: str | None, daily: bool, count: int) -> Iterator[str]:
    if daily and seed is not None:
        raise BadOption("--daily is a seed, so it cannot be used with --seed")
    if daily:
        require_between("--count with --daily", count, 1, _MOST_DAYS)
    require_between("--count", count, 1, _MOST_RESULTS)
    return daily_seeds(count) if daily else numbered_seeds(seed_or_fresh(seed), count)


def require_between(option: str, value: Any, low: float, high: float) -> None:
    """Whole bounds ask for a whole number. None, an option that was not given, passes."""
    allowed = int if isinstance(low, int) and isinstance(high, int) else int | float
    if value is not None and not (isinstance(value, allowed) and low <= value <= high):
        raise BadOption(f"{option} must be from {low:,.10g} to {high:,.10g}, not {value}")


def one_of(option: str, value: str, choices: Collection[str]) -> Any:
    """The choice that the value spells, in any letter case."""
    if fold(value) not in choices:
        suggestion = did_you_mean(value, choices) or "."
        raise BadOption(
            f"{option} cannot be {quoted(value)}{suggestion} Use {listed(choices, 'or')}."
        )
    return fold(value)
