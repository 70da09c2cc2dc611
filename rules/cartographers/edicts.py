"""The 16 scoring cards: what each is worth on a map, and which spaces earn it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .drawn_map import DrawnMap, Spaces, beside, clusters
from .world import Space


class Scored(NamedTuple):
    points: int
    groups: Sequence[Spaces] = ()
    """The spaces that earn the points, in the groups that the card counts them in."""

    @property
    def spaces(self) -> list[Space]:
        return sorted({space for group in self.groups for space in group})


def _a_space(*worths: tuple[int, Spaces]) -> Scored:
    singles = [frozenset([space]) for _, spaces in worths for space in sorted(spaces)]
    return Scored(sum(points * len(spaces) for points, spaces in worths), singles)


def _a_group(points: int, groups: Sequence[Spaces]) -> Scored:
    return Scored(points * len(groups), groups)


def _by_size(points: int, groups: Sequence[Spaces]) -> Scored:
    return Scored(points * sum(map(len, groups)), groups)


def _block(rows: range, columns: range) -> Spaces:
    return frozenset(Space(row, column) for row in rows for column in columns)


def sentinel_wood(land: DrawnMap) -> Scored:
    return _a_space((1, frozenset(filter(land.extent.on_edge, land.forests))))


def greenbough(land: DrawnMap) -> Scored:
    rows, columns = ({space[axis] for space in land.forests} for axis in (0, 1))
    return Scored(len(rows) + len(columns), clusters(land.forests))


def treetower(land: DrawnMap) -> Scored:
    return _a_space((1, land.enclosed(land.forests)))


def stoneside_forest(land: DrawnMap) -> Scored:
    links = [wood for wood in clusters(land.forests) if len(beside(wood) & land.mountains) > 1]
    joined = land.mountains & beside(space for wood in links for space in wood)
    return _a_space((3, joined))


def canal_lake(land: DrawnMap) -> Scored:
    return _a_space((1, land.waters & beside(land.farms)), (1, land.farms & beside(land.waters)))


def mages_valley(land: DrawnMap) -> Scored:
    foothills = beside(land.mountains)
    return _a_space((2, land.waters & foothills), (1, land.farms & foothills))


def golden_granary(land: DrawnMap) -> Scored:
    return _a_space((1, land.waters & beside(land.ruins)), (3, land.farms & land.ruins))


def shoreside_expanse(land: DrawnMap) -> Scored:
    inland = [
        cluster
        for own, other in ((land.farms, land.waters), (land.waters, land.farms))
        for cluster in clusters(own)
        if not any(map(land.extent.on_edge, cluster)) and not beside(cluster) & other
    ]
    return _a_group(3, inland)


def wildholds(land: DrawnMap) -> Scored:
    return _a_group(8, [town for town in clusters(land.villages) if len(town) >= 6])


def great_city(land: DrawnMap) -> Scored:
    clear = [town for town in clusters(land.villages) if not beside(town) & land.mountains]
    return _by_size(1, clear[:1])


def greengold_plains(land: DrawnMap) -> Scored:
    others = (land.forests, land.farms, land.waters, land.monsters, land.mountains)

    def terrains_beside(town: Spaces) -> int:
        around = beside(town)
        return sum(bool(around & terrain) for terrain in others)

    return _a_group(3, [town for town in clusters(land.villages) if terrains_beside(town) >= 3])


def shieldgate(land: DrawnMap) -> Scored:
    return _by_size(2, clusters(land.villages)[1:2])


def borderlands(land: DrawnMap) -> Scored:
    columns, rows = map(range, land.extent)
    lines = [_block(rows[n : n + 1], columns) for n in rows]
    lines += [_block(rows, columns[n : n + 1]) for n in columns]
    return _a_group(6, list(filter(land.is_filled, lines)))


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


def broken_road(land: DrawnMap) -> Scored:
    columns, rows = land.extent
    roads = [
        frozenset(Space(rows - length + step, step) for step in range(length))
        for length in range(1, min(columns, rows) + 1)
    ]
    return _a_group(3, list(filter(land.is_filled, roads)))


def cauldrons(land: DrawnMap) -> Scored:
    return _a_space((1, land.enclosed(land.empty)))


EDICTS: dict[str, Callable[[DrawnMap], Scored]] = {
    "Sentinel Wood": sentinel_wood,
    "Greenbough": greenbough,
    "Treetower": treetower,
    "Stoneside Forest": stoneside_forest,
    "Canal Lake": canal_lake,
    "Mages Valley": mages_valley,
    "The Golden Granary": golden_granary,
    "Shoreside Expanse": shoreside_expanse,
    "Wildholds": wildholds,
    "Great City": great_city,
    "Greengold Plains": greengold_plains,
    "Shieldgate": shieldgate,
    "Borderlands": borderlands,
    "Lost Barony": lost_barony,
    "The Broken Road": broken_road,
    "The Cauldrons": cauldrons,
}


def monster_penalty(land: DrawnMap) -> Scored:
    """What is lost, as a positive number."""
    return _a_space((1, land.empty & beside(land.monsters)))


def mountain_coins(land: DrawnMap) -> Scored:
    return _a_space((1, land.enclosed(land.mountains)))
