"""Pieces go in, pages come out, one at a time so that a long run needs little memory."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from .geometry import Box, Matrix, Size
from .marks import CUT_LINE
from .papers import EDGE, Printing
from .paths import lines
from .pieces import Deck, Page, Piece, Poster, Sheet
from .shapes import Group, Node, Stamp
from .typesetting import Typesetter

_MARGIN = 9
_MARGIN_AT_CUT = 3.8


def impose(pieces: Iterable[Piece], printing: Printing, typesetter: Typesetter) -> Iterator[Page]:
    printed = 0
    for pages, two_sided in _runs(pieces, printing, typesetter):
        if two_sided and printed % 2:
            # A front must start a new leaf, or every back would land behind the wrong page.
            printed += 1
            yield Page(printing.paper, Group())
        for page in pages:
            printed += 1
            yield page


def _runs(
    pieces: Iterable[Piece], printing: Printing, typesetter: Typesetter
) -> Iterator[tuple[Iterable[Page], bool]]:
    def shared_paper(piece: Piece) -> tuple[str, bool] | None:
        return (
            (piece.part, piece.landscape) if isinstance(piece, Sheet) and not piece.back else None
        )

    for sharing, alike in groupby(pieces, shared_paper):
        if sharing:
            sheets = (piece for piece in alike if isinstance(piece, Sheet))
            yield _sheet_pages(sheets, *sharing, printing), False
            continue
        for piece in alike:
            if isinstance(piece, Deck):
                yield _deck_run(piece, printing, typesetter)
            elif isinstance(piece, Poster):
                from .tiling import poster_pages

                yield list(poster_pages(piece, printing.paper, typesetter)) * printing.copies, False
            else:
                yield _both_sides(piece, printing) * printing.copies, True


def _deck_run(
    deck: Deck, printing: Printing, typesetter: Typesetter
) -> tuple[Iterable[Page], bool]:
    from .card_images import single_pages, tts_pages
    from .card_pages import deck_pages

    if printing.singles or printing.tts:
        singles = single_pages(deck, printing.bleed) if printing.singles else ()
        return [*singles, *(tts_pages(deck) if printing.tts else ())], False
    return deck_pages(deck, printing, typesetter), (printing.backs or deck.backs) == "duplex"


def _areas(page: Size, per_page: int) -> list[Box]:
    if per_page == 1:
        return [page.box().inset(_MARGIN if min(page) > 180 else EDGE + 0.3)]
    columns, rows = (2, 2) if per_page == 4 else (2, 1) if page.width > page.height else (1, 2)
    gap = 2 * _MARGIN_AT_CUT
    bands = page.box().inset(EDGE + 0.1).rows(rows, gap)
    return [area for band in bands for area in band.columns(columns, gap)]


def _drawn(sheet: Sheet, area: Box) -> list[Node]:
    drawn = sheet.draw(area)
    return drawn if isinstance(drawn, list) else [drawn]


def _sheet_pages(
    sheets: Iterable[Sheet], part: str, landscape: bool, printing: Printing
) -> Iterator[Page]:
    page = printing.paper.turned() if landscape != (printing.per_page == 2) else printing.paper
    areas = _areas(page, printing.per_page)

    def copies(sheet: Sheet) -> list[Node]:
        drawn = _drawn(sheet, areas[0].size.box())
        return drawn if printing.copies == 1 else [*map(Stamp, drawn)] * printing.copies

    waiting = (drawing for sheet in sheets for drawing in copies(sheet))
    while drawings := list(islice(waiting, len(areas))):
        placed = (
            Group(drawing, transform=Matrix.move(area.x, area.y))
            for drawing, area in zip(drawings, areas, strict=False)
        )
        yield Page(page, Group(*placed, _cut_lines(page, areas)), part)


def _cut_lines(page: Size, areas: list[Box]) -> Node | None:
    reach = page.box().inset(EDGE)
    cuts = [(reach.at(0.5, 0), reach.at(0.5, 1))] if areas[-1].x > areas[0].x else []
    cuts += [(reach.at(0, 0.5), reach.at(1, 0.5))] if areas[-1].y > areas[0].y else []
    return lines(cuts, CUT_LINE) if cuts else None


def _both_sides(sheet: Sheet, printing: Printing) -> list[Page]:
    area = _areas(printing.paper, 1)[0]
    sides = (Group(*_drawn(sheet, area)), Group(sheet.back and sheet.back(area)))
    return [Page(printing.paper, side, sheet.part) for side in sides]
