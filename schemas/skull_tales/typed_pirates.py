"""Pirates as plain text, one a line: `Red Maud`, or `Red Maud (cost 32, initiative 7)`."""

import re

from ...formats.readings import Document, Reading
from ...formats.typed_lines import LIST_MARK
from ...rules import Location, phrase, quoted, warning
from ..codec import TextForm

_HEADING = "# Skull Tales pirates"
_FIGURES = ("cost", "initiative")
_FIGURE = r"(cost|initiative)[:=]? *([0-9]{1,9})"
_CLOSING_FIGURES = re.compile(
    rf"(?:[(\[（]|[,;:] | [-–—] ) ?{_FIGURE}(?:[ ,;]+{_FIGURE})? ?[)\]）]?[.,;]?$", re.IGNORECASE
)
_BULLET = "- "


def _has_heading(text: str) -> bool:
    """Any text could be a list of names, so without this it is one only where one is asked for."""
    return " ".join(text.split(maxsplit=4)[:4]).lower() == _HEADING.lower()


def _read(text: str) -> Reading:
    lines = [(row, " ".join(line.split())) for row, line in enumerate(text.split("\n"))]
    named = [(row, line) for row, line in lines if line and not line.startswith("#")]
    pirates = [_pirate(LIST_MARK.sub("", line, 1)) for _, line in named]
    hint = phrase('Figures close the line, as in "Red Maud (cost 32, initiative 7)".')
    findings = [
        warning(
            "name-leftover",
            phrase("{text} was read as part of a name", text=quoted(left[0])),
            ("pirates", n),
            hint,
        )
        for n, pirate in enumerate(pirates)
        if (left := re.search(_FIGURE, pirate["name"], re.IGNORECASE))
    ]
    places: dict[Location, tuple[int, int]] = {
        ("pirates", n): (row, 0) for n, (row, _) in enumerate(named)
    }
    return Reading({"pirates": pirates}, places, findings)


def _pirate(line: str) -> Document:
    closing = _CLOSING_FIGURES.search(line)
    if closing is None:
        return {"name": line}
    figures = re.findall(_FIGURE, closing[0].lower())
    return {"name": line[: closing.start()], **{key: int(value) for key, value in figures}}


def _write(document: Document) -> str:
    def line(pirate: Document) -> str:
        figures = ", ".join(f"{key} {pirate[key]}" for key in _FIGURES if key in pirate)
        return _BULLET + " ".join(pirate["name"].split()) + (f" ({figures})" if figures else "")

    return "\n".join([_HEADING, *map(line, document["pirates"])])


TYPED_PIRATES = TextForm(_has_heading, _read, _write)
