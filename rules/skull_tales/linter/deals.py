"""Every way in which the pile steps can place the tokens that matter, each with its chance."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import count
from math import comb, isqrt
from typing import NamedTuple, TypeVar

from ..adventure import Adventure, Step
from ..tiles import TILES, in_box_order

MOST_CASES = 4000
"""With more cases than this, a spread of deals stands for them all."""
SPREAD = 1000
Tokens = frozenset[str]
Place = str | int
"""A pile's name, a space of the board, or `TABLE`."""
TABLE = ""
_CERTAIN = Fraction(1)
_Key = TypeVar("_Key")
Placing = frozenset[tuple[Place, str]]
Draw = Callable[[Tokens, int], Iterable[tuple[Tokens, Fraction]]]
"""Gives the handfuls of a size that may come out of a pool, each with its chance."""


class Deals(NamedTuple):
    chances: Mapping[Placing, Fraction]
    is_exact: bool


class _Case(NamedTuple):
    """The tokens part of the way through the steps."""

    hand: tuple[Tokens, ...] = ()
    """From the top down. Within each packet, any order is as likely as another."""
    gone: Tokens = frozenset()
    passed_over: Tokens = frozenset()
    placed: Placing = frozenset()

    @property
    def held(self) -> Tokens:
        return frozenset[str]().union(*self.hand)

    def taking(self, *packets: Tokens) -> "_Case":
        return self._replace(hand=self.hand + packets, gone=self.gone.union(*packets))


Branches = Iterator[tuple[_Case, Fraction]]


class _TooManyCases(Exception):
    pass


def possible_deals(adventure: Adventure, watched: Collection[str]) -> Deals:
    """The steps must have passed the checks. The order within a pile is not kept."""
    return _deals(tuple(adventure.steps), frozenset(adventure.named_tokens()), frozenset(watched))


# An editor checks again at each change to the prose, and chapters often share their steps.
@lru_cache(maxsize=4)
def _deals(steps: tuple[Step, ...], named: Tokens, watched: Tokens) -> Deals:
    blanks = frozenset(TILES) - named
    try:
        dealer = _Dealer(blanks, watched, _every_draw(steps, named, watched))
        return Deals(dealer.deal(steps), is_exact=True)
    except _TooManyCases:
        chances = defaultdict[Placing, Fraction](Fraction)
        for number in range(1, SPREAD + 1):
            (placing,) = _Dealer(blanks, watched, _one_draw(number)).deal(steps)
            chances[placing] += Fraction(1, SPREAD)
        return Deals(dict(chances), is_exact=False)


def _every_draw(steps: tuple[Step, ...], named: Tokens, watched: Tokens) -> Draw:
    """Unwatched tokens that the steps treat alike are one sort: only their number counts."""
    sort_of = {
        token: token
        if token in watched
        else (token in named, *(token in step.tokens for step in steps))
        for token in TILES
    }

    def draw(pool: Tokens, size: int) -> Iterator[tuple[Tokens, Fraction]]:
        sorts = defaultdict[object, list[str]](list)
        for token in in_box_order(pool):
            sorts[sort_of[token]].append(token)
        share_of = cache(partial(Fraction, denominator=comb(len(pool), size)))
        for handful, ways in _handfuls(list(sorts.values()), size):
            yield frozenset(handful), share_of(ways)

    return draw


def _handfuls(sorts: list[list[str]], size: int) -> Iterator[tuple[list[str], int]]:
    if not size:
        yield [], 1
        return
    first, *others = sorts
    for number in range(max(0, size - sum(map(len, others))), min(size, len(first)) + 1):
        for rest, ways in _handfuls(others, size - number):
            yield first[:number] + rest, ways * comb(len(first), number)


def _one_draw(number: int) -> Draw:
    """Deal `number` of a Kronecker sequence, which covers the choices evenly without any dice."""
    primes = (n for n in count(2) if all(n % divisor for divisor in range(2, isqrt(n) + 1)))

    def draw(pool: Tokens, size: int) -> Iterator[tuple[Tokens, Fraction]]:
        left = list(in_box_order(pool))
        for _ in range(size):
            fraction = number * isqrt(next(primes) << 64) % (1 << 32)
            left.pop(fraction * len(left) >> 32)
        yield pool.difference(left), _CERTAIN

    return draw


def _add(chances: dict[_Key, Fraction], key: _Key, chance: Fraction) -> None:
    """Arithmetic on fractions is slow, so none is done with 0 or with certainty."""
    chances[key] = chances[key] + chance if key in chances else chance


class _Dealer(NamedTuple):
    blanks: Tokens
    watched: Collection[str]
    draw: Draw

    def deal(self, steps: Iterable[Step]) -> dict[Placing, Fraction]:
        cases = {_Case(): Fraction(1)}
        for step in steps:
            # Dealing a token at a time lets like cases merge before they multiply.
            for part in [step._replace(spaces=(space,)) for space in step.spaces] or [step]:
                cases = self._after(cases, part)
        chances: dict[Placing, Fraction] = {}
        for case, chance in cases.items():
            _add(chances, case.placed, chance)
        return chances

    def _after(self, cases: Mapping[_Case, Fraction], step: Step) -> dict[_Case, Fraction]:
        after: dict[_Case, Fraction] = {}
        for case, chance in cases.items():
            for branch, share in self._follow(case, step):
                _add(after, branch, chance if share is _CERTAIN else chance * share)
                if len(after) > MOST_CASES:
                    raise _TooManyCases
        return after

    def _follow(self, case: _Case, step: Step) -> Branches:
        if step.verb == "pick":
            yield from self._pick(case, step)
        elif step.spaces:
            top, *below = case.hand
            for token, share in self.draw(top, 1):
                hand = tuple(filter(None, (top - token, *below)))
                yield self._put(case, token, step.spaces[0])._replace(hand=hand), share
        else:
            yield self._without_chance(case, step), _CERTAIN

    def _without_chance(self, case: _Case, step: Step) -> _Case:
        if step.verb in ("take", "take-rest"):
            rest = in_box_order(case.passed_over - case.gone)
            tokens = step.tokens if step.verb == "take" else rest
            return case.taking(*(frozenset([token]) for token in tokens))
        if step.verb == "set-aside":
            hand = tuple(filter(None, (packet.difference(step.tokens) for packet in case.hand)))
            return case._replace(hand=hand, gone=case.gone.union(step.tokens))
        if step.verb == "shuffle":
            return case._replace(hand=(case.held,))
        return self._put(case, case.held, step.pile or TABLE)._replace(hand=())

    def _pick(self, case: _Case, step: Step) -> Branches:
        pool = {"any": self.blanks, "rest": case.passed_over}.get(
            step.source, frozenset(step.tokens)
        )
        if step.source == "hand":
            pool, case = case.held, case._replace(hand=(), gone=case.gone - case.held)
        if step.source != "any":
            case = case._replace(passed_over=case.passed_over | pool)
        pool -= case.gone
        for handful, share in self.draw(pool, min(step.number, len(pool))):
            yield case.taking(handful), share

    def _put(self, case: _Case, tokens: Tokens, place: Place) -> _Case:
        placed = ((place, token) for token in tokens if token in self.watched)
        return case._replace(placed=case.placed.union(placed))
