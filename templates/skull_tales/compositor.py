"""Sets headings, paragraphs and tables as strips of one width."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from ...render import POINT, Box, Font, Group, Node, bold, circle, line, rect, sans, serif_bold
from ...render.fonts import FaceName
from ...render.typesetting import SMALLEST_TYPE
from ..furniture import heading, tick_box
from ..style import FINE, HAIR, MEDIUM, QUIET, Style
from .flow import Strip, spaced, together

_LINES_A_STRIP = 6


class Entry(NamedTuple):
    """A table's cell. A mark is drawn in a box of its own before the text."""

    text: str = ""
    face: FaceName = "sans"
    quiet: bool = False
    mark: Callable[[Box], Node] | None = None
    mark_width: float = 0


class Compositor:
    def __init__(self, style: Style, width: float, scale: float) -> None:
        self.style = style
        self.width = width
        self.scale = scale
        self.size = max(SMALLEST_TYPE, 9 * scale)
        self.small = max(SMALLEST_TYPE, 7.6 * scale)
        self.leading = self.size * POINT * 1.24

    def section(self, title: str, *parts: Sequence[Strip]) -> list[Strip]:
        """Nothing at all if it has no content."""
        body = [strip for part in parts for strip in part]
        if not body:
            return []
        box = Box(0, 0, self.width, max(3.6, 5.4 * self.scale))
        head = Strip(box.height, heading(box, title, self.style), 4 * self.scale)
        # A table hangs from the heading's own rule.
        return together([head], spaced(0 if body[0].ruled else 1.5 * self.scale, body))

    def paragraph(self, text: str, font: Font | None = None, indent: float = 0) -> list[Strip]:
        font = font or sans(self.size)
        height = font.size * POINT * 1.26
        rows = self.style.wrap(text, self.width - indent, font)
        strips = [
            Strip(
                height,
                self.style.label(row, (indent, height * 0.76), font),
                glued=len(rows) > 1 and index in (0, len(rows) - 2),
            )
            for index, row in enumerate(rows)
        ]
        return spaced(0.9 * self.scale, strips)

    def remark(self, text: str) -> list[Strip]:
        return self.paragraph(text, sans(self.small, QUIET))

    def led_by(self, mark: Node, strips: Sequence[Strip]) -> list[Strip]:
        """The strips, with a mark in the indent of the first."""
        return [first._replace(node=Group(first.node, mark)) for first in strips[:1]] + [
            *strips[1:]
        ]

    def facts(self, facts: Sequence[tuple[str, str]], least_indent: float = 0) -> list[Strip]:
        """Short labels of our own, with their texts lined up beside them."""
        font = bold(self.small, self.style.shade("paper"))
        widths = [self.style.width(label, font) + 2.2 * self.scale for label, text in facts if text]
        indent = max([least_indent, *widths])
        strips: list[Strip] = []
        for label, text in facts:
            mark = self.style.label(label, (0, self.leading * 0.772), font)
            strips += spaced(
                0.5 * self.scale, self.led_by(mark, self.paragraph(text, None, indent))
            )
        return strips

    def steps(self, steps: Sequence[str]) -> list[Strip]:
        radius = max(1.5, self.leading * 0.47)
        center = (radius, self.leading * 0.54)
        strips: list[Strip] = []
        for number, step in enumerate(steps, 1):
            ring = circle(center, radius, FINE, self.style.wash("gold"))
            mark = Group(ring, self.style.centered(str(number), center, bold(self.small)))
            strips += self.led_by(mark, self.paragraph(step, None, 2 * radius + 1.6))
        return strips

    def tickable(self, text: str, face: FaceName = "sans") -> Entry:
        size = self.leading * 0.85

        def mark(box: Box) -> Node:
            return tick_box((box.x + size / 2, box.center[1]), size)

        return Entry(text, face, mark=mark, mark_width=size + 1.7)

    def subheading(self, text: str) -> list[Strip]:
        strips = spaced(1.8 * self.scale, self.paragraph(text, serif_bold(self.size)))
        return [strip._replace(glued=True) for strip in strips]

    def table(
        self,
        headings: Sequence[str],
        rows: Sequence[Sequence[Entry]],
        stretch: Sequence[int],
        least_height: float = 0,
    ) -> list[Strip]:
        """Spare width goes to the columns in `stretch`, which come out equal where they can."""
        if not rows:
            return []
        head = [Entry(text, "bold") for text in headings]
        widths = self._widths([head, *rows], stretch)
        header = self._row(head, widths, 0, is_head=True) if any(headings) else []
        strips = [strip for row in rows for strip in self._row(row, widths, least_height)]
        top = line((0, 0), (self.width, 0), MEDIUM)
        if len(header) == 1:
            strips = [strip._replace(header=header[0]) for strip in strips]
        first, *others = self.led_by(top, header + strips)
        return [first._replace(gap=1.6 * self.scale, ruled=True), *others]

    def _font(self, entry: Entry) -> Font:
        font = Font(entry.face, self.size)
        return font._replace(color=QUIET) if entry.quiet else font

    def _widths(self, rows: Sequence[Sequence[Entry]], stretch: Sequence[int]) -> list[float]:
        wanted = [
            max(self.style.width(e.text[:200], self._font(e)) + e.mark_width for e in column)
            + 3.2 * self.scale
            for column in zip(*rows, strict=True)
        ]
        # Narrow columns get what they want, and the others share what is left.
        widths, left = list(wanted), self.width
        order = sorted(range(len(wanted)), key=lambda n: (n in stretch, wanted[n]))
        for done, index in enumerate(order):
            widths[index] = min(wanted[index], left / (len(order) - done))
            left -= widths[index]
        shared = left + sum(widths[index] for index in stretch)
        for done, index in enumerate(sorted(stretch, key=lambda n: -widths[n])):
            widths[index] = max(widths[index], shared / (len(stretch) - done))
            shared -= widths[index]
        return widths

    def _row(
        self, entries: Sequence[Entry], widths: Sequence[float], least: float, is_head: bool = False
    ) -> list[Strip]:
        side, above = 1.5 * self.scale, (0.55 if is_head else 0.75) * self.scale
        lines = [
            self.style.wrap(entry.text, width - 2 * side - entry.mark_width, self._font(entry))
            for entry, width in zip(entries, widths, strict=True)
        ]
        across: list[tuple[str, ...]] = list(zip_longest(*lines, fillvalue="")) or [
            ("",) * len(lines)
        ]
        strips: list[Strip] = []
        for start in range(0, len(across), _LINES_A_STRIP):
            some = across[start : start + _LINES_A_STRIP]
            height = max(least, len(some) * self.leading + 2 * above)
            box = Box(0, 0, self.width, height)
            parts: list[Node] = []
            if is_head and self.style.colored:
                parts.append(rect(box, fill=self.style.wash("sand")))
            for index, (entry, cell) in enumerate(
                zip(entries, box.split_columns(*widths), strict=True)
            ):
                texts = [row[index] for row in some if row[index]]
                parts += self._cell(
                    entry, cell.inset(side, 0), texts, start == 0, len(across) > len(some)
                )
                parts += [line(cell.at(0, 0), cell.at(0, 1), HAIR)] * (index > 0)
            if start + len(some) == len(across):
                parts.append(line(box.at(0, 1), box.at(1, 1), FINE if is_head else HAIR))
            strips.append(Strip(height, Group(*parts), glued=is_head))
        return strips

    def _cell(
        self, entry: Entry, box: Box, texts: list[str], marked: bool, at_top: bool
    ) -> list[Node]:
        top = 0.75 * self.scale if at_top else (box.height - len(texts) * self.leading) / 2
        x = box.x + entry.mark_width
        parts: list[Node] = [
            self.style.label(text, (x, top + self.leading * (n + 0.76)), self._font(entry))
            for n, text in enumerate(texts)
        ]
        if entry.mark and marked:
            parts.append(entry.mark(box._replace(width=entry.mark_width)))
        return parts
