"""How the bot judges the four forest edicts."""

from ...rules.cartographers.boards import Bits, Board
from .bot_view import Concern, View, pair_count

_LONGEST_GAP = 6


def sentinel_wood(board: Board, view: View) -> tuple[int, ...]:
    edge = board.ring & view.roomy
    length, pairs = edge.bit_count(), pair_count(board, edge)
    inner = edge & board.beside(edge & view.open3) & view.open3
    return (
        (view.forest & board.ring).bit_count(),
        length,
        min(length, 8),
        min(length, 18),
        pairs,
        min(pairs, 8),
        inner.bit_count(),
        min(inner.bit_count(), 5),
    )


def sentinel_wood_hints(board: Board, view: View) -> tuple[Bits, ...]:
    return (view.empty, board.ring, board.ring & view.open3)


def greenbough(board: Board, view: View) -> tuple[int, ...]:
    rows, columns = board.rows_of(view.forest), board.columns_of(view.forest)
    in_new_row, in_new_column = view.roomy & ~rows, view.roomy & ~columns
    in_both = in_new_row & in_new_column
    open_rows = (board.rows_of(in_new_row) & board.left).bit_count()
    open_columns = (board.columns_of(in_new_column) & board.top).bit_count()
    runs = (in_new_row & in_new_row >> board.stride).bit_count()
    runs += (in_new_column & in_new_column >> 1).bit_count()
    return (
        (rows & board.left).bit_count() + (columns & board.top).bit_count(),
        open_rows + open_columns,
        min(open_rows + open_columns, 5),
        min(open_rows + open_columns, 11),
        min(open_rows, open_columns),
        in_new_row.bit_count() + in_new_column.bit_count(),
        in_both.bit_count(),
        min(in_both.bit_count(), 6),
        min(pair_count(board, in_both), 8),
        runs,
        min(runs, 10),
    )


def greenbough_hints(board: Board, view: View) -> tuple[Bits, ...]:
    rows, columns = board.rows_of(view.forest), board.columns_of(view.forest)
    return (view.empty, rows | columns, rows & columns)


def treetower(board: Board, view: View) -> tuple[int, ...]:
    forest = view.forest
    waiting = forest & view.open1
    gaps = board.beside(waiting) & view.empty
    return (
        (forest ^ waiting).bit_count(),
        waiting.bit_count(),
        (waiting & view.open2).bit_count(),
        (waiting & view.open3).bit_count(),
        (waiting & board.beside(view.cramped)).bit_count(),
        gaps.bit_count(),
        min(gaps.bit_count(), 4),
        (gaps & view.open2).bit_count(),
        pair_count(board, gaps),
        (view.roomy & ~view.open3).bit_count(),
    )


def treetower_hints(board: Board, view: View) -> tuple[Bits, ...]:
    nearly = view.forest & ~view.open2
    return (view.empty, board.beside(view.forest), board.beside(nearly), view.open3, view.open4)


def _gap(board: Board, view: View, peak: Bits) -> int:
    """How many more forests would join this mountain to another, up to the longest gap + 1."""
    goal = board.beside(board.mountains ^ peak)
    woods = board.clusters(view.forest)
    reached, edge = peak, board.beside(peak)
    for gap in range(_LONGEST_GAP + 1):
        if edge & view.forest & ~reached:
            for wood in woods:
                if wood.spaces & edge:
                    reached |= wood.spaces
                    edge |= wood.rim
        if reached & goal & ~peak:
            return gap
        reached |= edge & view.roomy
        edge = board.beside(reached)
    return _LONGEST_GAP + 1


def stoneside_forest(board: Board, view: View) -> tuple[int, ...]:
    joined: Bits = 0
    growing: Bits = 0
    for wood in board.clusters(view.forest):
        peaks = wood.rim & board.mountains
        if peaks & peaks - 1:
            joined |= peaks
        if peaks:
            growing |= wood.rim
    gaps = [0] * (_LONGEST_GAP + 2)
    for peak in board.peaks:
        if not peak & joined:
            gaps[_gap(board, view, peak)] += 1
    alone = board.mountains ^ joined
    return (
        3 * joined.bit_count(),
        gaps[1],
        gaps[2],
        gaps[3],
        gaps[4],
        gaps[5],
        gaps[6],
        min(gaps[1] + gaps[2] + gaps[3], 1),
        min(gaps[1] + gaps[2] + gaps[3] + gaps[4], 1),
        (alone & board.beside(view.forest)).bit_count(),
        (alone & board.beside(view.roomy)).bit_count(),
        (alone & view.open2).bit_count(),
        min((growing & view.roomy).bit_count(), 8),
    )


def stoneside_forest_hints(board: Board, view: View) -> tuple[Bits, ...]:
    growing: Bits = 0
    for wood in board.clusters(view.forest):
        if wood.rim & board.mountains:
            growing |= wood.rim
    bare = board.beside(board.mountains & ~board.beside(view.forest))
    seen: Bits = 0
    between: Bits = 0
    for peak in board.peaks:
        around = peak
        for _step in range(4):
            around |= board.beside(around) & board.whole
        between |= around & seen
        seen |= around
    return (view.empty, growing, bare, board.beside(bare & view.empty), between, board.ring)


FOREST_EDICTS = {
    "Sentinel Wood": Concern(sentinel_wood, sentinel_wood_hints),
    "Greenbough": Concern(greenbough, greenbough_hints),
    "Treetower": Concern(treetower, treetower_hints),
    "Stoneside Forest": Concern(stoneside_forest, stoneside_forest_hints),
}
