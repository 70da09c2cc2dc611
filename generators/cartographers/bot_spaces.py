"""How the bot judges the four edicts of filled and empty space."""

from ...rules.cartographers.boards import Bits, Board
from .bot_view import Concern, View

CRAMPED_WORK = 6
"""A space that no shape can reach is as hard to fill as this many more."""
_HOPELESS = 13


def borderlands(board: Board, view: View) -> tuple[int, ...]:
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
    return (
        6 * lines[0],
        lines[2],
        lines[3],
        lines[4],
        lines[5],
        lines[6],
        lines[7],
        lines[8],
        lines[9],
        lines[10],
        lines[11] + lines[12],
        stuck,
        min(nearly, 1),
        min(nearly, 3),
        (board.rows_of(cramped) & board.left).bit_count()
        + (board.columns_of(cramped) & board.top).bit_count(),
    )


def _nearly_full(lines: list[Bits], empty: Bits, most: int) -> Bits:
    found: Bits = 0
    for line in lines:
        if (line & empty).bit_count() <= most:
            found |= line
    return found


def borderlands_hints(board: Board, view: View) -> tuple[Bits, ...]:
    empty = view.roomy
    rows, columns = ~board.rows_of(view.cramped), ~board.columns_of(view.cramped)
    return (
        empty,
        _nearly_full(board.rows, empty, 1) & rows | _nearly_full(board.columns, empty, 1) & columns,
        _nearly_full(board.rows, empty, 3) & rows,
        _nearly_full(board.columns, empty, 3) & columns,
        _nearly_full(board.rows, empty, 5) & rows,
        _nearly_full(board.columns, empty, 5) & columns,
        _nearly_full(board.rows, empty, 8) & rows,
        _nearly_full(board.columns, empty, 8) & columns,
        view.open4,
    )


def broken_road(board: Board, view: View) -> tuple[int, ...]:
    roads = [0] * (_HOPELESS + 1)
    stuck = 0
    for road in board.diagonals:
        work = (road & view.empty).bit_count()
        if road & view.cramped:
            stuck += work == 1
        else:
            roads[min(work, _HOPELESS)] += 1
    return (
        3 * roads[0],
        roads[1],
        roads[2],
        roads[3],
        roads[4],
        roads[5],
        roads[6],
        roads[7],
        roads[8],
        roads[9] + roads[10] + roads[11],
        stuck,
        min(roads[1] + roads[2], 2),
    )


def broken_road_hints(board: Board, view: View) -> tuple[Bits, ...]:
    return (
        view.empty,
        _nearly_full(board.diagonals, view.empty, 1),
        _nearly_full(board.diagonals, view.empty, 2),
        _nearly_full(board.diagonals, view.empty, 4),
        _nearly_full(board.diagonals, view.empty, 6),
        _nearly_full(board.diagonals, view.empty, _HOPELESS),
    )


def largest_square(board: Board, empty: Bits) -> int:
    corners, side = board.whole ^ empty, 0
    while corners:
        corners &= corners >> 1
        corners &= corners >> board.stride
        side += 1
    return side


def lost_barony(board: Board, view: View) -> tuple[int, ...]:
    """Each measure trades a larger square against the spaces that it lacks, at its own rate."""
    empty, cramped = view.empty, view.cramped
    side = largest_square(board, empty)
    soon, later, some_day, at_best = 4 * side, 8 * side, 13 * side, 20 * side
    within_3, within_6, within_12 = side, side, side
    size = view.outlook.smallest_square
    for squares in view.outlook.squares:
        if size > side:
            work = 999
            for square in squares:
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
    return (3 * side, soon, later, some_day, at_best, within_3, within_6, within_12)


def lost_barony_hints(board: Board, view: View) -> tuple[Bits, ...]:
    best: list[Bits] = [0] * 4
    for rank in range(min(4, len(view.outlook.squares))):
        best[rank] = view.outlook.squares[rank][0]
    return (view.empty, best[0], best[1], best[2], best[3], view.open4)


def cauldrons(board: Board, view: View) -> tuple[int, ...]:
    empty = view.empty
    holes = empty & ~view.open1
    ends = view.roomy & ~view.open2
    bends = view.roomy & view.open2 & ~view.open3
    return (
        holes.bit_count(),
        (view.cramped ^ holes).bit_count(),
        ends.bit_count(),
        min(ends.bit_count(), 3),
        (ends & board.beside(empty & view.open3)).bit_count(),
        bends.bit_count(),
        (bends & board.beside(bends)).bit_count(),
        (view.roomy & view.open4).bit_count(),
        view.roomy.bit_count(),
        (view.roomy & board.ring).bit_count(),
    )


def cauldrons_hints(board: Board, view: View) -> tuple[Bits, ...]:
    ends = view.empty & view.open1 & ~view.open2
    bends = view.empty & view.open2 & ~view.open3
    return (view.open1, view.open2, view.open3, view.open4, board.beside(ends), board.beside(bends))


SPACE_EDICTS = {
    "Borderlands": Concern(borderlands, borderlands_hints),
    "The Broken Road": Concern(broken_road, broken_road_hints),
    "Lost Barony": Concern(lost_barony, lost_barony_hints),
    "The Cauldrons": Concern(cauldrons, cauldrons_hints),
}
