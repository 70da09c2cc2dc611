"""An adventure as a booklet. Its moments start on a page of their own, so nobody reads ahead."""

from functools import partial

from ....render import Box, Group, Node, Piece, Sheet, as_name, bold, line, rect, serif, serif_bold
from ....rules.skull_tales.adventure import Adventure, Moment
from ...job import Job
from ...kit.column import Column
from ...kit.flow import Band, Strip, spaced, together
from ...kit.pages import SQUEEZABLE
from ...style import HAIR, MEDIUM
from .. import phrases
from ..enemy_cards import enemy_deck
from ..overview import overview
from ..pages import page_kit
from ..pictures import plate, tailpiece
from ..symbols import icon_key, rich
from .charts import chart_table
from .effects import effect_sentences
from .title_page import Title, suits_a_title_page, title_page

_TO_READ_ALOUD = (*SQUEEZABLE[3:], 1.2, 1.25)


def booklet_pieces(adventure: Adventure, job: Job) -> list[Piece]:
    tr, premise = job.style.tr, adventure.premise
    place = phrases.place(adventure, job.style) or tr("An unofficial adventure")
    is_short = suits_a_title_page(premise)
    title = Title(
        job.name or tr("An adventure"),
        place,
        premise if is_short else "",
        adventure.terrain,
        adventure.cover,
    )
    return [
        Sheet("title", partial(title_page, title=title, job=job), title=title.name),
        *adventure_sheets(adventure, job, ("adventure", "moments"), "" if is_short else premise),
        *enemy_deck([(enemy, "", job) for enemy in adventure.own_enemies], job),
    ]


def adventure_sheets(
    adventure: Adventure, job: Job, parts: tuple[str, str], story: str
) -> list[Sheet]:
    """What lies open on the table, and the moments."""
    tr = job.style.tr
    title, place = tr("An adventure"), phrases.place(adventure, job.style)
    front = page_kit(job, title, place or tr("Setup and charts"))
    opening = partial(overview, adventure=adventure, job=job, story=story)
    sheets = [front.sheet(parts[0], opening, SQUEEZABLE[2:])]
    if adventure.moments:
        back = page_kit(job, title, tr("Narrative moments"))
        moments = partial(_moments, adventure=adventure, job=job)
        sheets.append(back.sheet(parts[1], moments, _TO_READ_ALOUD)._replace(secret=True))
    return sheets


def _moments(wide: Column, adventure: Adventure, job: Job) -> list[Band]:
    narrow, tr = wide.divided(), wide.style.tr
    advice = [tr("Read a moment only when you are sent to its code.")]
    if adventure.book:
        advice.append(tr("These are reminders: the story and the exact rules are in the book."))
    ordered = sorted(adventure.moments, key=lambda moment: moment.code)
    *others, last = (_moment(narrow, moment, adventure, job) for moment in ordered)
    # The ornament stays with the last line, so that it never takes a page of its own.
    last[-1] = last[-1]._replace(glued=True)
    texts = [text for moment in ordered for text in (moment.story, moment.text)]
    texts += [cell.text for m in ordered if m.effects.rolls for cell in m.effects.rolls.cells()]
    return [
        wide.band(wide.remark(" ".join(advice)), wide.remark(icon_key(texts, job))),
        narrow.band(*others, last, tailpiece(narrow)),
    ]


def _moment(column: Column, moment: Moment, adventure: Adventure, job: Job) -> list[Strip]:
    """What is read aloud is in the serif, and what is done in the plain face."""
    style, effects = column.style, moment.effects
    sentences = effect_sentences(effects, moment.text, style)
    sentences += [
        style.tr("Goal {number} is “{name}”.", number=goal.number, name=goal.name)
        for goal in adventure.goals
        if goal.secret and goal.number in effects.gives and goal.name not in ("", moment.title)
    ]
    body = column.paragraph(rich(moment.story.strip(), job), serif(column.size))
    body += spaced(1.3 * column.scale, column.paragraph(rich(moment.text.strip(), job)))
    body += column.paragraph(rich(" ".join(sentences), job))
    body += chart_table(column, effects.rolls, job)
    body += plate(column, moment.picture, job) if moment.picture else []
    body = body or column.remark(style.tr("Story only."))
    return together(_nameplate(column, moment), spaced(1.2 * column.scale, body), most=110)


def _nameplate(column: Column, moment: Moment) -> list[Strip]:
    """The code in a frame, and the title beside it over a rule."""
    style, font, code = column.style, bold(column.size * 1.2, tracking=0.04), str(moment.code)
    width = style.width("0" * max(4, len(code)), font) + 4 * column.scale
    tablet = Box(0.2, 0, width, column.leading * 1.45)
    title_font = serif_bold(column.size * 1.08, style.shade("paper"))
    indent = tablet.right + 2 * column.scale
    first, *more = style.wrap(as_name(moment.title), column.width - indent, title_font) or [""]

    def draw(box: Box) -> Node:
        frame = tablet.moved(box.x, box.y)
        return Group(
            line(frame.at(1, 1), box.at(1, 1), HAIR),
            rect(frame, MEDIUM, style.wash("gold")),
            rect(frame.inset(0.5), HAIR),
            style.centered(code, frame.center, font),
            column.line(first, title_font, indent, box._replace(height=box.height * 0.92)),
        )

    rest = column.paragraph(" ".join(more), title_font, indent)
    return column.picture(tablet.height, draw, gap=4.6) + rest
