"""A campaign as one book: a title page, the log, each chapter, and its own enemies' cards."""

from functools import partial

from ....render import Piece, Sheet, as_name, serif
from ....rules.skull_tales.book import NUMERALS
from ....rules.skull_tales.campaign import Campaign, watchwords
from ...job import Job
from ...kit.column import Column
from ...kit.flow import Band, Strip
from ...kit.table import Cell, table, tickable
from ..enemy_cards import enemy_deck
from ..pages import page_kit
from ..symbols import rich
from .booklet import adventure_sheets
from .title_page import Title, suits_a_title_page, title_page

_LARGEST_PARTY = 5


def campaign_pieces(campaign: Campaign, job: Job) -> list[Piece]:
    style, chapters = job.style, campaign.chapters
    name, is_short = job.name or style.tr("A campaign"), suits_a_title_page(campaign.premise)
    aside = style.trn(
        "An unofficial campaign in {n} chapter",
        "An unofficial campaign in {n} chapters",
        len(chapters),
    )
    terrain = chapters[-1].terrain if chapters else ()
    title = Title(name, aside, campaign.premise if is_short else "", terrain, campaign.cover)
    log = partial(_log, campaign=campaign, story="" if is_short else campaign.premise, job=job)
    pieces: list[Piece] = [
        Sheet("title", partial(title_page, title=title, job=job), title=name),
        page_kit(job, name, style.tr("Campaign log")).sheet("log", log, log=True),
    ]
    jobs = [job._replace(name=one.name, icons={**job.icons, **one.icons}) for one in chapters]
    for number, (chapter, own) in enumerate(zip(chapters, jobs, strict=True), 1):
        # The campaign's name is on the title page, and would crowd every heading.
        place = chapter.campaign and chapter.campaign._replace(campaign="")
        parts = (f"chapter-{number}", f"moments-{number}")
        pieces += adventure_sheets(chapter._replace(campaign=place), own, parts, chapter.premise)
    enemies = [
        (enemy, style.tr("Chapter {numeral}", numeral=numeral), own)
        for numeral, chapter, own in zip(NUMERALS, chapters, jobs, strict=False)
        for enemy in chapter.own_enemies
    ]
    return [*pieces, *enemy_deck(enemies, job)]


def _log(wide: Column, campaign: Campaign, story: str, job: Job) -> list[Band]:
    tr = wide.style.tr
    steps = [
        tr("Play the chapters in order, with the same characters. Do not read ahead."),
        tr(
            "Tick a watchword only when a moment says so. At the start of a chapter, look for your "
            "watchwords in its Narrative Chart."
        ),
        tr("After each chapter, write down what every character has, and who is Captain."),
    ]
    return [
        wide.band(wide.paragraph(rich(story, job), serif(wide.size * 1.12))),
        wide.band(wide.section(tr("How to keep this log"), wide.steps(steps))),
        wide.band(wide.section(tr("The voyage"), _chapters(wide, campaign))),
        wide.band(wide.section(tr("The crew’s Fame and Coins"), _crew(wide, campaign))),
    ]


def _chapters(column: Column, campaign: Campaign) -> list[Strip]:
    tr = column.style.tr
    words = [watchwords(chapter) for chapter in campaign.chapters]
    across = min(2, max(map(len, words), default=0))
    rows: list[list[Cell]] = []
    for numeral, chapter, own in zip(NUMERALS, campaign.chapters, words, strict=False):
        ticks = [tickable(column, word) for word in own]
        first = [tickable(column, numeral, "bold"), Cell(as_name(chapter.name), "serif")]
        for start in range(0, max(1, len(ticks)), across or 1):
            some = (ticks[start : start + across] + [Cell()] * across)[:across]
            rows.append([*(first if start == 0 else [Cell()] * 2), *some, Cell(), Cell(), Cell()])
    headings = [tr("Done"), tr("Chapter"), *[tr("Watchword")] * across]
    headings += [tr("Tries"), tr("Date"), tr("Captain")]
    return table(column, headings, rows, [across + 3, across + 4], 11 * column.scale)


def _crew(column: Column, campaign: Campaign) -> list[Strip]:
    tr, count = column.style.tr, len(campaign.chapters)
    units = (tr("Fame"), tr("Coins")) * _LARGEST_PARTY
    rows = [[Cell(), Cell(unit), *[Cell()] * count] for unit in units]
    chapters = (tr("After {numeral}", numeral=numeral) for numeral in NUMERALS[:count])
    headings = [tr("Character, and below it the player"), "", *chapters]
    return table(column, headings, rows, [0, *range(2, count + 2)], 8 * column.scale)
