"""A designer's own pictures, and the credit for them."""

from ...render import WHITE, Box, Group, Node, Picture, as_name, rect, sans
from ...render.typesetting import SMALLEST_TYPE, Align
from ..job import Job
from ..style import QUIET, Style

CREDIT_HEIGHT = 2.6


def cropped_picture(box: Box, name: str, job: Job, focus: str = "") -> Picture | None:
    """It fills the box. None if there is no name, or in a draft whose picture is unusable."""
    data = job.assets.picture(name, box.size, focus) if name else None
    return Picture(box, data) if data else None


def whole_picture(box: Box, name: str, job: Job) -> Picture | None:
    """An emblem or a diagram: uncropped, centred in the box, and as transparent as its file."""
    found = job.assets.whole_picture(name, box.size) if name else None
    return Picture(Box.around(box.center, *found[1]), found[0]) if found else None


def artist_credit(box: Box, artist: str, style: Style, align: Align = "left") -> Node | None:
    """One line of small print. Give it `CREDIT_HEIGHT`."""
    if not artist:
        return None
    return style.fit(_credit(artist, style), box, sans(SMALLEST_TYPE, QUIET), align, max_lines=1)


def credit_on_picture(window: Box, artist: str, style: Style) -> Node | None:
    """The credit on a white tab in the picture's lower right corner, where it costs no room."""
    if not artist:
        return None
    width = min(window.width, style.width(_credit(artist, style), sans(SMALLEST_TYPE)) + 1.7)
    tab = Box(window.right - width, window.bottom - CREDIT_HEIGHT, width, CREDIT_HEIGHT)
    return Group(rect(tab, fill=WHITE), artist_credit(tab.inset(0.8, 0), artist, style, "right"))


def _credit(artist: str, style: Style) -> str:
    return style.tr("Art: {artist}", artist=as_name(artist))
