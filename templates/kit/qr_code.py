"""A QR code, drawn as one shape."""

from functools import lru_cache
from itertools import groupby

from ...render import Box, Point, polygon
from ...render.geometry import INCH
from ...render.paths import BLACK, Path

_MODULE = 4 / 300 * INCH
"""Four dots of a 300 dpi printer."""
QUIET_ZONE = 4 * _MODULE
"""The blank that a reader needs on each side."""


@lru_cache(maxsize=16)
def _rows(text: str) -> tuple[bytearray, ...]:
    import segno

    return tuple(segno.make_qr(text, error="L").matrix)


def qr_side(text: str) -> float:
    return len(_rows(text)) * _MODULE


def qr_code(corner: Point, text: str) -> Path:
    """`corner` is its top left. As one path it has no seams between its rows."""
    runs: list[Path] = []
    for down, row in enumerate(_rows(text)):
        across = 0
        for is_dark, modules in groupby(row):
            length = len(list(modules))
            if is_dark:
                x, y = corner[0] + across * _MODULE, corner[1] + down * _MODULE
                run = Box(x, y, length * _MODULE, _MODULE)
                runs.append(polygon([run.at(0, 0), run.at(1, 0), run.at(1, 1), run.at(0, 1)]))
            across += length
    return Path(tuple(segment for run in runs for segment in run.segments), fill=BLACK)
