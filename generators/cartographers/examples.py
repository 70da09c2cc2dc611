"""A small map on which a card scores, found by search, to be printed as its example."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...rules.cartographers.boards import Bits, Board
from ...rules.cartographers.drawn_map import SYMBOLS, DrawnMap
from ...rules.cartographers.packs import matching
from ...rules.cartographers.packs.matching import Layers
from ...rules.cartographers.packs.rule import CONTENTS, LINES, TERRAINS, Rule
from ...rules.cartographers.world import Extent, Map
from .. import Dice

_Cell = tuple[str, str]
"""What is printed on a space, and what is drawn on it."""
_BLANK: _Cell = (".", "")
_PRINTED = {"mountain": "M", "wasteland": "W", "ruins": "R", "empty": "."}
_FILLERS = ("village", "farm", "forest", "water")
_TRIES = {Extent(5, 4): 500, Extent(7, 5): 700, Extent(11, 7): 1200, Extent(11, 11): 2500}
_TRIES_FOR_ANOTHER = 250
_NO_GROUP = 40
"""What it counts against a map to have no group at all."""


class _Sketch:
    def __init__(self, extent: Extent) -> None:
        self.board = Board(["." * extent.columns] * extent.rows)
        self.cells = dict.fromkeys(self.board.singly(self.board.whole), _BLANK)
        self.layers = dict.fromkeys(CONTENTS, 0) | {"empty": self.board.whole}

    def put(self, space: Bits, cell: _Cell) -> _Cell:
        """Gives what was there."""
        before, self.cells[space] = self.cells[space], cell
        for name in (*_contents(before), *_contents(cell)):
            self.layers[name] ^= space
        return before

    def land(self) -> DrawnMap:
        def grid(marks: str) -> tuple[str, ...]:
            width = self.board.width
            return tuple(marks[start : start + width] for start in range(0, len(marks), width))

        cells = self.cells.values()
        start = Map(grid("".join(printed for printed, _ in cells)))
        return DrawnMap(start, grid("".join(SYMBOLS.get(drawn, ".") for _, drawn in cells)))


@lru_cache
def _contents(cell: _Cell) -> list[str]:
    printed, drawn = cell
    names = [name for name, mark in _PRINTED.items() if mark == printed != "."]
    return [*names, *([drawn] if drawn else []), "filled" if drawn or printed in "MW" else "empty"]


@lru_cache(maxsize=256)
def example_of(rules: tuple[Rule, ...]) -> DrawnMap | None:
    """Each of the rules scores on it. None if the search finds no such map up to 11 × 11."""
    palette = _palette(rules)
    for extent, tries in _TRIES.items():
        sketch, dice = _Sketch(extent), Dice("example", extent.columns, extent.rows)
        if not _search(sketch, rules, palette, dice, tries, 1):
            continue
        _clear_the_rest(sketch, rules, 1)
        # A second group shows that the rule repeats, or which of two is chosen.
        first = dict(sketch.cells)
        if len(rules) == 1 and _search(sketch, rules, palette, dice, _TRIES_FOR_ANOTHER, 2):
            _clear_the_rest(sketch, rules, 2)
        else:
            for space, cell in first.items():
                sketch.put(space, cell)
        _add_a_miss(sketch, rules, palette, dice)
        return sketch.land()
    return None


def _palette(rules: Sequence[Rule]) -> list[_Cell]:
    """What the rules speak of, with what they are made of first."""
    names: list[str] = []
    for rule in rules:
        counts = [(name, amount.same_as) for name, amount in rule.having + rule.touching]
        names += [*rule.of, *rule.of, *(name for pair in counts for name in pair)]
        names += [*rule.surrounded_by, rule.via, rule.linked_to, rule.per_touching]
    if TERRAINS in names:
        names += [*_FILLERS, "monster", "mountain", "hero"]
    is_kept_from_empty = any("empty" in dict(rule.having + rule.touching) for rule in rules)
    if "filled" in names or "empty" in names or is_kept_from_empty:
        names += _FILLERS
    cells = [(".", name) for name in names if name in SYMBOLS]
    cells += [("R", name) for _, name in cells if "ruins" in names]
    return [*cells, *((_PRINTED[name], "") for name in names if name in _PRINTED), _BLANK]


def _nearest(rule: Rule, board: Board, layers: Layers, wanted: int) -> Iterator[tuple[int, Bits]]:
    """The groups that are closest to scoring, each with how far off it is."""

    def off(group: Bits) -> int:
        is_worthless = not matching.times(rule, board, layers, group)
        return matching.shortfall(rule, board, layers, group) + is_worthless

    groups = sorted((off(one), -one.bit_count(), one) for one in matching.candidates(rule, board, layers))
    wanted = max(wanted, 2) if rule.only == "second-largest" else wanted
    yield from ((missing, group) for missing, _, group in groups[:wanted])
    yield from [(_NO_GROUP + (rule.size.least if rule.size else 0), 0)] * (wanted - len(groups))


def _distance(sketch: _Sketch, rules: Sequence[Rule], wanted: int) -> tuple[int, Bits]:
    """How far the map is from an example, and the spaces of the groups that do not score yet."""
    total, spaces = 0, 0
    for rule in rules:
        for missing, group in _nearest(rule, sketch.board, sketch.layers, wanted):
            total += missing
            spaces |= (group or sketch.board.whole) if missing else 0
    return total, spaces


def _search(
    sketch: _Sketch, rules: Sequence[Rule], palette: list[_Cell], dice: Dice, tries: int, wanted: int
) -> bool:
    """Changes a space in or near a promising group, and takes it back if that is worse."""
    board = sketch.board
    distance, promising = _distance(sketch, rules, wanted)
    for _ in range(tries):
        if not distance:
            break
        near = promising
        for _step in range(dice.pick((0, 1, 1, 2, 4))):
            near |= board.beside(near) & board.whole
        space = dice.pick(board.singly(near))
        before = sketch.put(space, dice.pick(palette))
        after = _distance(sketch, rules, wanted)
        if after[0] <= distance:
            distance, promising = after
        else:
            sketch.put(space, before)
    return not distance


def _clear_the_rest(sketch: _Sketch, rules: Sequence[Rule], wanted: int) -> None:
    """Rubs out what plays no part. A group that scores by its size keeps enough to show that."""
    is_sized = any(rule.per or rule.per_touching or rule.only for rule in rules)
    least = _times(sketch, rules) if is_sized else 0
    for space, (printed, drawn) in [*sketch.cells.items()] * 2:
        for plainer in dict.fromkeys((_BLANK, (".", drawn), (printed, ""))):
            if sketch.cells[space] in (_BLANK, plainer):
                break
            before = sketch.put(space, plainer)
            if not _distance(sketch, rules, wanted)[0] and _times(sketch, rules) >= least:
                break
            sketch.put(space, before)


def _times(sketch: _Sketch, rules: Sequence[Rule]) -> int:
    found = (matching.counting(rule, sketch.board, sketch.layers) for rule in rules)
    return sum(often for groups in found for _, often in groups)


def _add_a_miss(sketch: _Sketch, rules: Sequence[Rule], palette: list[_Cell], dice: Dice) -> None:
    """One more space of the card's own terrain, where it earns nothing."""
    if rules[0].each in LINES and rules[0].of:
        return

    def scoring() -> list[list[tuple[Bits, int]]]:
        return [matching.counting(rule, sketch.board, sketch.layers) for rule in rules]

    wanted = scoring()
    taken = sum(space for space, cell in sketch.cells.items() if cell != _BLANK)
    taken |= sketch.board.beside(taken)
    for group, _ in (one for groups in wanted for one in groups):
        taken |= group
    for space in dice.shuffled(sketch.board.singly(sketch.board.whole & ~taken)):
        sketch.put(space, palette[0])
        if scoring() == wanted:
            return
        sketch.put(space, _BLANK)
