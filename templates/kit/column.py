"""Sets headings, paragraphs and steps as strips, for one width and one type size."""

from collections.abc import Callable, Sequence
from functools import partial

from ...render import (
    POINT,
    Box,
    DoesNotFit,
    Font,
    Group,
    Node,
    Prose,
    Size,
    bold,
    circle,
    sans,
    serif_bold,
)
from ...render.typesetting import SMALLEST_TYPE
from ..style import FINE, QUIET, Style
from .flow import GUTTER, Band, Draw, Strip, height_of, joined, led_by, spaced, stack, together
from .frame import heading
from .shrink import largest_that_fits, type_sizes

USUAL_TYPE = 9
_TWO_COLUMNS_FROM = 125


class Column:
    """One of `count` columns that stand side by side. Spacing grows with the type."""

    def __init__(self, style: Style, width: float, size: float, count: int = 1) -> None:
        self.style, self.width, self.size, self.count = style, width, size, count
        self.scale = size / USUAL_TYPE
        self.small = max(SMALLEST_TYPE, 7.6 * self.scale)
        self.leading = size * POINT * 1.24
        self.font, self.bold = sans(size), bold(size)

    def divided(self, count: int | None = None) -> "Column":
        """Without a count: in two, if there is room."""
        count = count or (2 if self.width >= _TWO_COLUMNS_FROM else 1)
        return Column(self.style, (self.width - GUTTER * (count - 1)) / count, self.size, count)

    def band(self, *parts: Sequence[Strip]) -> Band:
        """The parts flow down these columns, which end level."""
        return Band(joined(parts), self.count)

    def abreast(self, blocks: Sequence[Sequence[Strip]], gap: float = 0) -> list[Strip]:
        """One block to a column, in as many rows as it takes. A row is never cut."""

        def draw(row: Sequence[Sequence[Strip]], box: Box) -> Node:
            return Group(*map(stack, row, box.columns(self.count, GUTTER)))

        rows = (blocks[n : n + self.count] for n in range(0, len(blocks), self.count))
        return [Strip(max(map(height_of, row)), partial(draw, row), gap) for row in rows]

    def section(self, title: str, *parts: Sequence[Strip], aside: str = "") -> list[Strip]:
        """Nothing at all if it has no content."""
        body = joined(parts)
        if not body:
            return []
        draw = partial(heading, text=title, style=self.style, aside=aside)
        head = Strip(max(3.6, 5.4 * self.scale), draw, 4 * self.scale)
        # A table hangs from the heading's own rule.
        return together([head], spaced(0 if body[0].ruled else 1.5 * self.scale, body))

    def paragraph(self, text: Prose, font: Font | None = None, indent: float = 0) -> list[Strip]:
        """Its first two lines stay together, and so do its last two."""
        font = font or self.font
        height, rows = font.size * POINT * 1.26, self.style.wrap(text, self.width - indent, font)
        glued = (0, len(rows) - 2) if len(rows) > 1 else ()
        gap, line = 0.9 * self.scale, self.line
        return [
            Strip(height, partial(line, row, font, indent), 0 if index else gap, index in glued)
            for index, row in enumerate(rows)
        ]

    def line(self, text: Prose, font: Font, indent: float, box: Box) -> Node:
        """Draws one wrapped line. All flowing text, that of tables too, is drawn here."""
        return self.style.label(text, (box.x + indent, box.y + box.height * 0.76), font)

    def remark(self, text: Prose) -> list[Strip]:
        return self.paragraph(text, sans(self.small, QUIET))

    def subheading(self, text: Prose) -> list[Strip]:
        strips = spaced(1.8 * self.scale, self.paragraph(text, serif_bold(self.size)))
        return [strip.glued_on() for strip in strips]

    def picture(self, height: float, draw: Draw, gap: float = 1.6) -> list[Strip]:
        """Anything that draws itself in a box of the column's width."""
        return [Strip(height, draw, gap * self.scale)]

    def facts(self, facts: Sequence[tuple[str, Prose]], least_indent: float = 0) -> list[Strip]:
        """Short labels of our own, with their texts lined up beside them."""
        font = bold(self.small, self.style.shade("paper"))
        widths = [self.style.width(label, font) + 2.2 * self.scale for label, text in facts if text]
        indent = max([least_indent, *widths])
        return joined(
            spaced(
                0.5 * self.scale,
                led_by(partial(self.line, label, font, 0), self.paragraph(text, None, indent)),
            )
            for label, text in facts
        )

    def steps(self, steps: Sequence[Prose]) -> list[Strip]:
        radius = max(1.5, self.leading * 0.47)

        def ring(number: int, box: Box) -> Node:
            center = (box.x + radius, box.y + self.leading * 0.54)
            figure = self.style.centered(str(number), center, bold(self.small))
            return Group(circle(center, radius, FINE, self.style.wash("gold")), figure)

        return joined(
            led_by(partial(ring, number), self.paragraph(step, None, 2 * radius + 1.6))
            for number, step in enumerate(steps, 1)
        )

    def entry(
        self, *texts: tuple[Prose, Font], icon: Draw | None = None, side: float = 0
    ) -> list[Strip]:
        """A few short paragraphs that are never parted, beside an icon that is `side` mm wide."""
        indent = side + 1.6 * self.scale if icon else 0
        words = joined(spaced(0, self.paragraph(text, font, indent)) for text, font in texts)

        def draw(box: Box) -> Node:
            return Group(icon(Box(box.x, box.y, side, side)) if icon else None, stack(words, box))

        return self.picture(max(side, height_of(words)), draw, gap=1.3)

    def beside(self, icon: Draw, size: Size, *texts: tuple[Prose, Font]) -> list[Strip]:
        """Like `entry`, with the picture and the words centred on each other."""
        indent = size.width + 1.4 * self.scale
        words = joined(spaced(0, self.paragraph(text, font, indent)) for text, font in texts)

        def draw(box: Box) -> Node:
            mark = Box(box.x, box.center[1] - size.height / 2, *size)
            return Group(
                icon(mark), stack(words, box.moved(0, (box.height - height_of(words)) / 2))
            )

        return self.picture(max(size.height, height_of(words)), draw, gap=1)


def fit_in(
    box: Box, style: Style, size: float, content: Callable[[Column], list[Strip]], down: float = 0
) -> Group:
    """The content in the largest type up to `size` that fits. `down` is 1 to stand at the foot."""

    def strips(size: float) -> list[Strip]:
        return content(Column(style, box.width, size))

    best = largest_that_fits(type_sizes(size), lambda size: height_of(strips(size)) <= box.height)
    if best is None:
        raise DoesNotFit("the rules would need type under 6 pt")
    chosen = strips(best)
    return stack(chosen, box.moved(0, (box.height - height_of(chosen)) * down))
