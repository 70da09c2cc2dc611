"""The first page of a booklet: its name, an engraving or the author's cover, and the premise."""

from collections.abc import Sequence
from typing import NamedTuple

from ....render import FILL, WHITE, Box, Group, Node, as_name, bold, italic, rect, serif, serif_bold
from ....rules import phrase
from ....rules.skull_tales.adventure import Artwork
from ....rules.skull_tales.artwork import COVER
from ...job import Job
from ...kit.art import credit_on_picture, cropped_picture
from ...kit.frame import footer
from ...kit.ornaments import compass_rose, double_frame, neatline
from ...style import BOLD
from ..pictures import flourish
from ..symbols import rich
from .engraving import seascape

_FULL_WIDTH = 192


class Title(NamedTuple):
    name: str
    aside: str
    premise: str
    terrain: Sequence[str]
    cover: Artwork | None


def suits_a_title_page(premise: str) -> bool:
    """A longer one flows on the pages that follow."""
    breaks = sum(map(premise.lower().count, ("\n", "\\n", "<br")))
    return len(premise) + 60 * breaks <= 800


def title_page(area: Box, title: Title, job: Job) -> Node:
    style, (page, foot) = job.style, footer(area, job)
    k = min(page.width / _FULL_WIDTH, page.height / 250)
    inner = page.inset(16 * k, 14 * k)
    width = min(inner.width, COVER[0] * k)
    heights = (6 * k, 38 * k, 5 * k, 9 * k, 9 * k, width * COVER[1] / COVER[0], 6 * k, FILL)
    game, name, rule, aside, _, picture, _, below = inner.split_rows(*heights)
    window = Box.around(picture.center, width, picture.height)
    ink = style.shade("paper")
    return Group(
        double_frame(page.inset(0.3), 1.4 * k, WHITE, BOLD),
        *(compass_rose(corner, 4.2 * k, style) for corner in page.inset(8 * k).corners),
        style.fit("SKULL TALES", game, bold(12 * k, ink, 0.4), "center", "top"),
        Group(
            style.fit(as_name(title.name), name.inset(0, 3 * k), serif_bold(38 * k), "center"),
            name=phrase("the title"),
        ),
        flourish(Box.around(rule.center, 80 * k, rule.height), style),
        style.fit(title.aside, aside, italic(13 * k), "center", "bottom"),
        _picture(window, title, job),
        neatline(window, 20, 15, 1.3 * k, style),
        style.fit(rich(title.premise, job), below.inset(4 * k, 0), serif(13 * k), "center")
        if title.premise
        else compass_rose(below.center, min(below.height / 2, 18 * k), style),
        foot,
    )


def _picture(window: Box, title: Title, job: Job) -> Node:
    cover = title.cover
    if cover and (picture := cropped_picture(window, cover.file, job, cover.focus)):
        return Group(picture, credit_on_picture(window, cover.artist, job.style))
    return Group(seascape(window, title.terrain, job.style), clip=rect(window))
