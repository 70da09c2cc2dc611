"""A run of pages: a masthead, then running heads, content that flows, and the footer."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from ...render import FILL, Box, DoesNotFit, Group, Node, Sheet, Size, Stamp, lines, sans
from ..job import Job
from ..style import FAINT, HAIR, Style
from .column import USUAL_TYPE, Column
from .flow import Band, Poured, pour, stack
from .frame import footer, heading, masthead, running_head
from .shrink import largest_that_fits

Content = Callable[[Column], Sequence[Band]]
"""A page from top to bottom. It is given the whole width, once for each type size tried."""
SQUEEZABLE = (0.67, 0.72, 0.76, 0.8, 0.84, 0.88, 0.92, 0.96, 1.0, 1.05, 1.1, 1.15)
READABLE = SQUEEZABLE[5:]
_FULL_WIDTH = 192
_MOST_PAGES_ENLARGED = 3
_LOG_WORTH_HAVING = 24
_DEEPEST_PREFACE = 18


class PageKit(NamedTuple):
    job: Job
    game: str
    title: str
    aside: str = ""
    least_area: Size = Size(50, 60)
    least_type: float = USUAL_TYPE * SQUEEZABLE[0]
    preface: str = ""
    """What every page must say under its head, to make sense alone."""

    def frame(self, area: Box, head: float, gap: float = 3) -> tuple[Box, Group]:
        """For a page that lays itself out: its body, and the footer and a `head` mm masthead."""
        rest, foot = footer(area, self.job)
        top, body = rest.split_rows(head, FILL, gap=gap)
        return body, Group(masthead(top, self.game, self.title, self.job.style, self.aside), foot)

    def sheet(
        self, part: str, content: Content, scales: Sequence[float] = READABLE, log: bool = False
    ) -> Sheet:
        return Sheet(
            part, partial(self.pages, content=content, scales=scales, log=log), title=self.title
        )

    def pages(
        self, area: Box, content: Content, scales: Sequence[float] = READABLE, log: bool = False
    ) -> list[Node]:
        """In the largest type that needs no more pages than the smallest of the scales does.

        With `log`, what is left of the last page is ruled for writing on.
        """
        if area.width < self.least_area.width or area.height < self.least_area.height:
            raise DoesNotFit("the page would be too small for its charts")
        style, (body, foot) = self.job.style, footer(area, self.job)
        tall = 13 if area.width <= 150 else 17 if area.width <= 220 else 22
        head, first = body.split_rows(tall, FILL, gap=3)
        running, later = body.split_rows(5.5, FILL, gap=3)
        first, opening = self._prefaced(first)
        later, reminder = self._prefaced(later)
        poured = self._poured(content, scales, first, later)
        heads = [Group(masthead(head, self.game, self.title, style, self.aside), opening)]
        for number in range(2, len(poured.pages) + 1):
            top = running_head(running, self.title, self.aside, number, style)
            heads.append(Group(top, reminder))
        pages = [[stack(*column) for column in page] for page in poured.pages]
        if log and poured.left.height >= _LOG_WORTH_HAVING:
            pages[-1].append(_log(poured.left, style))
        stamp = Stamp(foot)
        return [Group(top, *page, stamp) for top, page in zip(heads, pages, strict=True)]

    def _prefaced(self, body: Box) -> tuple[Box, Node | None]:
        if not self.preface:
            return body, None
        style, font = self.job.style, sans(USUAL_TYPE)
        depth = min(_DEEPEST_PREFACE, style.height(self.preface, body.width, font))
        top, rest = body.split_rows(depth, FILL, gap=4)
        return rest, style.fit(self.preface, top, font, valign="top")

    def _poured(self, content: Content, scales: Sequence[float], first: Box, later: Box) -> Poured:
        @cache
        def poured(size: float) -> Poured:
            return pour(content(Column(self.job.style, first.width, size)), first, later)

        def fits(size: float) -> bool:
            try:
                return len(poured(size).pages) <= fewest
            except DoesNotFit:
                return False

        usual = USUAL_TYPE * max(0.85, first.width / _FULL_WIDTH)
        sizes = [max(self.least_type, usual * scale) for scale in scales]
        fewest = len(poured(sizes[0]).pages)
        best = largest_that_fits(sizes, fits) if fewest <= _MOST_PAGES_ENLARGED else None
        return poured(best or sizes[0])


def _log(box: Box, style: Style) -> Group:
    _, head, ruled = box.split_rows(4, 5.4, FILL)
    heights = (ruled.y + 7 * n for n in range(1, int(ruled.height / 7) + 1))
    rules = lines((((box.x, y), (box.right, y)) for y in heights), HAIR._replace(color=FAINT))
    return Group(heading(head, style.tr("Log"), style), rules)
