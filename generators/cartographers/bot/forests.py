"""How the bot judges the four forest edicts."""

from ....rules.cartographers.boards import Bits, Board
from .view import Features, Hints, Measures, View, pair_count

_LONGEST_GAP = 6


def sentinel_wood(board: Board, view: View) -> Measures:
    edge = board.ring & view.roomy
    length, pairs = edge.bit_count(), pair_count(board, edge)
    inner = edge & board.beside(edge & view.open3) & view.open3
    return {
        "points": (view.forest & board.ring).bit_count(),
        "free edge": length,
        "free edge, up to 8": min(length, 8),
        "free edge, up to 18": min(length, 18),
        "pairs on the edge": pairs,
        "pairs on the edge, up to 8": min(pairs, 8),
        "open edge": inner.bit_count(),
        "open edge, up to 5": min(inner.bit_count(), 5),
    }


def sentinel_wood_hints(board: Board, view: View) -> Hints:
    return {
        "anywhere": view.empty,
        "edge": board.ring,
        "open edge": board.ring & view.open3,
    }


def greenbough(board: Board, view: View) -> Measures:
    rows, columns = board.rows_of(view.forest), board.columns_of(view.forest)
    in_new_row, in_new_column = view.roomy & ~rows, view.roomy & ~columns
    in_both = in_new_row & in_new_column
    open_rows = (board.rows_of(in_new_row) & board.left).bit_count()
    open_columns = (board.columns_of(in_new_column) & board.top).bit_count()
    runs = (in_new_row & in_new_row >> board.stride).bit_count()
    runs += (in_new_column & in_new_column >> 1).bit_count()
    return {
        "points": (rows & board.left).bit_count() + (columns & board.top).bit_count(),
        "lines to reach": open_rows + open_columns,
        "lines to reach, up to 5": min(open_rows + open_columns, 5),
        "lines to reach, up to 11": min(open_rows + open_columns, 11),
        "fewer of rows and columns to reach": min(open_rows, open_columns),
        "room in new lines": in_new_row.bit_count() + in_new_column.bit_count(),
        "room in two new lines": in_both.bit_count(),
        "room in two new lines, up to 6": min(in_both.bit_count(), 6),
        "pairs in two new lines, up to 8": min(pair_count(board, in_both), 8),
        "pairs across new lines": runs,
        "pairs across new lines, up to 10": min(runs, 10),
    }


def greenbough_hints(board: Board, view: View) -> Hints:
    rows, columns = board.rows_of(view.forest), board.columns_of(view.forest)
    return {
        "anywhere": view.empty,
        "row or column has forest": rows | columns,
        "row and column have forest": rows & columns,
    }


def treetower(board: Board, view: View) -> Measures:
    forest = view.forest
    waiting = forest & view.open1
    gaps = board.beside(waiting) & view.empty
    return {
        "points": (forest ^ waiting).bit_count(),
        "forests open on 1 side or more": waiting.bit_count(),
        "forests open on 2 sides or more": (waiting & view.open2).bit_count(),
        "forests open on 3 sides or more": (waiting & view.open3).bit_count(),
        "forests by a cramped space": (waiting & board.beside(view.cramped)).bit_count(),
        "gaps": gaps.bit_count(),
        "gaps, up to 4": min(gaps.bit_count(), 4),
        "open gaps": (gaps & view.open2).bit_count(),
        "pairs of gaps": pair_count(board, gaps),
        "nooks": (view.roomy & ~view.open3).bit_count(),
    }


def treetower_hints(board: Board, view: View) -> Hints:
    nearly = view.forest & ~view.open2
    return {
        "anywhere": view.empty,
        "by forest": board.beside(view.forest),
        "by nearly enclosed forest": board.beside(nearly),
        "open on 3 sides": view.open3,
        "open on 4 sides": view.open4,
    }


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


def stoneside_forest(board: Board, view: View) -> Measures:
    joined: Bits = 0
    growing: Bits = 0
    for wood in board.clusters(view.forest):
        peaks = wood.rim & board.mountains
        if peaks.bit_count() > 1:
            joined |= peaks
        if peaks:
            growing |= wood.rim
    gaps = [0] * (_LONGEST_GAP + 2)
    for peak in board.peaks:
        if not peak & joined:
            gaps[_gap(board, view, peak)] += 1
    alone = board.mountains ^ joined
    return {
        "points": 3 * joined.bit_count(),
        "gaps of 1": gaps[1],
        "gaps of 2": gaps[2],
        "gaps of 3": gaps[3],
        "gaps of 4": gaps[4],
        "gaps of 5": gaps[5],
        "gaps of 6": gaps[6],
        "any gap within 3": min(gaps[1] + gaps[2] + gaps[3], 1),
        "any gap within 4": min(gaps[1] + gaps[2] + gaps[3] + gaps[4], 1),
        "lone mountains by forest": (alone & board.beside(view.forest)).bit_count(),
        "lone mountains by room": (alone & board.beside(view.roomy)).bit_count(),
        "open lone mountains": (alone & view.open2).bit_count(),
        "room by mountain woods, up to 8": min((growing & view.roomy).bit_count(), 8),
    }


def stoneside_forest_hints(board: Board, view: View) -> Hints:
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
    return {
        "anywhere": view.empty,
        "by a mountain wood": growing,
        "by a bare mountain": bare,
        "near a bare mountain": board.beside(bare & view.empty),
        "between mountains": between,
        "edge": board.ring,
    }


FOREST_EDICTS = {
    "Sentinel Wood": Features(sentinel_wood, sentinel_wood_hints),
    "Greenbough": Features(greenbough, greenbough_hints),
    "Treetower": Features(treetower, treetower_hints),
    "Stoneside Forest": Features(stoneside_forest, stoneside_forest_hints),
}
