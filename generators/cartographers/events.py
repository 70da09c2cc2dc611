"""A club night's rounds: edicts that do not repeat, and tables that mix."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count

from ...rules.cartographers.event import Table
from ...rules.cartographers.packs.pack import NO_PACK, Pack
from .. import Dice
from .cards import stacks_of

_SWAPS = 1500
_A_RANDOM_SWAP_IN = 40


def edicts_by_round(seed: str, pack: Pack = NO_PACK) -> Iterator[tuple[str, ...]]:
    """Four rounds put each stack under each letter, and repeat no card of a stack of four."""
    for block in count():
        dice = Dice(seed, "event edicts", block)
        stacks = dice.shuffled([dice.shuffled(stack) for stack in stacks_of(pack)])
        for turn in dice.shuffled(range(len(stacks))):
            cards = [stack[turn % len(stack)] for stack in stacks]
            yield (*cards[turn:], *cards[:turn])


def mixed_tables(
    seed: str, players: Sequence[str], rounds: int, table_size: int
) -> list[tuple[Table, ...]]:
    """Tables differ in size by one at most. Nobody sits alone, so a table of 2 may seat 3."""
    tables = max(1, min(-(-len(players) // table_size), len(players) // 2))
    dice = Dice(seed, "event tables")
    plan = _Seating([dice.shuffled(range(len(players))) for _ in range(rounds)], tables)
    best, least = plan.copied(), plan.cost
    for _ in range(_SWAPS if tables > 1 else 0):
        if least == 0:
            break
        plan.mend(dice)
        if plan.cost < least:
            best, least = plan.copied(), plan.cost
    return [
        tuple(tuple(players[n] for n in seats[table::tables]) for table in range(tables))
        for seats in best
    ]


class _Seating:
    """Each round lists the players by seat, and seats are dealt to the tables in turn."""

    def __init__(self, rounds: list[list[int]], tables: int) -> None:
        self._rounds, self._tables = rounds, tables
        self._met = [[0] * len(rounds[0]) for _ in rounds[0]]
        self.cost = 0
        """A pair's second meeting costs 1, its third 2 more, and so on."""
        for seats in rounds:
            for table in range(tables):
                for first, second in combinations(seats[table::tables], 2):
                    self._meet(first, second, 1)

    def copied(self) -> list[list[int]]:
        return [list(seats) for seats in self._rounds]

    def mend(self, dice: Dice) -> None:
        """Moves someone who meets a player again, to the seat that helps most."""
        seats = dice.pick(self._rounds)
        places = range(len(seats))
        again = [
            n for n in places if any(self._met[seats[n]][p] > 1 for p in self._mates(seats, n))
        ]
        if not again:
            return
        here = dice.pick(again)
        others = [n for n in places if (n - here) % self._tables]
        # Now and then any swap is made, to get out of a dead end.
        if not dice.chance(1, _A_RANDOM_SWAP_IN):
            changes = [self._change(seats, here, n) + self._change(seats, n, here) for n in others]
            least = min(changes)
            others = [n for n, change in zip(others, changes, strict=True) if change == least <= 0]
        if others:
            self._swap(seats, here, dice.pick(others))

    def _mates(self, seats: list[int], place: int) -> list[int]:
        return [p for p in seats[place % self._tables :: self._tables] if p != seats[place]]

    def _change(self, seats: list[int], old: int, new: int) -> int:
        """In the cost, if the player in one seat takes another's."""
        met = self._met[seats[old]]
        left = sum(met[mate] - 1 for mate in self._mates(seats, old))
        return sum(met[mate] for mate in self._mates(seats, new)) - left

    def _swap(self, seats: list[int], first: int, second: int) -> None:
        for step in (-1, 1):
            for place in (first, second):
                for mate in self._mates(seats, place):
                    self._meet(seats[place], mate, step)
            if step < 0:
                seats[first], seats[second] = seats[second], seats[first]

    def _meet(self, first: int, second: int, step: int) -> None:
        before = self._met[first][second]
        self.cost += before if step > 0 else 1 - before
        self._met[first][second] = self._met[second][first] = before + step
