"""The one page that lies beside the board."""

from functools import partial

from ...render import Box, Node, Piece, Sheet
from ...rules.skull_tales.setups import Setup
from ..job import Job
from ..kit.pages import SQUEEZABLE
from .overview import overview
from .pages import page_kit


def aid_pieces(setup: Setup, job: Job) -> list[Piece]:
    return [Sheet("aid", partial(table_aid, setup=setup, job=job))]


def table_aid(area: Box, setup: Setup, job: Job) -> list[Node]:
    """To stay on one page it shrinks, and then leaves the text of special rules to the booklet."""
    # A setup is a file of its own, and does not know the folder that the pictures are in.
    adventure, tr = setup.adventure._replace(pictures=()), job.style.tr
    aside = tr("Table aid, with spoilers") if job.spoilers else tr("Table aid")
    page = page_kit(job, adventure.name or tr("An adventure"), aside)
    deal = setup.deal if job.spoilers else None
    content = partial(overview, adventure=adventure, job=job, deal=deal)
    pages = page.pages(area, content, SQUEEZABLE, log=True)
    if len(pages) > 1 and any(rule.text for rule in adventure.rules):
        return page.pages(area, partial(content, with_rules=False), SQUEEZABLE, log=True)
    return pages
