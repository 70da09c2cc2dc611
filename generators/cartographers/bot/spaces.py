"""How the bot judges the four edicts of filled and empty space."""

from ....rules.cartographers.boards import Bits, Board, squares
from .view import CRAMPED_WORK, Features, Hints, Measures, View

_HOPELESS = 13
_SQUARES_A_SIDE = 5


def borderlands(board: Board, view: View) -> Measures:
    """A line's work is its empty spaces, and one more for each separate run of them."""
    empty, cramped = view.empty, view.cramped
    lines = [0] * (_HOPELESS + 1)
    stuck = 0
    for masks, step in ((board.rows, 1), (board.columns, board.stride)):
        starts = empty & ~(empty << step)
        for line in masks:
            work = (empty & line).bit_count()
            if work < 10:
                if line & cramped:
                    stuck += work < 3
                else:
                    lines[min(work + (starts & line).bit_count(), _HOPELESS)] += 1
    nearly = lines[2] + lines[3] + lines[4] + lines[5]
    return {
        "points": 6 * lines[0],
        "lines with work 2": lines[2],
        "lines with work 3": lines[3],
        "lines with work 4": lines[4],
        "lines with work 5": lines[5],
        "lines with work 6": lines[6],
        "lines with work 7": lines[7],
        "lines with work 8": lines[8],
        "lines with work 9": lines[9],
        "lines with work 10": lines[10],
        "lines with work 11 or 12": lines[11] + lines[12],
        "nearly full but stuck": stuck,
        "any nearly full": min(nearly, 1),
        "nearly full, up to 3": min(nearly, 3),
        "cramped lines": (board.rows_of(cramped) & board.left).bit_count()
        + (board.columns_of(cramped) & board.top).bit_count(),
    }


def _nearly_full(lines: list[Bits], empty: Bits, most: int) -> Bits:
    found: Bits = 0
    for line in lines:
        if (line & empty).bit_count() <= most:
            found |= line
    return found


def borderlands_hints(board: Board, view: View) -> Hints:
    empty = view.roomy
    rows, columns = ~board.rows_of(view.cramped), ~board.columns_of(view.cramped)
    return {
        "room": empty,
        "line lacks 1": _nearly_full(board.rows, empty, 1) & rows
        | _nearly_full(board.columns, empty, 1) & columns,
        "row lacks 3": _nearly_full(board.rows, empty, 3) & rows,
        "column lacks 3": _nearly_full(board.columns, empty, 3) & columns,
        "row lacks 5": _nearly_full(board.rows, empty, 5) & rows,
        "column lacks 5": _nearly_full(board.columns, empty, 5) & columns,
        "row lacks 8": _nearly_full(board.rows, empty, 8) & rows,
        "column lacks 8": _nearly_full(board.columns, empty, 8) & columns,
        "open on 4 sides": view.open4,
    }


def broken_road(board: Board, view: View) -> Measures:
    roads = [0] * (_HOPELESS + 1)
    stuck = 0
    for road in board.diagonals:
        work = (road & view.empty).bit_count()
        if road & view.cramped:
            stuck += work == 1
        else:
            roads[min(work, _HOPELESS)] += 1
    return {
        "points": 3 * roads[0],
        "roads that lack 1": roads[1],
        "roads that lack 2": roads[2],
        "roads that lack 3": roads[3],
        "roads that lack 4": roads[4],
        "roads that lack 5": roads[5],
        "roads that lack 6": roads[6],
        "roads that lack 7": roads[7],
        "roads that lack 8": roads[8],
        "roads that lack 9 to 11": roads[9] + roads[10] + roads[11],
        "nearly full but stuck": stuck,
        "nearly full, up to 2": min(roads[1] + roads[2], 2),
    }


def broken_road_hints(board: Board, view: View) -> Hints:
    return {
        "anywhere": view.empty,
        "road lacks 1": _nearly_full(board.diagonals, view.empty, 1),
        "road lacks 2": _nearly_full(board.diagonals, view.empty, 2),
        "road lacks 4": _nearly_full(board.diagonals, view.empty, 4),
        "road lacks 6": _nearly_full(board.diagonals, view.empty, 6),
        "on a road": _nearly_full(board.diagonals, view.empty, _HOPELESS),
    }


def _largest_square(board: Board, empty: Bits) -> int:
    corners, side = board.whole ^ empty, 0
    while corners:
        corners &= corners >> 1
        corners &= corners >> board.stride
        side += 1
    return side


def _pick_squares(board: Board, now: View) -> None:
    """The least side that is worth a try, and the most nearly full squares of each from there."""

    def work(square: Bits) -> int:
        return (square & now.empty).bit_count() + CRAMPED_WORK * (square & now.cramped).bit_count()

    side = _largest_square(board, now.empty)
    sides = range(max(side + 1, 4), min(*board.extent, max(side + 3, 8)) + 1)
    now.outlook.smallest_square = sides.start
    now.outlook.squares = [
        sorted(squares(board.extent, one), key=work)[:_SQUARES_A_SIDE] for one in sides
    ]


def lost_barony(board: Board, view: View) -> Measures:
    """Each measure trades a larger square against the spaces that it lacks, at its own rate."""
    empty, cramped = view.empty, view.cramped
    side = _largest_square(board, empty)
    soon, later, some_day, at_best = 4 * side, 8 * side, 13 * side, 20 * side
    within_3, within_6, within_12 = side, side, side
    size = view.outlook.smallest_square
    for likely in view.outlook.squares:
        if size > side:
            work = 999
            for square in likely:
                lacking = (square & empty).bit_count()
                if square & cramped:
                    lacking += CRAMPED_WORK * (square & cramped).bit_count()
                if lacking < work:
                    work = lacking
            if work <= 12:
                within_12 = size
                within_6 = size if work <= 6 else within_6
                within_3 = size if work <= 3 else within_3
            soon = max(soon, 4 * size - work)
            later = max(later, 8 * size - work)
            some_day = max(some_day, 13 * size - work)
            at_best = max(at_best, 20 * size - work)
        size += 1
    return {
        "points": 3 * side,
        "best at 4 spaces a side": soon,
        "best at 8 spaces a side": later,
        "best at 13 spaces a side": some_day,
        "best at 20 spaces a side": at_best,
        "side within 3 spaces": within_3,
        "side within 6 spaces": within_6,
        "side within 12 spaces": within_12,
    }


def lost_barony_hints(board: Board, view: View) -> Hints:
    best: list[Bits] = [0] * 4
    for rank in range(min(4, len(view.outlook.squares))):
        best[rank] = view.outlook.squares[rank][0]
    return {
        "anywhere": view.empty,
        "next square": best[0],
        "second next square": best[1],
        "third next square": best[2],
        "fourth next square": best[3],
        "open on 4 sides": view.open4,
    }


def cauldrons(board: Board, view: View) -> Measures:
    empty = view.empty
    holes = empty & ~view.open1
    ends = view.roomy & ~view.open2
    bends = view.roomy & view.open2 & ~view.open3
    return {
        "points": holes.bit_count(),
        "other cramped spaces": (view.cramped ^ holes).bit_count(),
        "dead ends": ends.bit_count(),
        "dead ends, up to 3": min(ends.bit_count(), 3),
        "dead ends off open ground": (ends & board.beside(empty & view.open3)).bit_count(),
        "corridors": bends.bit_count(),
        "joined corridors": (bends & board.beside(bends)).bit_count(),
        "open ground": (view.roomy & view.open4).bit_count(),
        "room": view.roomy.bit_count(),
        "room on the edge": (view.roomy & board.ring).bit_count(),
    }


def cauldrons_hints(board: Board, view: View) -> Hints:
    ends = view.empty & view.open1 & ~view.open2
    bends = view.empty & view.open2 & ~view.open3
    return {
        "open on 1 side": view.open1,
        "open on 2 sides": view.open2,
        "open on 3 sides": view.open3,
        "open on 4 sides": view.open4,
        "by a dead end": board.beside(ends),
        "by a corridor": board.beside(bends),
    }


SPACE_EDICTS = {
    "Borderlands": Features(borderlands, borderlands_hints),
    "The Broken Road": Features(broken_road, broken_road_hints),
    "Lost Barony": Features(lost_barony, lost_barony_hints, _pick_squares),
    "The Cauldrons": Features(cauldrons, cauldrons_hints),
}
