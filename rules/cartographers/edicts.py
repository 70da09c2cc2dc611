"""The 16 scoring cards: what each is worth on a map, and which spaces earn it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .. import name_key, phrase
from .drawn_map import DrawnMap, Spaces, beside, clusters
from .packs.rule import Rule
from .spaces import Space


class Scored(NamedTuple):
    points: int
    groups: Sequence[Spaces] = ()
    """The spaces that earn the points, in the groups that the card counts them in."""

    @property
    def spaces(self) -> list[Space]:
        return sorted({space for group in self.groups for space in group})


Scorer = Callable[[DrawnMap], Scored]


class ScoringCard(NamedTuple):
    name: str
    number: int | None
    """The same in every language's edition. A pack's cards have none."""
    stack: str
    stars: int | None
    """What a solo player takes off the total."""
    reminder: str
    """The rule in one line of our own."""
    score: Scorer
    rules: tuple[Rule, ...] = ()
    """What a pack's card is scored by."""


SCORING_CARDS: dict[str, ScoringCard] = {}
"""By name, in the order of their numbers."""


def _card(
    name: str, *, number: int, stack: str, stars: int, reminder: str
) -> Callable[[Scorer], Scorer]:
    def listed(score: Scorer) -> Scorer:
        SCORING_CARDS[name] = ScoringCard(name, number, stack, stars, reminder, score)
        return score

    return listed


def _a_space(*worths: tuple[int, Spaces]) -> Scored:
    singles = [frozenset([space]) for _, spaces in worths for space in sorted(spaces)]
    return Scored(sum(points * len(spaces) for points, spaces in worths), singles)


def _a_group(points: int, groups: Sequence[Spaces]) -> Scored:
    return Scored(points * len(groups), groups)


def _by_size(points: int, groups: Sequence[Spaces]) -> Scored:
    return Scored(points * sum(map(len, groups)), groups)


def _block(rows: range, columns: range) -> Spaces:
    return frozenset(Space(row, column) for row in rows for column in columns)


@_card(
    "Sentinel Wood",
    number=26,
    stack="forest",
    stars=25,
    reminder=phrase("1 per forest on the map’s edge"),
)
def sentinel_wood(land: DrawnMap) -> Scored:
    return _a_space((1, frozenset(filter(land.extent.on_edge, land.forests))))


@_card(
    "Greenbough",
    number=27,
    stack="forest",
    stars=22,
    reminder=phrase("1 per row and per column with a forest"),
)
def greenbough(land: DrawnMap) -> Scored:
    rows, columns = ({space[axis] for space in land.forests} for axis in (0, 1))
    return Scored(len(rows) + len(columns), clusters(land.forests))


@_card(
    "Treetower",
    number=28,
    stack="forest",
    stars=17,
    reminder=phrase("1 per forest with no empty side"),
)
def treetower(land: DrawnMap) -> Scored:
    return _a_space((1, land.enclosed(land.forests)))


@_card(
    "Stoneside Forest",
    number=29,
    stack="forest",
    stars=18,
    reminder=phrase("3 per mountain that a forest links to another"),
)
def stoneside_forest(land: DrawnMap) -> Scored:
    links = [wood for wood in clusters(land.forests) if len(beside(wood) & land.mountains) > 1]
    joined = land.mountains & beside(space for wood in links for space in wood)
    return _a_space((3, joined))


@_card(
    "Canal Lake",
    number=30,
    stack="farm and water",
    stars=24,
    reminder=phrase("1 per water beside a farm, 1 per farm beside water"),
)
def canal_lake(land: DrawnMap) -> Scored:
    return _a_space((1, land.waters & beside(land.farms)), (1, land.farms & beside(land.waters)))


@_card(
    "Mages Valley",
    number=31,
    stack="farm and water",
    stars=22,
    reminder=phrase("Beside a mountain: 2 per water, 1 per farm"),
)
def mages_valley(land: DrawnMap) -> Scored:
    foothills = beside(land.mountains)
    return _a_space((2, land.waters & foothills), (1, land.farms & foothills))


@_card(
    "The Golden Granary",
    number=32,
    stack="farm and water",
    stars=20,
    reminder=phrase("1 per water beside ruins, 3 per farm on ruins"),
)
def golden_granary(land: DrawnMap) -> Scored:
    return _a_space((1, land.waters & beside(land.ruins)), (3, land.farms & land.ruins))


@_card(
    "Shoreside Expanse",
    number=33,
    stack="farm and water",
    stars=27,
    reminder=phrase("3 per farm or water cluster touching no edge nor the other"),
)
def shoreside_expanse(land: DrawnMap) -> Scored:
    inland = [
        cluster
        for own, other in ((land.farms, land.waters), (land.waters, land.farms))
        for cluster in clusters(own)
        if not any(map(land.extent.on_edge, cluster)) and not beside(cluster) & other
    ]
    return _a_group(3, inland)


@_card(
    "Wildholds",
    number=34,
    stack="village",
    stars=16,
    reminder=phrase("8 per village cluster of 6 or more"),
)
def wildholds(land: DrawnMap) -> Scored:
    return _a_group(8, [town for town in clusters(land.villages) if len(town) >= 6])


@_card(
    "Great City",
    number=35,
    stack="village",
    stars=16,
    reminder=phrase("Size of the largest village touching no mountain"),
)
def great_city(land: DrawnMap) -> Scored:
    clear = [town for town in clusters(land.villages) if not beside(town) & land.mountains]
    return _by_size(1, clear[:1])


@_card(
    "Greengold Plains",
    number=36,
    stack="village",
    stars=21,
    reminder=phrase("3 per village cluster beside 3 or more terrains"),
)
def greengold_plains(land: DrawnMap) -> Scored:
    others = (land.forests, land.farms, land.waters, land.monsters, land.heroes, land.mountains)

    def terrains_beside(town: Spaces) -> int:
        around = beside(town)
        return sum(bool(around & terrain) for terrain in others)

    return _a_group(3, [town for town in clusters(land.villages) if terrains_beside(town) >= 3])


@_card(
    "Shieldgate",
    number=37,
    stack="village",
    stars=20,
    reminder=phrase("2 × the size of the second largest village"),
)
def shieldgate(land: DrawnMap) -> Scored:
    return _by_size(2, clusters(land.villages)[1:2])


@_card(
    "Borderlands", number=38, stack="space", stars=24, reminder=phrase("6 per filled row or column")
)
def borderlands(land: DrawnMap) -> Scored:
    columns, rows = map(range, land.extent)
    lines = [_block(rows[n : n + 1], columns) for n in rows]
    lines += [_block(rows, columns[n : n + 1]) for n in columns]
    return _a_group(6, list(filter(land.is_filled, lines)))


@_card(
    "Lost Barony",
    number=39,
    stack="space",
    stars=24,
    reminder=phrase("3 × the side of the largest filled square"),
)
def lost_barony(land: DrawnMap) -> Scored:
    # The side of the largest filled square that has its bottom right corner on each space.
    sides: dict[tuple[int, int], int] = {}
    for row, column in land.extent.spaces():
        if (row, column) not in land.empty:
            before = ((row - 1, column), (row, column - 1), (row - 1, column - 1))
            sides[row, column] = 1 + min(sides.get(space, 0) for space in before)
    if not sides:
        return Scored(0)
    (row, column), side = max(sides.items(), key=lambda corner: corner[1])
    square = _block(range(row - side + 1, row + 1), range(column - side + 1, column + 1))
    return Scored(3 * side, [square])


@_card(
    "The Broken Road",
    number=40,
    stack="space",
    stars=24,
    reminder=phrase("3 per filled diagonal from left edge to bottom edge"),
)
def broken_road(land: DrawnMap) -> Scored:
    columns, rows = land.extent
    roads = [
        frozenset(Space(rows - length + step, step) for step in range(length))
        for length in range(1, min(columns, rows) + 1)
    ]
    return _a_group(3, list(filter(land.is_filled, roads)))


@_card(
    "The Cauldrons",
    number=41,
    stack="space",
    stars=20,
    reminder=phrase("1 per empty space with no empty side"),
)
def cauldrons(land: DrawnMap) -> Scored:
    return _a_space((1, land.enclosed(land.empty)))


def card_key(name: str) -> str:
    return name_key(name).removeprefix("the-")


def scoring_card(name: str) -> ScoringCard | None:
    """By its name in any case, with or without "The", or by its number."""
    wanted = card_key(name)
    for card in SCORING_CARDS.values():
        if wanted in (card_key(card.name), str(card.number)):
            return card
    return None


def monster_penalty(land: DrawnMap) -> Scored:
    """What is lost, as a positive number."""
    return _a_space((1, land.empty & beside(land.monsters)))


def mountain_coins(land: DrawnMap) -> Scored:
    return _a_space((1, land.enclosed(land.mountains)))
