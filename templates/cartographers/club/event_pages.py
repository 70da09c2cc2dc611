"""A club night: the seating, each round's caller page and named sheets, and the standings."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ....render import Box, Group, Node, Piece, Sheet, as_name, rect
from ....rules import alphabetical, fold
from ....rules.cartographers.event import Event, Round
from ...job import Job
from ...kit.column import Column
from ...kit.flow import Band, Strip
from ...kit.pages import Content, PageKit
from ...kit.table import Cell, table
from ...style import HAIR
from .. import icons
from ..caller_page import caller_sheet
from ..map_sheet import Seat, map_sheet

_LONGEST_COMMAND = 300
_ROUNDS_WITH_ROOM = 5


def event_pieces(event: Event, job: Job, rounds: Sequence[Job]) -> Iterator[Piece]:
    """Each round is a part of its own, so two games never share a page. It has its own footer."""
    tr, bare = job.style.tr, _titled(job)._replace(command="", link="")
    # The command names every player, which only the organiser needs.
    whole = bare._replace(command=job.command) if len(job.command) < _LONGEST_COMMAND else bare
    yield _list("tables", tr("Tables"), partial(_seating, event=event), whole)
    for number, (one, own) in enumerate(zip(event.rounds, map(_titled, rounds), strict=True), 1):
        if one.world.card_order:
            title = tr("Round {number}", number=number)
            yield caller_sheet(f"round-{number}-caller", one.world, own, title, own.name)
        yield from _sheets(one, number, one.seats(), own)
    yield _list("standings", tr("Standings"), partial(_standings, event=event), bare)


def change_pieces(event: Event, job: Job, rounds: Sequence[Job]) -> Iterator[Piece]:
    """The later rounds' tables, and a sheet for each player whose table is new."""
    assert event.reseating is not None
    start, bare = event.reseating.from_round, _titled(job)._replace(command="", link="")
    title = job.style.tr("Tables from round {number}", number=start)
    yield _list("tables", title, partial(_seating, event=event, start=start), bare)
    for number, (one, own) in enumerate(zip(event.rounds, map(_titled, rounds), strict=True), 1):
        yield from _sheets(one, number, event.reseating.new_sheets.get(number, ()), own)


def _titled(job: Job) -> Job:
    return job._replace(name=job.name or job.style.tr("Club night"))


def _sheets(one: Round, number: int, players: Iterable[str], job: Job) -> Iterator[Sheet]:
    tr, wanted = job.style.tr, set(map(fold, players))
    for place, seated in enumerate(one.tables, 1):
        game = tr("Round {round} · Table {table}", round=number, table=place)
        for player in (name for name in seated if fold(name) in wanted):
            draw = partial(map_sheet, world=one.world, job=job, seat=Seat(game, player))
            yield Sheet(f"round-{number}", draw, title=tr("Round {number}", number=number))


def _list(part: str, title: str, content: Content, job: Job) -> Sheet:
    sheet = PageKit(job, "Cartographers", job.name, title).sheet(part, content)
    return sheet._replace(alone=True, title=title)


def _seating(page: Column, event: Event, start: int = 1) -> list[Band]:
    tr, column = page.style.tr, page.divided()
    how = tr(
        "Sit clockwise in the order given. One caller names the cards for the whole room, so every "
        "table plays the same game. In an ambush, sheets are passed within the table."
    )
    later = enumerate(event.rounds[start - 1 :], start)
    rounds = (_round(column, one, number) for number, one in later)
    return [
        page.band(page.paragraph(how)),
        column.band(*rounds),
        page.band(_own_tables(page, event, start)),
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


def _own_tables(page: Column, event: Event, start: int) -> list[Strip]:
    """For finding one's own name, and so not needed if everyone sits together."""
    if all(len(one.tables) == 1 for one in event.rounds[start - 1 :]):
        return []
    places = [one.seats() for one in event.rounds[start - 1 :]]
    rows = [
        [Cell(as_name(name)), *(Cell(str(own.get(fold(name), "–")), "bold") for own in places)]
        for name in alphabetical(event.players, page.style.language.code)
        if start == 1 or any(fold(name) in own for own in places)
    ]
    headings = [page.style.tr("Cartographer"), *_round_headings(page, event)[start - 1 :]]
    listing = table(page, headings, rows, stretch=range(len(headings)))
    return page.section(page.style.tr("Find your table"), listing)


def _standings(page: Column, event: Event) -> list[Band]:
    tr = page.style.tr
    headings = [tr("Cartographer"), *_round_headings(page, event), tr("Total"), tr("Place")]
    # A mark keeps each box wide enough to write in.
    width = max(0, min(20, page.width * 0.76 / (len(headings) - 1) - 3.2 * page.scale))
    blank = Cell(mark_width=width)
    boxed = blank._replace(mark=partial(_monsters_box, page))
    seats = [one.seats() for one in event.rounds]
    rows = [
        [
            Cell(as_name(name), "bold"),
            *(boxed if fold(name) in own else Cell("–", quiet=True) for own in seats),
            boxed,
            blank,
        ]
        for name in event.players
    ]
    height = max(9.5, min(14, 190 / len(rows))) * page.scale
    how = tr(
        "Write in each round’s score, and in its small box the points lost to monsters. Add both "
        "up. The highest total wins, and in a tie the smaller loss to monsters."
    )
    return [page.band(page.paragraph(how), table(page, headings, rows, [0], height))]


def _monsters_box(page: Column, cell: Box) -> Node:
    """In the lower right corner, with a monster beside it if there is room."""
    height = cell.height * 0.42
    width = min(cell.width + page.scale, height * 1.45)
    box = Box(cell.right + page.scale - width, cell.bottom - height - 0.6, width, height)
    side = min(height * 0.7, 3.4)
    beside = Box(box.x - side - 0.5, box.bottom - side, side, side)
    return Group(rect(box, HAIR), icons.monster(beside, page.style) if beside.x > cell.x else None)
