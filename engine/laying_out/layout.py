"""Results in, pages and pictures out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from ...formats import limits
from ...render import Deck, DoesNotFit, Group, Page, Piece, Sheet, as_name
from ...render.imposition import impose
from ...render.marks import draft_stamp
from ...render.papers import EDGE, PAPERS, Printing
from ...render.proofing import Misprint, Proofreader
from ...render.services import Service
from ...rules import (
    Finding,
    Refusal,
    did_you_mean,
    fold,
    in_a_row,
    in_terminal,
    listed,
    option_name,
    phrase,
    quoted,
    warning,
)
from ...templates import Job
from ...templates.kit.edition import with_edition
from ...templates.margins import margin_words, part_title
from ..declaring.drawing_options import DrawingOptions
from ..reading.assets import Assets
from ..reading.inputs import Inputs
from .batches import Result
from .footer_command import footer_command
from .footer_link import unused_link, with_link
from .styles import style_for
from .unused_options import unused_options

_NAMED_BY_RENDER: dict[str, str] = {name: name for name in [phrase("the page's caption")]}


class Layout:
    """Lays out pages, and collects what could not be printed as it was written."""

    def __init__(self, drawing: DrawingOptions, inputs: Inputs) -> None:
        self._drawing = drawing
        self._inputs = inputs
        self._style = style_for(inputs, drawing.theme, drawing.fonts, drawing.lang)
        self._words = margin_words(self._style, drawing.printing.flip)
        self._name = ""
        self.parts: dict[str, str] = {}
        """The title of each part so far, whether it was chosen or not."""
        self.misprints: dict[Finding, None] = {}

    def pages(self, results: Iterable[Result], size: int = 1) -> Iterator[Page]:
        """`size` is the number of results, so that too many pages are refused at the start."""
        printing = self._drawing.printing
        proofreader = Proofreader()
        current: list[Result] = []

        def pieces() -> Iterator[Piece]:
            for result in results:
                current[:] = [result] if result.is_draft or not current else current
                drawn = self._pieces(result)
                if result is current[0]:
                    self._name = as_name(result.document.get("name", ""))
                    sheets = sum(isinstance(piece, Sheet) and not piece.alone for piece in drawn)
                    _require_few_pages(size * sheets * printing.copies // printing.per_page)
                yield from drawn

        try:
            for number, page in enumerate(impose(pieces(), printing, self._style, self._words), 1):
                _require_few_pages(number)
                self.misprints.update(
                    dict.fromkeys(_warning(one, page) for one in proofreader.misprints(page))
                )
                if current[0].is_draft:
                    stamp = draft_stamp(page.size.box(), self._words.draft, self._style)
                    page = page._replace(content=Group(page.content, stamp))
                yield page
        except DoesNotFit as fault:
            reason = in_a_row([phrase(fault.reason, **fault.values), "."], "")
            raise Refusal(in_a_row(filter(None, [reason, self._way_out(current[0])]))) from None

    def pdf(self, pages: Iterable[Page], title: str) -> bytes:
        """`title` serves if the document has no name."""
        from ...render.pdf import pdf_bytes

        remaining = iter(pages)
        first = list(islice(remaining, 1))  # The name is known once a page has been laid out.
        return pdf_bytes(chain(first, remaining), self._name or title)

    def pictures(self, pages: Sequence[Page], format: str, title: str = "") -> list[bytes]:
        """One PDF, or a picture for each page."""
        if format == "pdf":
            return [self.pdf(pages, title)]
        if format == "svg":
            from ...render.svg import svg_bytes

            return [svg_bytes(page) for page in pages]
        from ...render.png import pixel_size, png_images

        for width, height in (pixel_size(page, self._drawing.dpi) for page in pages):
            if width * height > limits.PICTURE_PIXELS:
                size = phrase("{width:,} × {height:,} pixels", width=width, height=height)
                raise Refusal(
                    phrase(
                        "a PNG of {size} is over the limit of 200 megapixels; lower {dpi}",
                        size=size,
                        dpi=option_name("dpi"),
                    ),
                    "dpi",
                )
        return list(png_images(pages, self._drawing.dpi))

    def proofread(self, page: Page) -> list[Finding]:
        return list(dict.fromkeys(_warning(one, page) for one in Proofreader().misprints(page)))

    def decks(self, result: Result, job: Job | None = None) -> list[Deck]:
        """As the template makes them, with no edition marked and nothing left out."""
        return [p for p in self._drawn(result, job or self.job(result)) if isinstance(p, Deck)]

    def job(self, result: Result) -> Job:
        document, drawing, printing = result.document, self._drawing, self._drawing.printing
        command = footer_command(result, drawing)
        is_a_pad = printing.copies > 1 or printing.per_page > 1 or drawing.shown.get("names")
        job = Job(
            self._style,
            Assets(self._inputs, result.folder, self.misprints),
            drawing.card_size,
            drawing.lang,
            drawing.spoilers,
            document.get("name", ""),
            document.get("author", ""),
            document.get("seed", "") if command else "",
            command,
            result.game_number if is_a_pad else None,
            document.get("icons", {}),
            drawing.link if result.screen else "",
            links=set(),
            edition=document.get("edition", ""),
        )
        return with_link(job, result)

    def _drawn(self, result: Result, job: Job) -> list[Piece]:
        given = self._drawing.shown
        shown = {one.name: given[one.name] for one in result.options if one.name in given}
        return [p for p in result.pieces(job, **shown) if not isinstance(p, Deck) or p.cards]

    def _pieces(self, result: Result) -> Sequence[Piece]:
        job = self.job(result)
        pieces = [_with_editions(piece, job) for piece in self._drawn(result, job)]
        if result.game_number in (None, 1):
            self.misprints.update(dict.fromkeys(unused_options(result, self._drawing, pieces)))
            self.misprints.update(dict.fromkeys(unused_link(self._drawing.link, job, result)))
        for piece in pieces:
            # A piece's own title may name one player of several, or give a secret away.
            is_plain = not piece.secret and sum(one.part == piece.part for one in pieces) == 1
            own = piece.title if is_plain else ""
            self.parts[piece.part] = own or part_title(piece.part, self._style)
        if self._drawing.only:
            pieces = _chosen(pieces, self._drawing.only)
        pieces = self._for_medium(pieces)
        if not pieces:
            raise Refusal(phrase("there is nothing to draw"))
        if self._drawing.back:
            pieces = self._with_picture_backs(pieces)
        return [piece._replace(title=self._title(piece, result, job)) for piece in pieces]

    def _title(self, piece: Piece, result: Result, job: Job) -> str:
        title = piece.title or part_title(piece.part, self._style)
        if result.game_number is None:
            return title
        which = job.credit if job.seed else as_name(job.name)
        return f"{which or result.game_number} · {title}"

    def _for_medium(self, pieces: list[Piece]) -> list[Piece]:
        """Leaves out what has no place among card images, or behind printed fronts."""
        printing = self._drawing.printing
        if printing.tts:
            on_table: list[Piece] = [piece for piece in pieces if not isinstance(piece, Sheet)]
            return pieces if self._drawing.only else on_table or pieces
        if not printing.is_paperless and printing.backs != "only":
            return pieces
        decks = [piece for piece in pieces if isinstance(piece, Deck)]
        if printing.service:
            decks = [kept for deck in decks if (kept := self._taken(deck, printing.service)).cards]
        if not decks:
            option = "service" if printing.service else "singles" if printing.singles else "backs"
            messages = {
                "service": phrase(
                    "{service} is for poker cards, and there are none here",
                    service=option_name("service"),
                ),
                "backs": phrase(
                    "{only_backs} is for cards, and there are none here",
                    only_backs=option_name("backs", value="only"),
                ),
                "singles": phrase(
                    "{singles} makes images of cards, and there are none here",
                    singles=option_name("singles"),
                ),
            }
            raise Refusal(messages[option], option)
        return list(decks)

    def _taken(self, deck: Deck, service: Service) -> Deck:
        from ...render.service_pages import takes

        if others := [card.name for card in deck.cards if not takes(service, card)]:
            names = listed(map(quoted, dict.fromkeys(others)), most=4)
            hint = phrase(
                "Print them on paper, or write them with {singles}.", singles=option_name("singles")
            )
            message = phrase("what is not of poker size is left out: {names}", names=names)
            self.misprints[warning("not-for-service", message, hint=hint)] = None
        return deck._replace(cards=[card for card in deck.cards if takes(service, card)])

    def _with_picture_backs(self, pieces: list[Piece]) -> list[Piece]:
        from .card_backs import PictureBack

        back = PictureBack(self._inputs, self._drawing.back, self.misprints)
        return [back.put_on(piece) if isinstance(piece, Deck) else piece for piece in pieces]

    def _way_out(self, result: Result) -> str:
        """Names the nearest printing options under which the result does fit."""
        printing = self._drawing.printing
        if self.job(result).link and self._fits(result._replace(screen=""), printing):
            return phrase("It fits with {options}.", options=option_name("link", value="none"))
        larger = sorted((size, name) for name, size in PAPERS.items() if size != printing.paper)
        for per_page in (n for n in (4, 2, 1) if n <= printing.per_page):
            same = [(printing.paper, "")] if per_page < printing.per_page else []
            for paper, name in same + larger:
                if not self._fits(result, printing._replace(paper=paper, per_page=per_page)):
                    continue
                changes = [option_name("paper", value=name)] if name else []
                if per_page < printing.per_page:
                    changes.append(option_name("per_page", value=per_page))
                return phrase("It fits with {options}.", options=in_a_row(changes))
        advice = phrase("A smaller {margin} may help.", margin=option_name("margin"))
        return advice if printing.edge > EDGE else ""

    def _fits(self, result: Result, printing: Printing) -> bool:
        try:
            list(impose(self._pieces(result), printing, self._style, self._words))
        except DoesNotFit:
            return False
        return True


def _with_editions(piece: Piece, job: Job) -> Piece:
    if not isinstance(piece, Deck):
        return piece
    return piece._replace(cards=[with_edition(card, job) for card in piece.cards])


def _require_few_pages(count: int) -> None:
    if count > limits.PAGES:
        advice = phrase("Ask for fewer, and let the printer make the copies.")
        fault = phrase("that is more than the limit of {n:,} pages at once.", n=limits.PAGES)
        raise Refusal(in_a_row([fault, advice]))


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
            raise Refusal(
                phrase(
                    "no card or part is called {word}{ending} There are: {there}.",
                    word=quoted(word),
                    ending=ending,
                    there=there,
                ),
                "only",
            )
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


def _warning(misprint: Misprint, page: Page) -> Finding:
    whole = in_terminal(f"the {page.part or 'page'}", phrase("the page"))
    text = quoted(misprint.text)
    where = _NAMED_BY_RENDER.get(misprint.where, misprint.where or whole)
    if misprint.fault == "cut":
        hint = phrase("It is printed cut short. Shorten it, or print larger.")
        return warning(
            "text-does-not-fit",
            phrase("on {where}, {text} does not fit", where=where, text=text),
            hint=hint,
        )
    if misprint.fault == "missing":
        hint = phrase(
            'Each is printed as "?". Name a font that has them with {font}.',
            font=option_name("font"),
        )
        codes = listed((f"U+{ord(letter):04X}" for letter in misprint.text), most=4)
        return warning(
            "missing-glyph",
            phrase("on {where}, no font has {text} ({codes})", where=where, text=text, codes=codes),
            hint=hint,
        )
    message = phrase("on {where}, {text} runs from right to left", where=where, text=text)
    hint = phrase("Bold, icons or other scripts within a line may be out of order; check the page.")
    return warning("unshaped-text", message, hint=hint)
