"""Results in, pages and pictures out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from inspect import signature
from pathlib import Path
from typing import Any, NamedTuple

from ..render import Deck, DoesNotFit, Group, Page, Piece, Size
from ..render.imposition import impose
from ..render.marks import draft_stamp
from ..render.papers import PAPERS
from ..render.proofing import Misprint, Proofreader
from ..rules import Finding, Refusal, did_you_mean, fold, listed, quoted, warning
from ..schemas import Document, limits
from ..schemas.origin import regenerating_command
from ..templates import Job
from .checking import Loaded
from .inputs import read_bytes
from .options import Drawing, View
from .registry import Kind, imported
from .styles import style_for


class Result(NamedTuple):
    """One thing to write. It is picklable, so that a worker can draw it."""

    stem: str
    pieces: Callable[[Job], Iterable[Piece]]
    loaded: Loaded | None = None
    """None for pages that have no document behind them."""
    game_number: int | None = None
    is_draft: bool = False


def result_of(
    loaded: Loaded, stem: str, game_number: int | None = None, draft: bool = False
) -> Result:
    return Result(stem, partial(_pieces_of, loaded.kind, loaded.model), loaded, game_number, draft)


def _pieces_of(kind: Kind, model: Any, job: Job) -> Iterable[Piece]:
    draw = imported(kind.pieces)
    assert isinstance(job.assets, _Assets)
    shown = job.assets.view._asdict()
    return draw(model, job, **{k: shown[k] for k in signature(draw).parameters if k in shown})


class _Assets(NamedTuple):
    folder: Path | None
    view: View

    def read(self, path: str) -> bytes:
        return read_bytes(path)

    def picture(self, name: str, window: Size) -> bytes | None:
        return imported("api.adania.sets:picture")(self.folder, name, window)


class Press:
    """Lays out pages, and collects what could not be printed as it was written."""

    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._style = style_for(drawing.theme, drawing.fonts)
        self.misprints: dict[Finding, None] = {}

    def pages(self, results: Iterable[Result]) -> Iterator[Page]:
        proofreader = Proofreader()
        current: list[Result] = []

        def pieces() -> Iterator[Piece]:
            for result in results:
                current[:] = [result] if result.is_draft or not current else current
                yield from self._pieces(result)

        try:
            for page in impose(pieces(), self._drawing.printing, self._style):
                self.misprints.update(dict.fromkeys(map(_warning, proofreader.misprints(page))))
                if current[0].is_draft:
                    stamp = draft_stamp(page.size.box(), self._style)
                    page = page._replace(content=Group(page.content, stamp))
                yield page
        except DoesNotFit as fault:
            raise Refusal(f"{fault}. {self._way_out(current[0])}".strip()) from None

    def pictures(self, pages: Sequence[Page], format: str, title: str = "") -> list[bytes]:
        """One PDF, or a picture for each page."""
        if format == "pdf":
            from ..render.pdf import pdf_bytes

            return [pdf_bytes(pages, title)]
        if format == "svg":
            from ..render.svg import svg_bytes

            return [svg_bytes(page) for page in pages]
        from ..render.png import pixel_size, png_images

        for width, height in (pixel_size(page, self._drawing.dpi) for page in pages):
            if width * height > limits.PICTURE_PIXELS:
                size = f"{width:,} × {height:,} pixels"
                raise Refusal(f"a PNG of {size} is over the limit of 200 megapixels; lower --dpi")
        return list(png_images(pages, self._drawing.dpi))

    def _job(self, result: Result) -> Job:
        document: Document = result.loaded.document if result.loaded else {}
        command = regenerating_command(document)
        printing = self._drawing.printing
        return Job(
            self._style,
            _Assets(result.loaded.folder if result.loaded else Path(), self._drawing.view),
            *self._drawing.view[:3],
            document.get("name", ""),
            document.get("author", ""),
            document.get("seed", "") if command else "",
            command,
            result.game_number if printing.copies > 1 or printing.per_page > 1 else None,
        )

    def _pieces(self, result: Result) -> Sequence[Piece]:
        pieces = [p for p in result.pieces(self._job(result)) if not isinstance(p, Deck) or p.cards]
        if self._drawing.only:
            pieces = _chosen(pieces, self._drawing.only)
        printing = self._drawing.printing
        if printing.singles or printing.tts:
            pieces = [piece for piece in pieces if isinstance(piece, Deck)]
            if not pieces:
                raise Refusal("--singles and --tts make images of cards, and there are none here")
        if not pieces:
            raise Refusal("there is nothing to draw")
        return pieces

    def _way_out(self, result: Result) -> str:
        """Names the nearest printing options under which the result does fit."""
        printing = self._drawing.printing
        larger = sorted((size, name) for name, size in PAPERS.items() if size != printing.paper)
        for per_page in (n for n in (4, 2, 1) if n <= printing.per_page):
            same = [(printing.paper, "")] if per_page < printing.per_page else []
            for paper, name in same + larger:
                other = printing._replace(paper=paper, per_page=per_page)
                try:
                    list(impose(self._pieces(result), other, self._style))
                except DoesNotFit:
                    continue
                fewer = f" --per-page {per_page}" * (per_page < printing.per_page)
                return f"It fits with{f' --paper {name}' * bool(name)}{fewer}."
        return ""


def _chosen(pieces: list[Piece], only: tuple[str, ...]) -> list[Piece]:
    names = [piece.part for piece in pieces]
    names += [card.name for piece in pieces if isinstance(piece, Deck) for card in piece.cards]
    known = set(map(fold, names))
    # A name may hold a comma itself.
    asked = [w for given in only for w in ([given] if fold(given) in known else given.split(","))]
    for word in asked:
        if fold(word) not in known:
            ending = did_you_mean(word, names) or "."
            there = listed(dict.fromkeys(names), most=20)
            raise Refusal(f"no card or part is called {quoted(word)}{ending} There are: {there}.")
    wanted = set(map(fold, asked))
    chosen: list[Piece] = []
    for piece in pieces:
        if fold(piece.part) in wanted:
            chosen.append(piece)
        elif isinstance(piece, Deck) and (
            cards := [c for c in piece.cards if fold(c.name) in wanted]
        ):
            chosen.append(piece._replace(cards=cards))
    return chosen


def _warning(misprint: Misprint) -> Finding:
    text, where = quoted(misprint.text), misprint.where
    if misprint.fault == "cut":
        hint = "It is printed cut short. Shorten it, or print larger."
        return warning("text-does-not-fit", f"on {where}, {text} does not fit", hint=hint)
    if misprint.fault == "missing":
        hint = 'Each is printed as "?". Name a font that has them with --font.'
        codes = listed((f"U+{ord(letter):04X}" for letter in misprint.text), most=4)
        return warning("missing-glyph", f"on {where}, no font has {text} ({codes})", hint=hint)
    hint = "Its letters are printed one by one from left to right; check the page."
    return warning(
        "unshaped-text", f"on {where}, {text} needs joined or reordered letters", hint=hint
    )
