"""The one page that lies beside the board."""

from functools import partial

from ...render import Box, Node, Piece, Sheet
from ...rules.skull_tales.setups import Setup
from ..job import Job
from .overview import overview
from .pages import SQUEEZABLE, Leaves


def aid_pieces(setup: Setup, job: Job) -> list[Piece]:
    return [Sheet("aid", partial(table_aid, setup=setup, job=job))]


def table_aid(area: Box, setup: Setup, job: Job) -> list[Node]:
    """To stay on one page it shrinks, and then leaves the text of special rules to the booklet."""
    adventure, spoilers = setup.adventure, job.spoilers
    title = job.name or adventure.name or "An adventure"
    leaves = Leaves(area, job, title, "Table aid, with spoilers" if spoilers else "Table aid")
    bands = partial(
        overview, adventure=adventure, style=job.style, deal=setup.deal if spoilers else None
    )
    poured = leaves.poured(bands, SQUEEZABLE)
    if len(poured.pages) > 1 and any(rule.text for rule in adventure.rules):
        poured = leaves.poured(partial(bands, with_rules=False), SQUEEZABLE)
    return leaves.pages(poured, with_notes=True)
