"""A spreadsheet's cells: what they hold, how they are shown, and what may have gone wrong."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from ..rules import Finding, Location, in_a_row, phrase, quoted, warning

_ERROR_VALUE = re.compile(
    r"#(?:NULL!|DIV/0!|(?:VALUE|WERT|VALEUR|VALOR|REF|BEZUG|NUM|ZAHL|SPILL|CALC|ERROR)!"
    r"|(?:NAME|NOM|NOME)\?|N/A|NV|¡\w+!|¿NOMBRE\?)|Err:5\d\d"
)
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_SHORT_DATE = re.compile(rf"\d\d?(?:-|\. ){_MONTH}|{_MONTH}-\d\d?")


class Emphasis(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False


PLAIN = Emphasis()
Runs = tuple[tuple[str, Emphasis], ...]


class Cell(str):
    """A cell that is more than its text. As a string it is its value, such as `0.5`."""

    shown: str = ""
    """A number as its format shows it, such as `50%`."""
    runs: Runs = ()
    """The text in pieces, if any of it is bold or italic."""
    struck: str = ""
    """What was struck out, and is no part of the value."""
    is_date: bool = False
    is_uncomputed: bool = False
    is_covered: bool = False
    """It only repeats the merged cell that covers it."""


def trimmed(cell: str) -> str:
    """A cell of several lines may be a drawing, whose blanks count."""
    return cell if "\n" in cell.strip() else cell.strip()


def text_cell(runs: Iterable[tuple[str, Emphasis]]) -> str:
    pieces: list[tuple[str, Emphasis]] = []
    struck: list[str] = []
    follows_a_cut = False
    for text, emphasis in runs:
        if emphasis.struck:
            struck += text.split()
        else:
            # A word that is struck out takes one of its two spaces with it.
            has_a_space = follows_a_cut and pieces and pieces[-1][0].endswith(" ")
            kept = text.removeprefix(" ") if has_a_space else text
            pieces.append((re.sub(r"\r+\n?", "\n", kept), emphasis))
        follows_a_cut = emphasis.struck
    text = trimmed("".join(text for text, _ in pieces))
    is_plain = not text or all(emphasis == PLAIN for _, emphasis in pieces)
    if is_plain and not struck:
        return text
    cell = Cell(text)
    cell.runs, cell.struck = () if is_plain else tuple(pieces), " ".join(struck)
    return cell


def unless_struck(figure: str, emphasis: Emphasis) -> str:
    """For a cell that holds no text, and so has one look."""
    return text_cell([(figure, emphasis)]) if emphasis.struck else figure


def plain_number(value: float) -> str:
    """Spreadsheets keep 15 digits, so that 0.1 + 0.2 shows as 0.3."""
    return str(int(value)) if value.is_integer() and abs(value) < 1e21 else f"{value:.15g}"


def number_cell(value: float, shown: str) -> str:
    cell = Cell(plain_number(value))
    cell.shown = shown.strip()
    return cell if cell.shown != cell else str(cell)


def date_cell(text: str) -> str:
    cell = Cell(text.replace("T", " ").removesuffix(" 00:00:00"))
    cell.is_date = True
    return cell


def uncomputed_cell(formula: str) -> str:
    cell = Cell(f"={formula}")
    cell.is_uncomputed = True
    return cell


def covered_by(first: str) -> str:
    cell = Cell(first)
    vars(cell).update(getattr(first, "__dict__", {}), is_covered=True)
    return cell


def whole_emphasis(cell: str) -> Emphasis:
    """What every word of the cell shares."""
    found = [e for text, e in cell.runs if text.strip()] if isinstance(cell, Cell) else []
    return Emphasis(*map(all, zip(*found, strict=True)))


def marked_up(cell: str, ground: Emphasis = PLAIN) -> str:
    """The text with its bold and italic as one types them, except for what the `ground` has."""
    if not isinstance(cell, Cell) or not cell.runs:
        return cell

    def standing_out(run: tuple[str, Emphasis]) -> Emphasis:
        return Emphasis(run[1].bold and not ground.bold, run[1].italic and not ground.italic)

    runs = [("".join(text for text, _ in same), e) for e, same in groupby(cell.runs, standing_out)]
    marked = ""
    for index, (text, emphasis) in enumerate(runs):
        before = runs[index - 1][0][-1:] if index else ""
        after = runs[index + 1][0][:1] if index + 1 < len(runs) else ""
        # Stars are plain only around whole words, and where no other star can touch them.
        is_apart = _is_a_seam(before, text[:1], marked[-1:]) and _is_a_seam(after, text[-1:], "")
        has_words = all(line.lstrip()[0].isalnum() for line in text.split("\n") if line.strip())
        marked += _emphasised(text, emphasis, "*" in cell or not (is_apart and has_words))
    return trimmed(marked)


def _is_a_seam(outer: str, inner: str, written: str) -> bool:
    if not outer.strip() or inner.isspace():
        return True
    return inner.isalnum() and not outer.isalnum() and written != "*"


def _emphasised(text: str, emphasis: Emphasis, in_tags: bool) -> str:
    before = after = ""
    for is_on, stars, tag in ((emphasis.bold, "**", "b"), (emphasis.italic, "*", "i")):
        if is_on:
            before += f"<{tag}>" if in_tags else stars
            after = (f"</{tag}>" if in_tags else stars) + after
    return re.sub(r"\S(?:[^\n]*\S)?", lambda words: before + words[0] + after, text)


def is_error_value(cell: str) -> bool:
    return bool(_ERROR_VALUE.fullmatch(cell))


def mishap(cell: str, at: Location) -> Finding | None:
    """What the spreadsheet has put in the place of what was typed."""
    as_text = phrase("Format the cell as text, or start it with an apostrophe, and type it again.")
    if is_error_value(cell):
        message = phrase(
            "the spreadsheet took this cell for a formula, which failed with {cell}", cell=cell
        )
        hint = in_a_row(
            [phrase("Mend the formula. Or is it text that starts with +, - or =?"), as_text]
        )
        return warning("spreadsheet-error", message, at, hint)
    if isinstance(cell, Cell) and cell.is_uncomputed:
        message = phrase("the formula {cell} was saved without its result", cell=quoted(cell))
        hint = phrase(
            "Formulas are never run here. Open the file in a spreadsheet, and save it again."
        )
        return warning("formula-not-computed", message, at, hint)
    is_date = (isinstance(cell, Cell) and cell.is_date) or _SHORT_DATE.fullmatch(cell)
    # A date is at home in the name or the notes above a table.
    if is_date and len(at) > 1:
        message = phrase("the spreadsheet turned this cell into the date or time {cell}", cell=cell)
        hint = in_a_row([phrase("It does that to entries such as 1-3, 1/2 and 2:1."), as_text])
        return warning("spreadsheet-date", message, at, hint)
    return None
