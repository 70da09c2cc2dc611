"""How the bot judges the four edicts of farm and water."""

from ...rules.cartographers.boards import Bits, Board
from .bot_view import Concern, View, bend_count, blocks, pair_count


def canal_lake(board: Board, view: View) -> tuple[int, ...]:
    by_farm, by_water = board.beside(view.farm), board.beside(view.water)
    dry_farm, lone_water = view.farm & ~by_water, view.water & ~by_farm
    by_room = board.beside(view.roomy)
    for_water, for_farm = by_farm & view.roomy, by_water & view.roomy
    waiting_farm, waiting_water = (
        (dry_farm & by_room).bit_count(),
        (lone_water & by_room).bit_count(),
    )
    return (
        (view.farm & by_water | view.water & by_farm).bit_count(),
        waiting_farm,
        waiting_water,
        min(waiting_farm, 3),
        min(waiting_water, 3),
        ((dry_farm | lone_water) & view.open2).bit_count(),
        for_water.bit_count(),
        for_farm.bit_count(),
        min(for_water.bit_count(), 5),
        min(for_farm.bit_count(), 5),
        (for_water & for_farm).bit_count(),
        pair_count(board, for_water) + pair_count(board, for_farm),
        (board.beside(dry_farm | lone_water) & view.roomy & view.open2).bit_count(),
    )


def canal_lake_hints(board: Board, view: View) -> tuple[Bits, ...]:
    by_farm, by_water = board.beside(view.farm), board.beside(view.water)
    by_dry_farm = board.beside(view.farm & ~by_water)
    by_lone_water = board.beside(view.water & ~by_farm)
    return (view.empty, by_farm, by_water, by_dry_farm, by_lone_water, view.open4)


def mages_valley(board: Board, view: View) -> tuple[int, ...]:
    sides = board.mountain_sides
    free = sides & view.roomy
    count, bends = free.bit_count(), bend_count(board, free, view.empty)
    return (
        2 * (view.water & sides).bit_count() + (view.farm & sides).bit_count(),
        count,
        min(count, 4),
        min(count, 9),
        bends,
        min(bends, 2),
        min(bends, 6),
        (free & view.open2).bit_count(),
        (free & view.open3).bit_count(),
        (sides & view.cramped).bit_count(),
    )


def mages_valley_hints(board: Board, view: View) -> tuple[Bits, ...]:
    free = board.mountain_sides & view.empty
    return (view.empty, free, board.beside(free))


def golden_granary(board: Board, view: View) -> tuple[int, ...]:
    ruins, sides = board.ruins & view.roomy, board.ruins_sides & view.roomy
    count, bends = sides.bit_count(), bend_count(board, sides, view.empty)
    return (
        (view.water & board.ruins_sides).bit_count() + 3 * (view.farm & board.ruins).bit_count(),
        ruins.bit_count(),
        min(ruins.bit_count(), 1),
        min(ruins.bit_count(), 3),
        (ruins & view.open2).bit_count(),
        (ruins & view.open3).bit_count(),
        (board.ruins & view.cramped).bit_count(),
        count,
        min(count, 8),
        bends,
        min(bends, 4),
        (sides & view.open2).bit_count(),
    )


def golden_granary_hints(board: Board, view: View) -> tuple[Bits, ...]:
    return (view.empty, board.ruins, board.ruins_sides, board.beside(board.ruins & view.empty))


def shoreside_expanse(board: Board, view: View) -> tuple[int, ...]:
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
    return (
        3 * count,
        clear.bit_count(),
        min(clear.bit_count(), 12),
        min(clear.bit_count(), 28),
        pairs,
        min(pairs, 4),
        min(pairs, 16),
        threes,
        min(threes, 2),
        min(threes, 8),
        block_count,
        min(block_count, 3),
    )


def shoreside_expanse_hints(board: Board, view: View) -> tuple[Bits, ...]:
    shore = board.beside(view.farm | view.water)
    spoilt = board.ring | shore
    clear = view.empty & ~spoilt
    return (view.empty, board.ring, shore, board.beside(spoilt & board.whole), board.beside(clear))


FARM_EDICTS = {
    "Canal Lake": Concern(canal_lake, canal_lake_hints),
    "Mages Valley": Concern(mages_valley, mages_valley_hints),
    "The Golden Granary": Concern(golden_granary, golden_granary_hints),
    "Shoreside Expanse": Concern(shoreside_expanse, shoreside_expanse_hints),
}
