"""Holds a rule against a map: its groups, how far each is from counting, and the points."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..boards import Bits, Board, placements
from ..drawn_map import DrawnMap
from ..edicts import Scored
from .rule import EDGE, JOINED, LINES, TERRAIN_TYPES, TERRAINS, Amount, Counts, Rule

Layers = Mapping[str, Bits]
"""The spaces of each of `CONTENTS`."""


def _union(parts: Iterable[Bits]) -> Bits:
    whole = 0
    for part in parts:
        whole |= part
    return whole


def layers_of(board: Board, drawn: Layers) -> Layers:
    """`drawn` has what players drew, by name. What it leaves out is nowhere."""
    empty = board.free & ~_union(drawn.values())
    return {
        **dict.fromkeys((*TERRAIN_TYPES, "destroyed"), 0),
        **drawn,
        "mountain": board.mountains,
        "ruins": board.ruins,
        "wasteland": board.whole & ~(board.free | board.mountains),
        "empty": empty,
        "filled": board.whole ^ empty,
    }


def any_of(layers: Layers, names: Sequence[str]) -> Bits:
    return _union(layers[name] for name in names)


def rim_of(board: Board, group: Bits) -> Bits:
    return board.beside(group) & board.whole & ~group


def candidates(rule: Rule, board: Board, layers: Layers) -> list[Bits]:
    """The groups that `each` names. A line is listed whatever it is made of."""
    if rule.each in LINES:
        return _lines(rule, board)
    if rule.each in JOINED:
        return [group for name in rule.of for group in _joined(rule.each, board, layers[name])]
    made_of = any_of(layers, rule.of) if rule.of else board.whole
    return board.singly(made_of) if rule.each == "space" else list(_squares(board, made_of))


def _lines(rule: Rule, board: Board) -> list[Bits]:
    if rule.each == "diagonal":
        return board.diagonals
    axes = {"row": [board.rows], "column": [board.columns]}
    return [
        line
        for lines in axes.get(rule.each, [board.rows, board.columns])
        for number, line in enumerate(lines, 1)
        if not rule.among or number in rule.among
    ]


def _joined(each: str, board: Board, spaces: Bits) -> list[Bits]:
    lines = {"horizontal-run": board.rows, "vertical-run": board.columns}.get(each, [board.whole])
    return [cluster.spaces for line in lines for cluster in board.clusters(spaces & line)]


def _squares(board: Board, spaces: Bits) -> Iterator[Bits]:
    """Of every size, overlapping ones too."""
    corners, square, stride = spaces, 1, board.stride
    while corners:
        yield from (square << index for index in board.indices(corners))
        # A square is one larger where four of the present size overlap.
        corners &= corners >> 1 & corners >> stride & corners >> stride + 1
        square |= square << 1 | square << stride | square << stride + 1


def shortfall(rule: Rule, board: Board, layers: Layers, group: Bits) -> int:
    """About how many spaces would have to change for the group to count. 0 if it counts."""
    rim = rim_of(board, group)
    missing = _off_by(rule.size, group.bit_count()) if rule.size else 0
    if rule.of:
        missing += (group & ~any_of(layers, rule.of)).bit_count()
    if rule.surrounded_by:
        missing += (rim & ~any_of(layers, rule.surrounded_by)).bit_count()
    missing += _counts_off_by(rule.having, board, layers, group, group)
    missing += _counts_off_by(rule.touching, board, layers, group, rim)
    if rule.shape:
        places = placements(board.extent, rule.shape)
        missing += min(((at.spaces & ~group).bit_count() for at in places), default=len(rule.shape))
    if rule.via and rule.linked_to:
        goal = layers[rule.linked_to] & ~group
        links = [link for link in board.clusters(layers[rule.via]) if link.spaces & rim]
        missing += 0 if any(link.rim & goal for link in links) else 1 if links else 2
    return missing


def _counts_off_by(counts: Counts, board: Board, layers: Layers, group: Bits, where: Bits) -> int:
    def count(name: str) -> int:
        if name == EDGE:
            return (group & board.ring).bit_count()
        if name == TERRAINS:
            return sum(1 for terrain in TERRAIN_TYPES if layers[terrain] & where)
        return (layers[name] & where).bit_count()

    return sum(
        abs(count(name) - count(amount.same_as)) if amount.same_as else _off_by(amount, count(name))
        for name, amount in counts
    )


def _off_by(amount: Amount, count: int) -> int:
    return max(0, amount.least - count, 0 if amount.most is None else count - amount.most)


def times(rule: Rule, board: Board, layers: Layers, group: Bits) -> int:
    """How often a group that counts earns the rule's points."""
    if rule.per_touching:
        return (rim_of(board, group) & layers[rule.per_touching]).bit_count()
    if not rule.per:
        return 1
    if rule.per == "space":
        return group.bit_count()
    rows = 0 if rule.per == "column" else (board.rows_of(group) & board.left).bit_count()
    columns = 0 if rule.per == "row" else (board.columns_of(group) & board.top).bit_count()
    return rows + columns


def counting(rule: Rule, board: Board, layers: Layers) -> list[tuple[Bits, int]]:
    """The groups that score, each with how often."""
    found = [
        (group, times(rule, board, layers, group))
        for group in candidates(rule, board, layers)
        if not shortfall(rule, board, layers, group)
    ]
    return picked(rule, found)


def picked(rule: Rule, found: list[tuple[Bits, int]]) -> list[tuple[Bits, int]]:
    """Those that `only` lets score. Among equals, the player's best is taken."""
    if rule.only:
        most_first = rule.points > 0 or rule.only == "best"
        found = sorted(found, key=lambda one: one[1], reverse=most_first)
        if rule.only != "best":
            found.sort(key=lambda one: one[0].bit_count(), reverse=rule.only != "smallest")
        found = found[1:2] if rule.only == "second-largest" else found[:1]
    return [(group, often) for group, often in found if often]


def points_of(rules: Sequence[Rule], board: Board, layers: Layers) -> int:
    return sum(rule.points * often for rule in rules for _, often in counting(rule, board, layers))


def score_by_rules(rules: Sequence[Rule], land: DrawnMap) -> Scored:
    board = Board(land.grid)
    drawn = {name: board.bits(spaces) for name, spaces in land.drawn.items()}
    layers = layers_of(board, drawn)
    points, marked = 0, list[Bits]()
    for rule in rules:
        for group, often in counting(rule, board, layers):
            points += rule.points * often
            touched = rim_of(board, group) & layers.get(rule.per_touching, 0)
            marked += board.singly(touched) or [group]
    return Scored(points, [frozenset(board.spaces(group)) for group in marked])
