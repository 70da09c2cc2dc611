"""The two plain lists: the pirates that a player owns, and rows for the Enemy Exchange Chart."""

from collections.abc import Callable
from functools import partial

from ...render import Piece
from ...rules.skull_tales.duel import Pirate
from ...rules.skull_tales.exchange import Profile, with_book_rows
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Strip
from ..kit.table import Cell, table
from .duel_sheet import pirate_table
from .pages import page_kit
from .phrases import TRAITS


def _roster(title: str, job: Job, strips: Callable[[Column], list[Strip]]) -> list[Piece]:
    page = page_kit(job, title, title)
    return [page.sheet("list", lambda wide: [wide.band(strips(wide))], log=True)]


def pirate_pieces(pirates: tuple[Pirate, ...], job: Job) -> list[Piece]:
    return _roster(job.style.tr("Pirates"), job, partial(pirate_table, pirates=pirates))


def enemy_pieces(profiles: tuple[Profile, ...], job: Job) -> list[Piece]:
    """The whole chart, with the book's rows too, so that like enemies stand together."""
    own, tr = set(profiles), job.style.tr
    rows = [
        [
            Cell(row.name, "bold"),
            Cell(tr(TRAITS[row.nature])),
            Cell(", ".join(tr(TRAITS[word]) for word in row.behaviors)),
            Cell(str(row.threat)),
            Cell(tr("This file") if row in own else tr("The book"), quiet=True),
        ]
        for row in sorted(with_book_rows(profiles).values(), key=lambda row: (*row[1:], row.name))
    ]
    headings = (tr("Enemy"), tr("Nature"), tr("Behavior"), tr("Threat"), tr("From"))
    return _roster(
        tr("Enemy exchange"), job, lambda column: table(column, headings, rows, [0, 1, 2])
    )
