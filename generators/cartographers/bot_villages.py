"""How the bot judges the four village edicts."""

from ...rules.cartographers.boards import Bits, Board, Cluster
from .bot_view import Concern, View, blocks

_WILDHOLD = 6


def _by_wildholds(board: Board, view: View) -> Bits:
    rims: Bits = 0
    for town in board.clusters(view.village):
        if town.size >= _WILDHOLD:
            rims |= town.rim
    return rims


def wildholds(board: Board, view: View) -> tuple[int, ...]:
    clear = view.roomy & ~_by_wildholds(board, view)
    by_clear = board.beside(clear)
    count, ways, depth = 0, 0, 0
    growing = [0] * _WILDHOLD
    for town in board.clusters(view.village):
        if town.size >= _WILDHOLD:
            count += 1
        elif town.rim & clear & by_clear:
            growing[town.size] += 1
            doors = town.rim & clear
            ways += min(doors.bit_count(), 4)
            depth += min(((board.beside(doors) | doors) & clear).bit_count(), 8)
    started = growing[2] + growing[3] + growing[4] + growing[5]
    return (
        8 * count,
        growing[1],
        growing[2] + growing[3],
        growing[4],
        growing[5],
        min(started, 1),
        ways,
        depth,
        min(depth, 6),
        clear.bit_count(),
        min(blocks(board, clear).bit_count(), 8),
    )


def wildholds_hints(board: Board, view: View) -> tuple[Bits, ...]:
    done = _by_wildholds(board, view)
    growing = board.beside(view.village) & view.empty & ~done
    return (view.empty, done, growing, board.beside(growing), view.open4)


def _great_city(board: Board, view: View) -> Cluster:
    best = Cluster(0, 0, 0)
    for town in board.clusters(view.village):
        if town.size > best.size and not town.rim & board.mountains:
            best = town
    return best


def great_city(board: Board, view: View) -> tuple[int, ...]:
    city = _great_city(board, view)
    safe = view.roomy & ~board.mountain_sides
    for town in board.clusters(view.village):
        if town.rim & board.mountains:
            safe &= ~town.rim
    doors = city.rim & safe
    near = (doors | board.beside(doors)) & safe
    far = (near | board.beside(near)) & safe
    next_door, nearby, elsewhere = 0, 0, 0
    for town in board.clusters(view.village):
        if town.spaces != city.spaces and town.rim & safe:
            if town.rim & doors:
                next_door += town.size
            elif town.rim & far:
                nearby += town.size
            else:
                elsewhere = max(elsewhere, town.size)
    return (
        city.size,
        min(city.size, 1),
        min(doors.bit_count(), 1),
        min(doors.bit_count(), 4),
        near.bit_count(),
        min(near.bit_count(), 6),
        far.bit_count(),
        min(far.bit_count(), 6),
        min(far.bit_count(), 14),
        next_door,
        nearby,
        elsewhere,
    )


def great_city_hints(board: Board, view: View) -> tuple[Bits, ...]:
    doors = _great_city(board, view).rim & view.empty
    by_village = board.beside(view.village)
    return (view.empty, doors, board.beside(doors), by_village, board.mountain_sides, view.open4)


def _kinds_beside(board: Board, view: View, rim: Bits) -> int:
    return (
        bool(rim & view.forest)
        + bool(rim & view.farm)
        + bool(rim & view.water)
        + bool(rim & view.monster)
        + bool(rim & board.mountains)
    )


def greengold_plains(board: Board, view: View) -> tuple[int, ...]:
    count, ways = 0, 0
    waiting = [0] * 3
    for town in board.clusters(view.village):
        kinds = _kinds_beside(board, view, town.rim)
        if kinds >= 3:
            count += 1
        elif town.rim & view.roomy:
            waiting[kinds] += 1
            ways += min((town.rim & view.roomy).bit_count(), 4)
    # The sites for a new village, by how many terrains lie within two steps of them.
    clear = view.empty & ~board.beside(view.village)
    one: Bits = 0
    two: Bits = 0
    three: Bits = 0
    for terrain in (view.forest, view.farm, view.water, view.monster, board.mountains):
        sites = board.beside(terrain) & clear
        sites |= board.beside(sites) & clear
        three |= two & sites
        two |= one & sites
        one |= sites
    three &= view.roomy
    two &= view.roomy
    return (
        3 * count,
        waiting[0],
        waiting[1],
        waiting[2],
        ways,
        three.bit_count(),
        min(three.bit_count(), 1),
        min(three.bit_count(), 4),
        two.bit_count(),
        min(two.bit_count(), 8),
        (clear & view.roomy).bit_count(),
    )


def greengold_plains_hints(board: Board, view: View) -> tuple[Bits, ...]:
    waiting: Bits = 0
    for town in board.clusters(view.village):
        if _kinds_beside(board, view, town.rim) < 3:
            waiting |= town.rim
    return (
        view.empty,
        board.beside(view.village),
        waiting,
        board.beside(view.forest),
        board.beside(view.farm),
        board.beside(view.water),
        board.beside(view.monster | board.mountains),
    )


def _two_largest(board: Board, view: View) -> tuple[Cluster, Cluster]:
    first, second = Cluster(0, 0, 0), Cluster(0, 0, 0)
    for town in board.clusters(view.village):
        if town.size > first.size:
            first, second = town, first
        elif town.size > second.size:
            second = town
    return first, second


def shieldgate(board: Board, view: View) -> tuple[int, ...]:
    first, second = _two_largest(board, view)
    first_clear, second_clear = view.roomy & ~second.rim, view.roomy & ~first.rim
    first_doors, second_doors = first.rim & first_clear, second.rim & second_clear
    first_room = ((first_doors | board.beside(first_doors)) & first_clear).bit_count()
    second_room = ((second_doors | board.beside(second_doors)) & second_clear).bit_count()
    first_grows, second_grows = first_room >= 3, second_room >= 3 or second.size == 0
    return (
        2 * second.size,
        first.size,
        min(second.size, 1),
        min(first.size, second.size + 4 * second_grows),
        min(first.size + 4 * first_grows, second.size + 4 * second_grows),
        min(first.size + 4 * first_grows, second.size + 8 * second_grows),
        min(first.size + 8 * first_grows, second.size + 8 * second_grows),
        min(first_room, 5),
        min(first_room, 12),
        min(second_room, 5),
        min(second_room, 12),
        min(first_room, second_room),
        min(second_room, 2 * (first.size - second.size)),
    )


def shieldgate_hints(board: Board, view: View) -> tuple[Bits, ...]:
    first, second = _two_largest(board, view)
    near = board.beside((first.rim | second.rim) & view.empty)
    behind = second.rim if first.size > second.size + 1 else first.rim ^ second.rim
    return (view.empty, first.rim, second.rim, first.rim & second.rim, behind, near, view.open4)


VILLAGE_EDICTS = {
    "Wildholds": Concern(wildholds, wildholds_hints),
    "Great City": Concern(great_city, great_city_hints),
    "Greengold Plains": Concern(greengold_plains, greengold_plains_hints),
    "Shieldgate": Concern(shieldgate, shieldgate_hints),
}
