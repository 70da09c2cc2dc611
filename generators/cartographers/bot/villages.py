"""How the bot judges the four village edicts."""

from ....rules.cartographers.boards import NO_CLUSTER, Bits, Board, Cluster
from .view import Features, Hints, Measures, View, blocks

_WILDHOLD = 6


def _by_wildholds(board: Board, view: View) -> Bits:
    rims: Bits = 0
    for town in board.clusters(view.village):
        if town.size >= _WILDHOLD:
            rims |= town.rim
    return rims


def wildholds(board: Board, view: View) -> Measures:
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
    return {
        "points": 8 * count,
        "towns of 1": growing[1],
        "towns of 2 or 3": growing[2] + growing[3],
        "towns of 4": growing[4],
        "towns of 5": growing[5],
        "any town started": min(started, 1),
        "ways to grow": ways,
        "room to grow": depth,
        "room to grow, up to 6": min(depth, 6),
        "clear spaces": clear.bit_count(),
        "clear blocks, up to 8": min(blocks(board, clear).bit_count(), 8),
    }


def wildholds_hints(board: Board, view: View) -> Hints:
    done = _by_wildholds(board, view)
    growing = board.beside(view.village) & view.empty & ~done
    return {
        "anywhere": view.empty,
        "by a finished town": done,
        "by a growing town": growing,
        "near a growing town": board.beside(growing),
        "open on 4 sides": view.open4,
    }


def _great_city(board: Board, view: View) -> Cluster:
    best = NO_CLUSTER
    for town in board.clusters(view.village):
        if town.size > best.size and not town.rim & board.mountains:
            best = town
    return best


def great_city(board: Board, view: View) -> Measures:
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
    return {
        "points": city.size,
        "any city": min(city.size, 1),
        "any door": min(doors.bit_count(), 1),
        "doors, up to 4": min(doors.bit_count(), 4),
        "room within 2": near.bit_count(),
        "room within 2, up to 6": min(near.bit_count(), 6),
        "room within 3": far.bit_count(),
        "room within 3, up to 6": min(far.bit_count(), 6),
        "room within 3, up to 14": min(far.bit_count(), 14),
        "villages next door": next_door,
        "villages nearby": nearby,
        "largest town elsewhere": elsewhere,
    }


def great_city_hints(board: Board, view: View) -> Hints:
    doors = _great_city(board, view).rim & view.empty
    by_village = board.beside(view.village)
    return {
        "anywhere": view.empty,
        "by the city": doors,
        "near the city": board.beside(doors),
        "by a village": by_village,
        "by a mountain": board.mountain_sides,
        "open on 4 sides": view.open4,
    }


def _kinds_beside(board: Board, view: View, rim: Bits) -> int:
    return (
        bool(rim & view.forest)
        + bool(rim & view.farm)
        + bool(rim & view.water)
        + bool(rim & view.monster)
        + bool(rim & board.mountains)
    )


def greengold_plains(board: Board, view: View) -> Measures:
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
    return {
        "points": 3 * count,
        "towns by no terrain": waiting[0],
        "towns by 1 terrain": waiting[1],
        "towns by 2 terrains": waiting[2],
        "ways to add one": ways,
        "sites near 3 terrains": three.bit_count(),
        "any site near 3 terrains": min(three.bit_count(), 1),
        "sites near 3 terrains, up to 4": min(three.bit_count(), 4),
        "sites near 2 terrains": two.bit_count(),
        "sites near 2 terrains, up to 8": min(two.bit_count(), 8),
        "clear spaces": (clear & view.roomy).bit_count(),
    }


def greengold_plains_hints(board: Board, view: View) -> Hints:
    waiting: Bits = 0
    for town in board.clusters(view.village):
        if _kinds_beside(board, view, town.rim) < 3:
            waiting |= town.rim
    return {
        "anywhere": view.empty,
        "by a village": board.beside(view.village),
        "by a waiting town": waiting,
        "by forest": board.beside(view.forest),
        "by farm": board.beside(view.farm),
        "by water": board.beside(view.water),
        "by a monster or mountain": board.beside(view.monster | board.mountains),
    }


def _two_largest(board: Board, view: View) -> tuple[Cluster, Cluster]:
    first, second = NO_CLUSTER, NO_CLUSTER
    for town in board.clusters(view.village):
        if town.size > first.size:
            first, second = town, first
        elif town.size > second.size:
            second = town
    return first, second


def shieldgate(board: Board, view: View) -> Measures:
    first, second = _two_largest(board, view)
    first_clear, second_clear = view.roomy & ~second.rim, view.roomy & ~first.rim
    first_doors, second_doors = first.rim & first_clear, second.rim & second_clear
    first_room = ((first_doors | board.beside(first_doors)) & first_clear).bit_count()
    second_room = ((second_doors | board.beside(second_doors)) & second_clear).bit_count()
    first_gain = 4 if first_room >= 3 else 0
    second_gain = 4 if second_room >= 3 or second.size == 0 else 0
    return {
        "points": 2 * second.size,
        "size of the first": first.size,
        "any second": min(second.size, 1),
        "second size if it gains 4": min(first.size, second.size + second_gain),
        "second size if both gain 4": min(first.size + first_gain, second.size + second_gain),
        "second size if they gain 4 and 8": min(
            first.size + first_gain, second.size + 2 * second_gain
        ),
        "second size if both gain 8": min(
            first.size + 2 * first_gain, second.size + 2 * second_gain
        ),
        "room for the first, up to 5": min(first_room, 5),
        "room for the first, up to 12": min(first_room, 12),
        "room for the second, up to 5": min(second_room, 5),
        "room for the second, up to 12": min(second_room, 12),
        "room for both": min(first_room, second_room),
        "room to catch up": min(second_room, 2 * (first.size - second.size)),
    }


def shieldgate_hints(board: Board, view: View) -> Hints:
    first, second = _two_largest(board, view)
    near = board.beside((first.rim | second.rim) & view.empty)
    behind = second.rim if first.size > second.size + 1 else first.rim ^ second.rim
    return {
        "anywhere": view.empty,
        "by the first": first.rim,
        "by the second": second.rim,
        "by both": first.rim & second.rim,
        "by the one to grow": behind,
        "near either": near,
        "open on 4 sides": view.open4,
    }


VILLAGE_EDICTS = {
    "Wildholds": Features(wildholds, wildholds_hints),
    "Great City": Features(great_city, great_city_hints),
    "Greengold Plains": Features(greengold_plains, greengold_plains_hints),
    "Shieldgate": Features(shieldgate, shieldgate_hints),
}
