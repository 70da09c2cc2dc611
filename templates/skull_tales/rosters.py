"""The two plain lists: the pirates that a player owns, and rows for the Enemy Exchange Chart."""

from collections.abc import Callable
from functools import partial

from ...render import Box, Node, Piece, Sheet
from ...rules.skull_tales.duel import Pirate
from ...rules.skull_tales.exchange import Profile, with_book_rows
from ..job import Job
from .compositor import Compositor, Entry
from .duel_sheet import pirate_table
from .flow import Band, Strip
from .pages import READABLE, Leaves


def _roster(title: str, job: Job, strips: Callable[[Compositor], list[Strip]]) -> list[Piece]:
    def bands(width: float, scale: float) -> list[Band]:
        return [Band(strips(Compositor(job.style, width, scale)))]

    def draw(area: Box) -> list[Node]:
        leaves = Leaves(area, job, job.name or title, title)
        return leaves.pages(leaves.poured(bands, READABLE), with_notes=True)

    return [Sheet("list", draw)]


def pirate_pieces(pirates: tuple[Pirate, ...], job: Job) -> list[Piece]:
    return _roster("Pirates", job, partial(pirate_table, pirates=pirates))


def enemy_pieces(profiles: tuple[Profile, ...], job: Job) -> list[Piece]:
    """The whole chart, with the book's rows too, so that like enemies stand together."""
    own = set(profiles)
    rows = [
        [
            Entry(row.name, "bold"),
            Entry(row.nature.capitalize()),
            Entry(", ".join(row.behaviors).title()),
            Entry(str(row.threat)),
            Entry("This file" if row in own else "The book", quiet=True),
        ]
        for row in sorted(with_book_rows(profiles).values(), key=lambda row: (*row[1:], row.name))
    ]
    headings = ("Enemy", "Nature", "Behavior", "Threat", "From")
    return _roster("Enemy exchange", job, lambda setter: setter.table(headings, rows, [0, 1, 2]))
