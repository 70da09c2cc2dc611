"""An adventure as a booklet. Its moments start on a page of their own, so nobody reads ahead."""

from functools import partial

from ...render import Box, Group, Node, Piece, bold, line, rect, serif, serif_bold
from ...rules.skull_tales.adventure import Adventure, Moment
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Strip, spaced, together
from ..kit.pages import SQUEEZABLE
from ..style import HAIR, MEDIUM
from . import phrases
from .charts import chart_table
from .overview import overview
from .pages import page_kit


def booklet_pieces(adventure: Adventure, job: Job) -> list[Piece]:
    tr = job.style.tr
    title, place = tr("An adventure"), phrases.place_in_book(adventure)
    front = page_kit(job, title, place or tr("Unofficial adventure"))
    opening = partial(overview, adventure=adventure, with_story=True)
    pieces: list[Piece] = [front.sheet("adventure", opening, SQUEEZABLE[3:], log=True)]
    if adventure.moments:
        back = page_kit(job, title, tr("Narrative moments"))
        pieces.append(back.sheet("moments", partial(_moments, adventure=adventure), log=True))
    return pieces


def _moments(wide: Column, adventure: Adventure) -> list[Band]:
    narrow, tr = wide.divided(), wide.style.tr
    advice = [tr("Read a moment only when you are sent to its code.")]
    if adventure.book:
        advice.append(tr("These are reminders: the story and the exact rules are in the book."))
    ordered = sorted(adventure.moments, key=lambda moment: moment.code)
    return [
        wide.band(wide.remark(" ".join(advice))),
        narrow.band(*(_moment(narrow, moment) for moment in ordered)),
    ]


def _moment(column: Column, moment: Moment) -> list[Strip]:
    effects = moment.effects
    body = column.paragraph(moment.story, serif(column.size))
    if moment.text:
        body += spaced(1.3 * column.scale, column.paragraph(moment.text))
        body += column.remark(phrases.effect_line(effects))
    else:
        body += column.facts(phrases.effect_facts(effects), 13.5 * column.scale)
    body += chart_table(column, effects.rolls) if effects.rolls else []
    body = body or column.remark(column.style.tr("Story only."))
    return together(_nameplate(column, moment), spaced(1.2 * column.scale, body))


def _nameplate(column: Column, moment: Moment) -> list[Strip]:
    """The code in a frame, and the title beside it over a rule."""
    style, font = column.style, bold(column.size * 1.2, tracking=0.04)
    plate = Box(0.2, 0, style.width("0000", font) + 4 * column.scale, column.leading * 1.45)
    title_font = serif_bold(column.size * 1.08, style.shade("paper"))
    indent = plate.right + 2 * column.scale
    first, *more = style.wrap(moment.title, column.width - indent, title_font) or [""]

    def draw(box: Box) -> Node:
        frame = plate.moved(box.x, box.y)
        return Group(
            line(frame.at(1, 1), box.at(1, 1), HAIR),
            rect(frame, MEDIUM, style.wash("gold")),
            style.centered(str(moment.code), frame.center, font),
            column.line(first, title_font, indent, box._replace(height=box.height * 0.92)),
        )

    rest = column.paragraph(" ".join(more), title_font, indent)
    return column.picture(plate.height, draw, gap=4.6) + rest
