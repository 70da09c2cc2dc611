"""The parts that every game's pages share, so that they look like one family."""

import math
from collections.abc import Sequence

from ..render import (
    BLACK,
    FILL,
    WHITE,
    Box,
    Font,
    Group,
    Node,
    Point,
    bold,
    circle,
    line,
    polygon,
    rect,
    sans,
    serif,
    serif_bold,
)  # fmt: skip
from .job import Job
from .style import BOLD, FINE, HAIR, QUIET, Style

UNOFFICIAL = "Unofficial fan page · Tablesetter"
_FOOTER_LINES = 4


def footer(area: Box, job: Job, notice: str = UNOFFICIAL) -> tuple[Box, Group]:
    """What is left of the area, and its footer: the seed, the command and the notice."""
    style = job.style
    size = 7 if area.width > 160 else 6
    small = sans(size, QUIET)
    one_line = style.height("x", area.width, small)
    command = min(style.height(job.command, area.width, small), one_line * 1.2 * _FOOTER_LINES)
    notice_width = style.width(notice, small) + 0.1
    credit = style.height(job.credit, area.width - notice_width - 2, bold(size))
    heights = (min(max(credit, one_line), one_line * 2.2), command)
    rest, foot = area.split_rows(
        FILL, sum(heights) + 0.9 + (0.4 if command else 0), gap=2.2 if size > 6 else 1.2
    )
    first, second = foot.split_rows(0.9, FILL)[1].split_rows(*heights, gap=0.4)
    left, right = first.split_columns(FILL, notice_width, gap=2)
    return rest, Group(
        line(foot.at(0, 0), foot.at(1, 0), HAIR),
        style.fit(job.credit, left, bold(size), valign="top"),
        style.fit(notice, right, small, "right", "top"),
        style.fit(job.command, second, small, valign="top"),
        name="the footer",
    )


def masthead(box: Box, game: str, title: str, style: Style, aside: str = "") -> Group:
    """A compass rose, the game over the page's title, and a double rule. Give it 13 to 20 mm."""
    body, rule = box.split_rows(FILL, 0.8, gap=1)
    remark_width = min(body.width * 0.3, style.width(aside, sans(9)) + 0.1) if aside else 0
    emblem, words, remark = body.split_columns(body.height, FILL, remark_width, gap=2.5)
    return Group(
        compass_rose(emblem.center, emblem.height / 2, style),
        title_block(words, game, title, style),
        style.fit(aside, remark, sans(9, QUIET), "right", "bottom"),
        line(rule.at(0, 0), rule.at(1, 0), BOLD),
        line(rule.at(0, 1), rule.at(1, 1), HAIR),
    )


def title_block(box: Box, game: str, title: str, style: Style) -> Group:
    small = max(6, min(8.5, box.height * 0.5))
    over, main = box.split_rows(small * 0.4, FILL, gap=0.2)
    return Group(
        style.fit(game.upper(), over, bold(small, style.shade("paper"), 0.16), max_lines=1),
        style.fit(title, main, serif_bold(min(26, main.height * 2.3))),
        name="the title",
    )


def heading(box: Box, text: str, style: Style) -> Group:
    """A section's name over a fine rule. Give it 5 to 7 mm."""
    words = box.split_rows(FILL, 0.7)[0]
    font = serif_bold(min(12, words.height * 2.3), style.shade("paper"))
    return Group(
        style.fit(text, words, font, valign="bottom", max_lines=1),
        line(box.at(0, 1), box.at(1, 1), FINE),
    )


def double_frame(box: Box, gap: float = 0.9, fill: str | None = None) -> Group:
    return Group(rect(box, BOLD, fill), rect(box.inset(gap), HAIR))


def neatline(inner: Box, columns: int, rows: int, band: float, style: Style) -> Group:
    """A chart's border around `inner`: a narrow band, barred at every second space."""
    outer = inner.inset(-band)
    strips = (
        Box(inner.x, outer.y, inner.width, band).columns(columns),
        Box(inner.x, inner.bottom, inner.width, band).columns(columns),
        Box(outer.x, inner.y, band, inner.height).rows(rows),
        Box(inner.right, inner.y, band, inner.height).rows(rows),
    )
    return Group(
        *(rect(bar, fill=style.shade("paper")) for strip in strips for bar in strip[::2]),
        rect(outer, FINE),
        rect(inner, FINE),
    )


def compass_rose(center: Point, radius: float, style: Style) -> Group:
    def at(degrees: float, reach: float) -> Point:
        angle = math.radians(degrees)
        return center[0] + math.sin(angle) * reach, center[1] - math.cos(angle) * reach

    parts: list[Node] = [
        circle(center, radius * 0.76, HAIR, style.wash("gold")),
        circle(center, radius * 0.66, HAIR, WHITE),
    ]
    for first, reach, waist in ((45, 0.62, 0.16), (0, 1, 0.2)):
        for degrees in range(first, 360, 90):
            tip = at(degrees, radius * reach)
            for side, fill in ((-45, WHITE), (45, style.shade("paper"))):
                parts.append(polygon([center, tip, at(degrees + side, radius * waist)], HAIR, fill))
    return Group(*parts)


def tick_box(center: Point, size: float = 3.5) -> Node:
    return rect(Box.around(center, size), FINE, WHITE, radius=size / 8)


def numbered_steps(box: Box, steps: Sequence[str], style: Style, size: float = 9.5) -> Group:
    """Paragraphs beside ringed numbers, all shrunk alike until they fit the box."""

    def heights(font: Font) -> list[float]:
        ring = font.size * 0.48
        return [max(ring, style.height(s, box.width - ring - 1.5, font) + 0.5) for s in steps]

    font = sans(size)
    while font.size > 6 and sum(heights(font)) + 0.9 * (len(steps) - 1) > box.height:
        font = sans(max(6, font.size - 0.25))
    needed = heights(font)
    squeeze = min(1, box.height / sum(needed))
    gap = max(0, min(font.size * 0.3, (box.height - sum(needed)) / max(1, len(steps) - 1)))
    ring = font.size * 0.48
    parts: list[Node] = []
    for index, row in enumerate(box.split_rows(*(h * squeeze for h in needed), gap=gap)):
        marker, words = row.split_columns(ring, FILL, gap=1.5)
        middle = (marker.center[0], marker.y + ring / 2)
        parts += [
            circle(middle, ring / 2 - 0.1, FINE, style.wash("gold")),
            style.centered(str(index + 1), middle, bold(max(6, font.size * 0.85), BLACK)),
            style.fit(steps[index], words.split_rows(0.45, FILL)[1], font, valign="top"),
        ]
    return Group(*parts)


def write_in_line(box: Box, label: str, style: Style, size: float = 9) -> Group:
    """A label, and a line to write on that runs to the end of the box."""
    font = serif(size)
    start = box.x + style.width(label, font) + 1.2
    return Group(
        style.label(label, (box.x, box.bottom - 0.5), font),
        line((start, box.bottom - 0.3), (box.right, box.bottom - 0.3), HAIR),
    )
