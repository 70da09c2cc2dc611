"""How the bot judges the four edicts of farm and water."""

from ....rules.cartographers.boards import Board
from .view import Features, Hints, Measures, View, bend_count, blocks, pair_count


def canal_lake(board: Board, view: View) -> Measures:
    by_farm, by_water = board.beside(view.farm), board.beside(view.water)
    dry_farm, lone_water = view.farm & ~by_water, view.water & ~by_farm
    by_room = board.beside(view.roomy)
    for_water, for_farm = by_farm & view.roomy, by_water & view.roomy
    waiting_farm, waiting_water = (
        (dry_farm & by_room).bit_count(),
        (lone_water & by_room).bit_count(),
    )
    return {
        "points": (view.farm & by_water | view.water & by_farm).bit_count(),
        "waiting farms": waiting_farm,
        "waiting waters": waiting_water,
        "waiting farms, up to 3": min(waiting_farm, 3),
        "waiting waters, up to 3": min(waiting_water, 3),
        "waiting in the open": ((dry_farm | lone_water) & view.open2).bit_count(),
        "room for water": for_water.bit_count(),
        "room for farms": for_farm.bit_count(),
        "room for water, up to 5": min(for_water.bit_count(), 5),
        "room for farms, up to 5": min(for_farm.bit_count(), 5),
        "room for either": (for_water & for_farm).bit_count(),
        "pairs of room": pair_count(board, for_water) + pair_count(board, for_farm),
        "open room by the waiting": (
            board.beside(dry_farm | lone_water) & view.roomy & view.open2
        ).bit_count(),
    }


def canal_lake_hints(board: Board, view: View) -> Hints:
    by_farm, by_water = board.beside(view.farm), board.beside(view.water)
    by_dry_farm = board.beside(view.farm & ~by_water)
    by_lone_water = board.beside(view.water & ~by_farm)
    return {
        "anywhere": view.empty,
        "by farm": by_farm,
        "by water": by_water,
        "by a dry farm": by_dry_farm,
        "by lone water": by_lone_water,
        "open on 4 sides": view.open4,
    }


def mages_valley(board: Board, view: View) -> Measures:
    sides = board.mountain_sides
    free = sides & view.roomy
    count, bends = free.bit_count(), bend_count(board, free, view.empty)
    return {
        "points": 2 * (view.water & sides).bit_count() + (view.farm & sides).bit_count(),
        "free sides": count,
        "free sides, up to 4": min(count, 4),
        "free sides, up to 9": min(count, 9),
        "bends": bends,
        "bends, up to 2": min(bends, 2),
        "bends, up to 6": min(bends, 6),
        "sides open on 2": (free & view.open2).bit_count(),
        "sides open on 3": (free & view.open3).bit_count(),
        "cramped sides": (sides & view.cramped).bit_count(),
    }


def mages_valley_hints(board: Board, view: View) -> Hints:
    free = board.mountain_sides & view.empty
    return {
        "anywhere": view.empty,
        "by a mountain": free,
        "near a mountain": board.beside(free),
    }


def golden_granary(board: Board, view: View) -> Measures:
    ruins, sides = board.ruins & view.roomy, board.ruins_sides & view.roomy
    count, bends = sides.bit_count(), bend_count(board, sides, view.empty)
    return {
        "points": (view.water & board.ruins_sides).bit_count()
        + 3 * (view.farm & board.ruins).bit_count(),
        "free ruins": ruins.bit_count(),
        "any free ruins": min(ruins.bit_count(), 1),
        "free ruins, up to 3": min(ruins.bit_count(), 3),
        "ruins open on 2": (ruins & view.open2).bit_count(),
        "ruins open on 3": (ruins & view.open3).bit_count(),
        "cramped ruins": (board.ruins & view.cramped).bit_count(),
        "free sides": count,
        "free sides, up to 8": min(count, 8),
        "bends": bends,
        "bends, up to 4": min(bends, 4),
        "sides open on 2": (sides & view.open2).bit_count(),
    }


def golden_granary_hints(board: Board, view: View) -> Hints:
    return {
        "anywhere": view.empty,
        "on ruins": board.ruins,
        "by ruins": board.ruins_sides,
        "by free ruins": board.beside(board.ruins & view.empty),
    }


def shoreside_expanse(board: Board, view: View) -> Measures:
    count = 0
    for farm in board.clusters(view.farm):
        if not (farm.spaces & board.ring or farm.rim & view.water):
            count += 1
    for lake in board.clusters(view.water):
        if not (lake.spaces & board.ring or lake.rim & view.farm):
            count += 1
    clear = view.empty & ~(board.ring | board.beside(view.farm | view.water))
    across, down = clear & clear >> 1, clear & clear >> board.stride
    threes = (across & across >> 1).bit_count() + (down & down >> board.stride).bit_count()
    pairs, block_count = across.bit_count() + down.bit_count(), blocks(board, clear).bit_count()
    return {
        "points": 3 * count,
        "clear spaces": clear.bit_count(),
        "clear spaces, up to 12": min(clear.bit_count(), 12),
        "clear spaces, up to 28": min(clear.bit_count(), 28),
        "clear pairs": pairs,
        "clear pairs, up to 4": min(pairs, 4),
        "clear pairs, up to 16": min(pairs, 16),
        "clear threes": threes,
        "clear threes, up to 2": min(threes, 2),
        "clear threes, up to 8": min(threes, 8),
        "clear blocks": block_count,
        "clear blocks, up to 3": min(block_count, 3),
    }


def shoreside_expanse_hints(board: Board, view: View) -> Hints:
    shore = board.beside(view.farm | view.water)
    spoilt = board.ring | shore
    clear = view.empty & ~spoilt
    return {
        "anywhere": view.empty,
        "edge": board.ring,
        "by farm or water": shore,
        "by a spoilt space": board.beside(spoilt & board.whole),
        "by a clear space": board.beside(clear),
    }


FARM_EDICTS = {
    "Canal Lake": Features(canal_lake, canal_lake_hints),
    "Mages Valley": Features(mages_valley, mages_valley_hints),
    "The Golden Granary": Features(golden_granary, golden_granary_hints),
    "Shoreside Expanse": Features(shoreside_expanse, shoreside_expanse_hints),
}
