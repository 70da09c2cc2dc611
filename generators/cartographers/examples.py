"""A small map on which a card scores, found by search, to be printed as its example."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from ...rules.cartographers.boards import Bits, Board
from ...rules.cartographers.drawn_map import SYMBOLS, DrawnMap
from ...rules.cartographers.packs import matching
from ...rules.cartographers.packs.matching import Layers
from ...rules.cartographers.packs.rule import CONTENTS, JOINED, NONE, TERRAINS, Amount, Rule
from ...rules.cartographers.spaces import Extent
from ...rules.cartographers.world import Map
from .. import Dice

_Cell = tuple[str, str]
"""What is printed on a space, and what is drawn on it."""
_BLANK: _Cell = (".", "")
_PRINTED = {"mountain": "M", "wasteland": "W", "ruins": "R", "empty": "."}
_FILLERS = ("village", "farm", "forest", "water")
_TRIES = {Extent(5, 4): 500, Extent(7, 5): 700, Extent(11, 7): 1200, Extent(11, 11): 2500}
_TRIES_TO_TEACH = {Extent(5, 4): 150, Extent(7, 5): 500}
_Goal = tuple[Rule, int]
"""A rule, and how many groups should meet it."""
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
def can_score(rule: Rule) -> bool:
    """Whether the search finds a map, up to 11 × 11, on which it does."""
    return bool(rule.points and _found([(rule, 1)], _TRIES))


@lru_cache(maxsize=256)
def example_of(rules: tuple[Rule, ...]) -> DrawnMap | None:
    """A map on which each of the rules scores: one that teaches them if it can, or else any."""
    plain = [(rule, 1) for rule in rules if can_score(rule)]
    scoring = [goal for rule, _ in plain for goal in _ways_to_score(rule, is_alone=not rules[1:])]
    misses = [(miss, 1) for rule, _ in plain[:1] if (miss := _near_miss(rule))]
    sketch = (
        (_found(plain + scoring + misses, _TRIES_TO_TEACH) if misses else None)
        or _found(plain + scoring, _TRIES_TO_TEACH)
        or _found(plain, _TRIES)
    )
    if not (plain and sketch):
        return None
    if not misses:
        _add_a_stray(sketch, rules)
    return sketch.land()


def _ways_to_score(rule: Rule, is_alone: bool) -> list[_Goal]:
    """Two groups show that a rule repeats. Where size matters, they differ in it."""
    any_one = rule._replace(only="")
    least, most, _ = rule.size or Amount(2)
    if rule.each == "square" and not rule.size:
        return [(any_one._replace(size=Amount(4, 4)), 1)]
    if rule.each not in JOINED or rule.shape or (most is not None and most < least + 2):
        return [(any_one, 2 if is_alone else 1)]
    sizes = (least, least + 2) if rule.only or rule.per or (is_alone and least < 4) else (least,)
    return [(any_one._replace(size=Amount(size, size)), 1) for size in sizes]


def _near_miss(rule: Rule) -> Rule | None:
    """A group that fails by one thing: it touches what it must not, or is a space too small."""
    forbidden = next((name for name, amount in rule.touching if amount == NONE), None)
    if forbidden:
        touching = tuple((name, Amount() if name == forbidden else n) for name, n in rule.touching)
        size = rule.size or (Amount(2) if rule.each in JOINED else None)
        return rule._replace(touching=touching, size=size, only="")
    if rule.each in JOINED and rule.size and rule.size.least > 1:
        return rule._replace(size=Amount(rule.size.least - 1, rule.size.least - 1), only="")
    return None


def _found(goals: Sequence[_Goal], tries: Mapping[Extent, int]) -> _Sketch | None:
    palette = _palette([rule for rule, _ in goals])
    for extent, most in tries.items():
        sketch = _Sketch(extent)
        if _search(sketch, goals, palette, Dice("example", *extent), most):
            _clear_the_rest(sketch, goals)
            return sketch
    return None


def _palette(rules: Sequence[Rule]) -> list[_Cell]:
    """What the rules speak of, with what they are made of first."""
    names: list[str] = []
    for rule in rules:
        counts = [(name, amount.same_as) for name, amount in rule.having + rule.touching]
        names += [*rule.of, *rule.of, *(name for pair in counts for name in pair)]
        names += [*rule.surrounded_by, rule.via, rule.linked_to, rule.per_touching]
    if TERRAINS in names:
        most = max(dict(rule.having + rule.touching).get(TERRAINS, NONE).least for rule in rules)
        names += [*_FILLERS, "mountain", "monster", "hero"][: max(5, most)]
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

    groups = sorted(
        (off(one), -one.bit_count(), one) for one in matching.candidates(rule, board, layers)
    )
    wanted = max(wanted, 2) if rule.only == "second-largest" else wanted
    yield from ((missing, group) for missing, _, group in groups[:wanted])
    yield from [(_NO_GROUP + (rule.size.least if rule.size else 0), 0)] * (wanted - len(groups))


def _distance(sketch: _Sketch, goals: Sequence[_Goal]) -> tuple[int, Bits]:
    """How far the map is from an example, and the spaces of the groups that do not score yet."""
    total, spaces = 0, 0
    for rule, wanted in goals:
        for missing, group in _nearest(rule, sketch.board, sketch.layers, wanted):
            total += missing
            spaces |= (group or sketch.board.whole) if missing else 0
    return total, spaces


def _search(
    sketch: _Sketch, goals: Sequence[_Goal], palette: list[_Cell], dice: Dice, tries: int
) -> bool:
    """Changes a space in or near a promising group, and takes it back if that is worse."""
    board = sketch.board
    distance, promising = _distance(sketch, goals)
    for _ in range(tries):
        if not distance:
            break
        near = promising
        for _step in range(dice.pick((0, 1, 1, 2, 4))):
            near |= board.beside(near) & board.whole
        space = dice.pick(board.singly(near))
        before = sketch.put(space, dice.pick(palette))
        after = _distance(sketch, goals)
        if after[0] <= distance:
            distance, promising = after
        else:
            sketch.put(space, before)
    return not distance


def _clear_the_rest(sketch: _Sketch, goals: Sequence[_Goal]) -> None:
    """Rubs out what plays no part. One space may free another, so it goes round twice."""
    for space in [*sketch.cells] * 2:
        printed, drawn = sketch.cells[space]
        for plainer in dict.fromkeys((_BLANK, (".", drawn), (printed, ""))):
            if sketch.cells[space] in (_BLANK, plainer):
                break
            before = sketch.put(space, plainer)
            if not _distance(sketch, goals)[0]:
                break
            sketch.put(space, before)


def _add_a_stray(sketch: _Sketch, rules: Sequence[Rule]) -> None:
    """One more space of the card's own terrain, where it earns nothing."""

    def scoring() -> list[list[tuple[Bits, int]]]:
        return [matching.counting(rule, sketch.board, sketch.layers) for rule in rules]

    wanted = scoring()
    taken = sum(space for space, cell in sketch.cells.items() if cell != _BLANK)
    taken |= sketch.board.beside(taken)
    for group, _ in (one for groups in wanted for one in groups):
        taken |= group
    for space in Dice("stray").shuffled(sketch.board.singly(sketch.board.whole & ~taken)):
        sketch.put(space, _palette(rules)[0])
        if scoring() == wanted:
            return
        sketch.put(space, _BLANK)
