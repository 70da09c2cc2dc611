"""A club night: the seating, each round's caller page and named sheets, and the standings."""

from collections.abc import Iterator
from functools import partial

from ...render import Piece, Sheet, as_name
from ...rules import fold
from ...rules.cartographers.event import Event, Round
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Strip
from ..kit.pages import Content, PageKit
from ..kit.table import Cell, table
from .caller_page import caller_sheet
from .map_sheet import Seat, map_sheet

_LONGEST_COMMAND = 300
_ROUNDS_WITH_ROOM = 5


def event_pieces(event: Event, job: Job) -> Iterator[Piece]:
    """Each round is a part of its own, so two games never share a page."""
    tr = job.style.tr
    # The command names every player, which only the organiser needs.
    bare = job._replace(name=job.name or tr("Club night"), command="")
    whole = bare._replace(command=job.command) if len(job.command) < _LONGEST_COMMAND else bare
    yield _list("tables", tr("Tables"), partial(_seating, event=event), whole)
    for number, (world, tables) in enumerate(event.rounds, 1):
        title = tr("Round {number}", number=number)
        if world.card_order:
            yield caller_sheet(f"round-{number}-caller", world, bare, title)
        for place, players in enumerate(tables, 1):
            game = tr("Round {round} · Table {table}", round=number, table=place)
            for player in players:
                draw = partial(map_sheet, world=world, job=bare, seat=Seat(game, player))
                yield Sheet(f"round-{number}", draw, title=title)
    yield _list("standings", tr("Standings"), partial(_standings, event=event), bare)


def _list(part: str, title: str, content: Content, job: Job) -> Sheet:
    sheet = PageKit(job, "Cartographers", job.name, title).sheet(part, content)
    return sheet._replace(alone=True, title=title)


def _seating(page: Column, event: Event) -> list[Band]:
    tr, column = page.style.tr, page.divided()
    how = tr(
        "Sit clockwise in the order given. One caller names the cards for the whole room, so every "
        "table plays the same game. In an ambush, sheets are passed within the table."
    )
    rounds = (_round(column, one, number) for number, one in enumerate(event.rounds, 1))
    return [
        page.band(page.paragraph(how)),
        column.band(*rounds),
        page.band(_own_tables(page, event)),
    ]


def _round(column: Column, one: Round, number: int) -> list[Strip]:
    tr = column.style.tr
    rows = [
        [Cell(str(place), "bold"), Cell(as_name(" · ".join(players)))]
        for place, players in enumerate(one.tables, 1)
    ]
    seats = table(column, (tr("Table"), tr("Players")), rows, stretch=[1])
    return column.section(tr("Round {number}", number=number), seats)


def _round_headings(page: Column, event: Event) -> list[str]:
    numbers = range(1, len(event.rounds) + 1)
    if len(numbers) > _ROUNDS_WITH_ROOM:
        return list(map(str, numbers))
    return [page.style.tr("Round {number}", number=number) for number in numbers]


def _own_tables(page: Column, event: Event) -> list[Strip]:
    """For finding one's own name, and so not needed if everyone sits together."""
    if all(len(one.tables) == 1 for one in event.rounds):
        return []
    places = [
        {fold(name): str(place) for place, names in enumerate(one.tables, 1) for name in names}
        for one in event.rounds
    ]
    rows = [
        [Cell(as_name(name)), *(Cell(own.get(fold(name), "–"), "bold") for own in places)]
        for name in sorted(event.players, key=fold)
    ]
    headings = [page.style.tr("Cartographer"), *_round_headings(page, event)]
    listing = table(page, headings, rows, stretch=range(len(headings)))
    return page.section(page.style.tr("Find your table"), listing)


def _standings(page: Column, event: Event) -> list[Band]:
    tr = page.style.tr
    totals = (tr("Total"), tr("Monsters"), tr("Place"))
    headings = [tr("Cartographer"), *_round_headings(page, event), *totals]
    # An empty mark keeps each box wide enough to write in.
    width = min(16, page.width * 0.7 / (len(headings) - 1) - 3.2 * page.scale)
    blanks = [Cell(mark_width=max(0, width))] * (len(headings) - 1)
    rows = [[Cell(as_name(name), "bold"), *blanks] for name in event.players]
    height = max(7.5, min(13, 190 / len(rows))) * page.scale
    how = tr(
        "Write in each round’s score, and add them up. The highest total wins. In a tie, the "
        "player who lost fewer points to monsters over all the rounds comes first."
    )
    return [page.band(page.paragraph(how), table(page, headings, rows, [0], height))]
