"""New seats for a club night's later rounds. Few people move, so most printed sheets still hold."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import permutations

from ...rules import fold
from ...rules.cartographers.event import Event, Reseating, Table

Meetings = Counter[tuple[str, str]]


def reseated(
    event: Event, from_round: int, coming: Sequence[str], leaving: Collection[str], table_size: int
) -> Event:
    """Whoever leaves stays among the players for the rounds that they played."""
    rounds, new_sheets = list(event.rounds), dict[int, tuple[str, ...]]()
    for index, one in list(enumerate(rounds))[from_round - 1 :]:
        met = Meetings(
            pair
            for other in (*rounds[:index], *rounds[index + 1 :])
            for table in other.tables
            for pair in permutations(map(fold, table), 2)
        )
        tables = _mended(one.tables, coming, set(map(fold, leaving)), table_size, met)
        rounds[index] = one._replace(tables=tables)
        before, after = one.seats(), rounds[index].seats()
        moved = (name for table in tables for name in table)
        new_sheets[index + 1] = tuple(n for n in moved if before.get(fold(n)) != after[fold(n)])
    seated = [one.seats() for one in rounds]
    everyone = {fold(name): name for name in (*event.players, *coming)}
    missed = {
        name: tuple(number for number, seats in enumerate(seated, 1) if key not in seats)
        for key, name in everyone.items()
    }
    missed = {name: numbers for name, numbers in missed.items() if len(numbers) < len(rounds)}
    return event._replace(
        players=tuple(missed),
        rounds=tuple(rounds),
        absent={name: numbers for name, numbers in missed.items() if numbers},
        reseating=Reseating(from_round, tuple(coming), tuple(leaving), new_sheets),
    )


def _mended(
    before: Sequence[Table], coming: Sequence[str], leaving: set[str], size: int, met: Meetings
) -> tuple[Table, ...]:
    """Tables differ in size by one at most, and nobody sits alone."""
    tables = [[name for name in table if fold(name) not in leaving] for table in before]
    seated = {fold(name) for table in tables for name in table}
    standing = [name for name in coming if fold(name) not in seated]
    people = len(seated) + len(standing)
    count = max(1, min(max(len(tables), -(-people // size)), people // 2))
    standing += [name for table in tables[count:] for name in table]
    tables = tables[:count] + [list[str]() for _ in range(count - len(tables))]

    def meetings(name: str, table: list[str]) -> int:
        return sum(met[fold(name), fold(other)] for other in table)

    for name in standing:
        min(tables, key=lambda table, name=name: (len(table), meetings(name, table))).append(name)
    while max(map(len, tables)) > len(smallest := min(tables, key=len)) + 1:
        most = max(map(len, tables))
        # Someone who needs a new sheet anyway moves first.
        *_, name, table = min(
            (name not in standing, meetings(name, smallest) - meetings(name, table), name, table)
            for table in tables
            if len(table) == most
            for name in table
        )
        table.remove(name)
        smallest.append(name)
    return tuple(map(tuple, tables))
