"""What matters in every game: coins, monsters, and keeping room to draw."""

from ....rules.cartographers.boards import Board
from ....rules.cartographers.world import COINS
from .view import Features, Hints, Measures, View


def coins_and_monsters(board: Board, view: View) -> Measures:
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
    return {
        "points": min(COINS, view.coins + (mountains ^ unpaid).bit_count()) - menace,
        "mountains open on 1 side or more": unpaid.bit_count(),
        "mountains open on 2 sides or more": (unpaid & view.open2).bit_count(),
        "mountains open on 3 sides or more": (unpaid & view.open3).bit_count(),
        "mountains open on 4 sides": (unpaid & view.open4).bit_count(),
        "mountains by a cramped space": (unpaid & board.beside(view.cramped)).bit_count(),
        "menaced spaces": menace,
        "menaced spaces, up to 3": min(menace, 3),
        "cramped menaced spaces": (menaced & view.cramped).bit_count(),
        "open menaced spaces": (menaced & view.open2).bit_count(),
        "joined menaced spaces": (menaced & board.beside(menaced)).bit_count(),
        "exposed to ambushes": exposed,
        "exposed, times the threat": exposed * view.outlook.threat,
    }


def coins_and_monsters_hints(board: Board, view: View) -> Hints:
    unpaid = board.mountains & view.open1
    return {
        "by a mountain": board.mountain_sides,
        "last side of a mountain": board.beside(unpaid & ~view.open2),
        "last two sides of a mountain": board.beside(unpaid & ~view.open3),
        "by a monster": board.beside(view.monster),
    }


def room(board: Board, view: View) -> Measures:
    empty, stride = view.empty, board.stride
    across, down = empty & empty >> 1, empty & empty >> stride
    block = across & across >> stride
    wide, tall = block & block >> 1, block & block >> stride
    lines = (across & across >> 2).bit_count() + (down & down >> 2 * stride).bit_count()
    big = (wide & wide >> stride).bit_count()
    ruins = board.ruins & view.roomy
    ruins_count, open_ruins = ruins.bit_count(), (ruins & view.open3).bit_count()
    return {
        "points": 0,
        "empty spaces": empty.bit_count(),
        "open on 1 side or more": (empty & view.open1).bit_count(),
        "open on 2 sides or more": (empty & view.open2).bit_count(),
        "open on 3 sides or more": (empty & view.open3).bit_count(),
        "open on 4 sides": (empty & view.open4).bit_count(),
        "cramped spaces": view.cramped.bit_count(),
        "empty edge": (empty & board.ring).bit_count(),
        "2 by 2 blocks": block.bit_count(),
        "2 by 3 blocks, up to 6": min((wide | tall).bit_count(), 6),
        "lines of 4": lines,
        "lines of 4, up to 3": min(lines, 3),
        "3 by 3 blocks, up to 2": min(big, 2),
        "free ruins": ruins_count,
        "any free ruins": min(ruins_count, 1),
        "ruins open on 3": open_ruins,
        "any ruins open on 3": min(open_ruins, 1),
        "ruins open on 2": (ruins & view.open2).bit_count(),
    }


def room_hints(board: Board, view: View) -> Hints:
    return {
        "anywhere": view.empty,
        "open on 2 sides": view.open2,
        "open on 3 sides": view.open3,
        "open on 4 sides": view.open4,
        "cramped": view.cramped,
        "edge": board.ring,
        "on ruins": board.ruins,
        "by a dead end": board.beside(view.empty & ~view.open2),
    }


COINS_AND_MONSTERS = Features(coins_and_monsters, coins_and_monsters_hints)
ROOM = Features(room, room_hints)
