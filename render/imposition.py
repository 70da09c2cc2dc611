"""Pieces go in, pages come out, one at a time so that a long run needs little memory."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from .geometry import Box, Matrix, Size
from .marks import CUT_LINE, MarginWords
from .papers import Printing
from .paths import lines
from .pieces import Deck, DoesNotFit, Page, Piece, Poster, Sheet
from .shapes import Group, Node, Stamp
from .typesetting import Typesetter

_MARGIN = 9
_MARGIN_AT_CUT = 3.8
_RIM = 2
_SMALLEST_SHEET = 50


def impose(
    pieces: Iterable[Piece], printing: Printing, typesetter: Typesetter, words: MarginWords
) -> Iterator[Page]:
    if printing.tts:
        printing = printing._replace(per_page=1, copies=1)  # A board is one sheet.
    printed = 0
    for pages, two_sided in _runs(pieces, printing, typesetter, words):
        if two_sided and printed % 2:
            # A front must start a new leaf, or every back would land behind the wrong page.
            printed += 1
            yield Page(printing.paper, Group())
        for page in pages:
            printed += 1
            yield page


def _runs(
    pieces: Iterable[Piece], printing: Printing, typesetter: Typesetter, words: MarginWords
) -> Iterator[tuple[Iterable[Page], bool]]:
    def shared_paper(piece: Piece) -> tuple[str, bool, bool, bool] | None:
        if isinstance(piece, Sheet) and not piece.back:
            return piece.part, piece.landscape, piece.alone, piece.secret
        return None

    for sharing, alike in groupby(pieces, shared_paper):
        if sharing:
            sheets = (piece for piece in alike if isinstance(piece, Sheet))
            part, landscape, alone, secret = sharing
            run = printing._replace(per_page=1, copies=1) if alone else printing
            pages = _sheet_pages(sheets, part, landscape, run)
            yield (page._replace(secret=True) for page in pages) if secret else pages, False
            continue
        for piece in alike:
            if isinstance(piece, Deck):
                pages = _deck_pages(piece, printing, typesetter, words)
                two_sided = (printing.backs or piece.backs) == "duplex"
            elif isinstance(piece, Poster):
                pages, two_sided = _poster_pages(piece, printing, typesetter, words), False
            else:
                pages, two_sided = _both_sides(piece, printing) * printing.copies, True
            yield _titled(pages, piece, printing), two_sided and not printing.is_paperless


def _titled(pages: Iterable[Page], piece: Piece, printing: Printing) -> Iterator[Page]:
    for page in pages:
        yield _finished(page, piece.title, printing)._replace(secret=piece.secret)


def _finished(page: Page, title: str, printing: Printing) -> Page:
    if printing.tts and not (page.on_table or page.trim):
        from .card_images import as_board

        page = as_board(page, title)
    return page._replace(bookmark=title)


def _deck_pages(
    deck: Deck, printing: Printing, typesetter: Typesetter, words: MarginWords
) -> Iterable[Page]:
    from .card_images import single_pages, tts_pages
    from .card_pages import deck_pages

    if printing.service:
        from .service_pages import service_pages

        return service_pages(deck, printing.service, printing.copies)
    if printing.is_paperless:
        singles = single_pages(deck, printing.bleed) if printing.singles else ()
        return [*singles, *(tts_pages(deck) if printing.tts else ())]
    return deck_pages(deck, printing, typesetter, words)


def _poster_pages(
    poster: Poster, printing: Printing, typesetter: Typesetter, words: MarginWords
) -> Iterable[Page]:
    from .tiling import poster_pages

    if printing.tts:
        whole = Group(poster.content, transform=Matrix.move(_RIM, _RIM))
        return [Page(poster.size.box().inset(-_RIM).size, whole, poster.part)]
    return list(poster_pages(poster, printing, typesetter, words)) * printing.copies


def _areas(page: Size, per_page: int, printing: Printing) -> list[Box]:
    if per_page == 1:
        is_roomy = min(page) > 180 and printing.margin is None
        return [page.box().inset(_MARGIN if is_roomy else printing.edge + 0.3)]
    columns, rows = (2, 2) if per_page == 4 else (2, 1) if page.width > page.height else (1, 2)
    gap = 2 * _MARGIN_AT_CUT
    bands = page.box().inset(printing.edge + 0.1).rows(rows, gap)
    return [area for band in bands for area in band.columns(columns, gap)]


def _drawn(sheet: Sheet, area: Box) -> list[Node]:
    if min(area.size) < _SMALLEST_SHEET:
        raise DoesNotFit("the page would be too small")
    drawn = sheet.draw(area)
    return drawn if isinstance(drawn, list) else [drawn]


def _sheet_pages(
    sheets: Iterable[Sheet], part: str, landscape: bool, printing: Printing
) -> Iterator[Page]:
    page = printing.paper.turned() if landscape != (printing.per_page == 2) else printing.paper
    areas = _areas(page, printing.per_page, printing)

    def copies(sheet: Sheet) -> list[Node]:
        drawn = _drawn(sheet, areas[0].size.box())
        return drawn if printing.copies == 1 else [*map(Stamp, drawn)] * printing.copies

    waiting = ((drawing, sheet.title) for sheet in sheets for drawing in copies(sheet))
    while drawings := list(islice(waiting, len(areas))):
        placed = (
            Group(drawing, transform=Matrix.move(area.x, area.y))
            for (drawing, _), area in zip(drawings, areas, strict=False)
        )
        content = Group(*placed, _cut_lines(page.box().inset(printing.edge), areas))
        yield _finished(Page(page, content, part), drawings[0][1], printing)


def _cut_lines(reach: Box, areas: list[Box]) -> Node | None:
    cuts = [(reach.at(0.5, 0), reach.at(0.5, 1))] if areas[-1].x > areas[0].x else []
    cuts += [(reach.at(0, 0.5), reach.at(1, 0.5))] if areas[-1].y > areas[0].y else []
    return lines(cuts, CUT_LINE) if cuts else None


def _both_sides(sheet: Sheet, printing: Printing) -> list[Page]:
    area = _areas(printing.paper, 1, printing)[0]
    sides = (Group(*_drawn(sheet, area)), Group(sheet.back and sheet.back(area)))
    return [Page(printing.paper, side, sheet.part) for side in sides]
