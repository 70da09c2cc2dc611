"""The frame of every Skull Tales page: a masthead, running heads, and the footer."""

from collections.abc import Callable, Sequence

from ...render import FILL, Box, DoesNotFit, Group, Node, Stamp, lines, sans, serif_bold
from ..furniture import footer, heading, masthead
from ..job import Job
from ..style import FAINT, HAIR, QUIET, Style
from .compositor import Compositor
from .flow import Band, Poured, column_width, largest_that_fits, pour

_SMALLEST = (85, 110)
_TWO_COLUMNS = 125
_FULL_WIDTH = 192
_NOTES_WORTH_HAVING = 24
SQUEEZABLE = (0.67, 0.72, 0.76, 0.8, 0.84, 0.88, 0.92, 0.96, 1.0, 1.05, 1.1, 1.15)
READABLE = SQUEEZABLE[5:]


def compositors(style: Style, width: float, scale: float) -> tuple[Compositor, Compositor, int]:
    """For the whole width and for one column, and how many columns there are."""
    columns = 2 if width >= _TWO_COLUMNS else 1
    narrow = Compositor(style, column_width(width, columns), scale)
    return Compositor(style, width, scale), narrow, columns


class Leaves:
    def __init__(self, area: Box, job: Job, title: str, aside: str) -> None:
        if area.width < _SMALLEST[0] or area.height < _SMALLEST[1]:
            raise DoesNotFit("the page would be too small for its charts")
        self._job, self._title, self._aside = job, title, aside
        self._zoom = max(0.85, area.width / _FULL_WIDTH)
        body, self._footer = footer(area, job)
        self._head, self._first = body.split_rows(17 if area.width > 150 else 13, FILL, gap=3)
        self._running, self._later = body.split_rows(5.5, FILL, gap=3)

    def poured(
        self, bands: Callable[[float, float], Sequence[Band]], scales: Sequence[float]
    ) -> Poured:
        """`bands` takes a width and a scale."""

        def lay_out(scale: float) -> Poured:
            scale = max(SQUEEZABLE[0], scale * self._zoom)
            return pour(bands(self._first.width, scale), self._first, self._later)

        return largest_that_fits(lay_out, scales)

    def pages(self, poured: Poured, with_notes: bool = False) -> list[Node]:
        style, foot = self._job.style, Stamp(self._footer)
        pages: list[Node] = []
        for number, content in enumerate(poured.pages, 1):
            is_last = number == len(poured.pages)
            pages.append(
                Group(
                    masthead(self._head, "Skull Tales", self._title, style, self._aside)
                    if number == 1
                    else self._running_head(f"{self._aside}, page {number}"),
                    *content,
                    _notes(poured.left, style) if with_notes and is_last else None,
                    foot,
                )
            )
        return pages

    def _running_head(self, remark: str) -> Node:
        style, box = self._job.style, self._running
        font = sans(8 if box.width > 150 else 6, QUIET)
        needed = min(style.width(remark, font) + 0.1, box.width * 0.4)
        name, page = box.inset(0, 0.3).split_columns(FILL, needed, gap=2)
        return Group(
            style.fit(self._title, name, serif_bold(10)),
            style.fit(remark, page, font, "right"),
            lines([(box.at(0, 1), box.at(1, 1))], HAIR),
        )


def _notes(box: Box, style: Style) -> Node | None:
    if box.height < _NOTES_WORTH_HAVING:
        return None
    _, head, ruled = box.split_rows(4, 5.4, FILL)
    heights = (ruled.y + 7 * n for n in range(1, int(ruled.height / 7) + 1))
    rules = lines((((box.x, y), (box.right, y)) for y in heights), HAIR._replace(color=FAINT))
    return Group(heading(head, "Log", style), rules)
