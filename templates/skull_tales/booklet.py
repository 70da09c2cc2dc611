"""An adventure as a booklet. Its moments start on a page of their own, so nobody reads ahead."""

from functools import partial

from ...render import Box, Group, Node, Piece, Sheet, bold, line, rect, serif, serif_bold
from ...rules.skull_tales.adventure import Adventure, Moment
from ..job import Job
from ..style import HAIR, MEDIUM, Style
from . import wording
from .charts import chart_table
from .compositor import Compositor
from .flow import Band, Strip, spaced, together
from .overview import overview
from .pages import READABLE, SQUEEZABLE, Leaves, compositors


def booklet_pieces(adventure: Adventure, job: Job) -> list[Piece]:
    pieces: list[Piece] = [Sheet("adventure", partial(_opening, adventure=adventure, job=job))]
    if adventure.moments:
        pieces.append(Sheet("moments", partial(_moment_pages, adventure=adventure, job=job)))
    return pieces


def _title(job: Job) -> str:
    return job.name or "An adventure"


def _opening(area: Box, adventure: Adventure, job: Job) -> list[Node]:
    aside = wording.place_in_book(adventure) or "Unofficial adventure"
    leaves = Leaves(area, job, _title(job), aside)
    bands = partial(overview, adventure=adventure, style=job.style, with_story=True)
    return leaves.pages(leaves.poured(bands, SQUEEZABLE[3:]), with_notes=True)


def _moment_pages(area: Box, adventure: Adventure, job: Job) -> list[Node]:
    leaves = Leaves(area, job, _title(job), "Narrative moments")
    bands = partial(_moments, adventure=adventure, style=job.style)
    return leaves.pages(leaves.poured(bands, READABLE), with_notes=True)


def _moments(width: float, scale: float, adventure: Adventure, style: Style) -> list[Band]:
    wide, narrow, columns = compositors(style, width, scale)
    advice = "Read a moment only when you are sent to its code."
    if adventure.book:
        advice += " These are reminders: the story and the exact rules are in the book."
    ordered = sorted(adventure.moments, key=lambda moment: moment.code)
    strips = [strip for moment in ordered for strip in _moment(narrow, moment)]
    return [Band(wide.remark(advice)), Band(strips, columns)]


def _moment(setter: Compositor, moment: Moment) -> list[Strip]:
    effects = moment.effects
    body = setter.paragraph(moment.story, serif(setter.size))
    if moment.text:
        body += spaced(1.3 * setter.scale, setter.paragraph(moment.text))
        body += setter.remark(wording.effect_line(effects))
    else:
        body += setter.facts(wording.effect_facts(effects), 13.5 * setter.scale)
    body += chart_table(setter, effects.rolls) if effects.rolls else []
    body = body or setter.remark("Story only.")
    return together(_nameplate(setter, moment), spaced(1.2 * setter.scale, body))


def _nameplate(setter: Compositor, moment: Moment) -> list[Strip]:
    """The code in a frame, and the title beside it over a rule."""
    style, font = setter.style, bold(setter.size * 1.2, tracking=0.04)
    plate = Box(0.2, 0, style.width("0000", font) + 4 * setter.scale, setter.leading * 1.45)
    title_font = serif_bold(setter.size * 1.08, style.shade("paper"))
    indent = plate.right + 2 * setter.scale
    first, *more = style.wrap(moment.title, setter.width - indent, title_font) or [""]
    drawn = Group(
        line(plate.at(1, 1), (setter.width, plate.bottom), HAIR),
        rect(plate, MEDIUM, style.wash("gold")),
        style.centered(str(moment.code), plate.center, font),
        style.label(first, (indent, plate.height * 0.7), title_font),
    )
    rest = setter.paragraph(" ".join(more), title_font, indent)
    return [Strip(plate.height, drawn, 4.6 * setter.scale), *rest]
