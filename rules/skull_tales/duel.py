"""Pillage and Plunder, the mode in which the players' parties fight each other."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..findings import Finding, Location, error
from ..phrases import msg, phrase, phrase_n
from ..repeats import repeats
from ..wording import fold, listed, quoted

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
PARTY_SIZE = 3
PAR_COST = 90
MOST_DESTINY = 3
ENEMY_POINTS, PIRATE_POINTS = 1, 3
COMPANIONS = {"Anne": "Ember", "Jolly": "Roger"}
"""Who joins a party free with whom, and so is never dealt."""


class Scenario(NamedTuple):
    name: str
    rounds: int
    tiles: tuple[str, ...]
    reinforcements: str
    """The enemies that are added with three or four players."""
    prize_points: int
    destiny: int = 0


SCENARIOS = {
    1: Scenario(
        msg("Raid the Governor"), 8, ("v1", "v2", "v3", "v4"),
        msg("1 Bounty Hunter per red X"), 10,
    ),
    2: Scenario(
        "Blackbeard's Legacy", 7,
        ("i2", "i4", "i5", "i11", "i12", "i13", "i14", "i16", "s3", "c1", "c6"),
        msg("1 Darkclaw per red X, 1 Longshade on the green X"), 5,
    ),
    3: Scenario(
        msg("Settling the Score"), 7, ("v2", "i7", "s2", "s3", "s4", "t1", "t2"),
        msg("1 Bounty Hunter per red X"), 1, destiny=2,
    ),
}  # fmt: skip


class Pirate(NamedTuple):
    name: str
    cost: int | None = None
    initiative: int | None = None


class Duel(NamedTuple):
    number: int
    players: int
    costs: tuple[int, ...] = ()
    tie_break: tuple[int, ...] = ()
    """The players, from 1, in the order that settles equal costs."""
    hands: tuple[tuple[Pirate, ...], ...] = ()

    @property
    def scenario(self) -> Scenario:
        return SCENARIOS[self.number]

    @property
    def extra_enemies(self) -> str:
        return self.scenario.reinforcements if self.players >= 3 else ""

    @property
    def stronger_enemies(self) -> bool:
        """Whether enemies use their values for 4 or 5 characters."""
        return self.players == MOST_PLAYERS

    def destiny(self) -> list[int]:
        return [destiny_points(cost) + self.scenario.destiny for cost in self.costs]

    def order(self) -> list[int]:
        """The players, cheapest party first: it deploys first."""
        rank = {player: place for place, player in enumerate(self.tie_break)}
        seats = range(1, len(self.costs) + 1)
        return sorted(seats, key=lambda seat: (self.costs[seat - 1], rank.get(seat, seat)))


def destiny_points(cost: int) -> int:
    return max(0, min(MOST_DESTINY, (PAR_COST - cost) // 2))


def is_companion(pirate: Pirate) -> bool:
    return fold(pirate.name).strip('"') in map(fold, COMPANIONS.values())


def repeated_names(named: Iterable[tuple[str, Location]]) -> Iterator[Finding]:
    entries = list(named)
    for index in sorted(repeats(fold(name) for name, _ in entries)):
        name, at = entries[index]
        yield error(
            "duplicate-name",
            phrase("{name} is listed twice", name=quoted(name)),
            at,
            phrase("Remove one."),
        )


def check_pirates(pirates: Sequence[Pirate]) -> Iterator[Finding]:
    return repeated_names((p.name, ("pirates", n, "name")) for n, p in enumerate(pirates))


def check_duel(duel: Duel) -> Iterator[Finding]:
    for key, given in (("party_costs", duel.costs), ("hands", duel.hands)):
        if given and len(given) != duel.players:
            has = phrase_n("{n} entry", "{n} entries", len(given))
            message = phrase(
                '"{key}" has {entries} for {players} players',
                key=key,
                entries=has,
                players=duel.players,
            )
            yield error("party-count", message, (key,), phrase("Give one for each player."))
    if duel.tie_break and sorted(duel.tie_break) != list(range(1, duel.players + 1)):
        message = phrase(
            '"tie_break" must name each of players 1 to {players} once', players=duel.players
        )
        yield error("party-count", message, ("tie_break",))
    sizes = [len(hand) for hand in duel.hands]
    if len(set(sizes)) > 1 or min(sizes, default=PARTY_SIZE) < PARTY_SIZE:
        hint = phrase("All hands are the same size, and hold at least {least}.", least=PARTY_SIZE)
        yield error(
            "draft-hands",
            phrase("the hands hold {sizes} pirates", sizes=listed(sizes)),
            ("hands",),
            hint,
        )
    dealt = [(p, ("hands", h, n)) for h, hand in enumerate(duel.hands) for n, p in enumerate(hand)]
    for pirate, at in dealt:
        if is_companion(pirate):
            hint = phrase("Ember comes free with Anne, and Roger with Jolly.")
            yield error("draft-hands", phrase("{name} is never dealt", name=pirate.name), at, hint)
    yield from repeated_names((pirate.name, at) for pirate, at in dealt)
