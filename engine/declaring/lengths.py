"""Lengths and sizes as people type them: in millimetres, or with mm, cm or in."""

import re
from collections.abc import Iterable, Mapping

from ...render.geometry import INCH, Point, Size
from ...rules import BadOption, figure, fold, in_a_row, listed, option_name, phrase, quoted
from ...rules.option_checks import joined, not_among

Length = str | float
"""A number is millimetres."""
_UNITS = {"mm": 1, "cm": 10, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH}
_FIGURE = re.compile(
    r"\s*([-+]?(?:\d{1,6}[.,]?\d{0,20}|[.,]\d{1,20})(?:e-?\d\d?)?)(?:/([1-9]\d?))?\s*([a-z\"]*)\s*"
)


def length_of(option: str, given: Length, most: float) -> float:
    text = str(given)
    figures = _millimetres([text])
    if figures is None:
        message = phrase(
            "{option} is a length such as 3, 3mm, 0.3cm or 1/8in, not {value}",
            option=option_name(option),
            value=quoted(text),
        )
        raise BadOption(message, option)
    _require_within(option, option_name(option), figures, 0, most, text)
    return figures[0]


def size_of(option: str, text: str, named: Mapping[str, Size], least: float, most: float) -> Size:
    if fold(text) in named:
        return named[fold(text)]
    figures = _millimetres(re.split("[x×]", text.lower()))
    if figures is None or len(figures) != 2:
        choices = phrase(
            "{names}, or a size such as 102x152 (in mm) or 4x6in", names=listed(named, "or")
        )
        raise not_among(option_name(option), text, named, choices)
    _require_within(
        option,
        phrase("each side of {option}", option=option_name(option)),
        figures,
        least,
        most,
        text,
    )
    return Size(*figures)


def offset_of(given: str | Iterable[float]) -> Point:
    """A semicolon or a space may part the two figures, which frees the comma for decimals."""
    text = joined(given)
    figures = _millimetres(_offset_parts(text))
    if figures is None or len(figures) != 2:
        message = phrase(
            "{option} is two lengths such as 1.5,-0.5 or 1,5;-0,5 (in mm), not {value}",
            option=option_name("back_offset"),
            value=quoted(text),
        )
        raise BadOption(message, "back_offset")
    each = phrase("each figure of {option}", option=option_name("back_offset"))
    _require_within("back_offset", each, figures, -10, 10, text)
    return figures[0], figures[1]


def _offset_parts(text: str) -> list[str]:
    if ";" in text:
        return text.split(";")
    return text.split(",") if text.count(",") == 1 else re.split(r",?\s+(?=[-+\d.])", text.strip())


def comma_reading(option: str, value: Length | Iterable[float] | None) -> str:
    """How a comma between digits was taken, since the options differ in that. Empty if none."""
    given = joined(value) if isinstance(value, Iterable) else ""
    if not re.search(r"\d,\d", given):
        return ""
    said = {"option": option_name(option), "value": quoted(given)}
    if option != "back_offset":
        figures = _millimetres(re.split("[x×]", given.lower())) or ()
        size = in_a_row((figure(length, "g") for length in figures), " × ")
        return phrase("{option}: {value} is read as {size} mm.", size=size, **said)
    right, down = offset_of(given)
    reading = phrase(
        "{option}: {value} is read as {right:g} mm to the right and {down:g} mm down.",
        right=right,
        down=down,
        **said,
    )
    advice = phrase("For decimal commas, part the two with a semicolon: 1,5;0.")
    return in_a_row([reading, advice]) if re.fullmatch(r"[-+]?\d+,\d+", given.strip()) else reading


def _millimetres(texts: list[str]) -> list[float] | None:
    """A figure without a unit has that of the last one, as in 4x6in."""
    matches = [match for text in texts if (match := _FIGURE.fullmatch(text.lower()))]
    if len(matches) < len(texts) or any(m[3] and m[3] not in _UNITS for m in matches):
        return None
    usual = next((match[3] for match in reversed(matches) if match[3]), "mm")
    return [
        round(float(m[1].replace(",", ".")) / int(m[2] or 1) * _UNITS[m[3] or usual], 6)
        for m in matches
    ]


def _require_within(
    option: str, subject: str, figures: list[float], least: float, most: float, typed: str
) -> None:
    for length in figures:
        if not least <= length <= most:
            message = phrase(
                "{option} must be from {low} to {high} mm, not {value}",
                option=subject,
                low=figure(least, ",g"),
                high=figure(most, ",g"),
                value=figure(length, "g"),
            )
            is_bare = not re.search('[a-wyz"]', typed.lower())
            if is_bare and all(0 < least <= n * INCH <= most for n in figures):
                message = phrase(
                    "{fault}; for inches, write {size}", fault=message, size=typed + "in"
                )
            raise BadOption(message, option)
