"""What matters in every game: coins, monsters, and keeping room to draw."""

from ...rules.cartographers.boards import Bits, Board
from ...rules.cartographers.world import COINS
from .bot_view import Concern, View


def coins_and_monsters(board: Board, view: View) -> tuple[int, ...]:
    empty, mountains = view.empty, board.mountains
    unpaid = mountains & view.open1
    menaced = board.beside(view.monster) & empty
    exposed = 0
    for places in view.outlook.landings:
        for place in places:
            if place & empty == place:
                exposed += (board.beside(place) & (empty ^ place)).bit_count()
                break
    menace = menaced.bit_count()
    return (
        min(COINS, view.coins + (mountains ^ unpaid).bit_count()) - menace,
        unpaid.bit_count(),
        (unpaid & view.open2).bit_count(),
        (unpaid & view.open3).bit_count(),
        (unpaid & view.open4).bit_count(),
        (unpaid & board.beside(view.cramped)).bit_count(),
        menace,
        min(menace, 3),
        (menaced & view.cramped).bit_count(),
        (menaced & view.open2).bit_count(),
        (menaced & board.beside(menaced)).bit_count(),
        exposed,
        exposed * view.outlook.threat,
    )


def coins_and_monsters_hints(board: Board, view: View) -> tuple[Bits, ...]:
    unpaid = board.mountains & view.open1
    return (
        board.mountain_sides,
        board.beside(unpaid & ~view.open2),
        board.beside(unpaid & ~view.open3),
        board.beside(view.monster),
    )


def room(board: Board, view: View) -> tuple[int, ...]:
    empty, stride = view.empty, board.stride
    across, down = empty & empty >> 1, empty & empty >> stride
    block = across & across >> stride
    wide, tall = block & block >> 1, block & block >> stride
    lines = (across & across >> 2).bit_count() + (down & down >> 2 * stride).bit_count()
    big = (wide & wide >> stride).bit_count()
    ruins = board.ruins & view.roomy
    ruins_count, open_ruins = ruins.bit_count(), (ruins & view.open3).bit_count()
    return (
        0,
        empty.bit_count(),
        (empty & view.open1).bit_count(),
        (empty & view.open2).bit_count(),
        (empty & view.open3).bit_count(),
        (empty & view.open4).bit_count(),
        view.cramped.bit_count(),
        (empty & board.ring).bit_count(),
        block.bit_count(),
        min((wide | tall).bit_count(), 6),
        lines,
        min(lines, 3),
        min(big, 2),
        ruins_count,
        min(ruins_count, 1),
        open_ruins,
        min(open_ruins, 1),
        (ruins & view.open2).bit_count(),
    )


def room_hints(board: Board, view: View) -> tuple[Bits, ...]:
    return (
        view.empty,
        view.open2,
        view.open3,
        view.open4,
        view.cramped,
        board.ring,
        board.ruins,
        board.beside(view.empty & ~view.open2),
    )


COINS_AND_MONSTERS = Concern(coins_and_monsters, coins_and_monsters_hints)
ROOM = Concern(room, room_hints)
