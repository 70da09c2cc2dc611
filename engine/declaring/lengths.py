"""Lengths and sizes as people type them: in millimetres, or with mm, cm or in."""

import re
from collections.abc import Iterable, Mapping

from ...render.geometry import INCH, Point, Size
from ...rules import BadOption, did_you_mean, fold, listed, quoted
from ...rules.option_checks import flag_of, joined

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
        message = f"is a length such as 3, 3mm, 0.3cm or 1/8in, not {quoted(text)}"
        raise BadOption(f"{flag_of(option)} {message}", option)
    _require_within(option, flag_of(option), figures, 0, most, text)
    return figures[0]


def size_of(option: str, text: str, named: Mapping[str, Size], least: float, most: float) -> Size:
    if fold(text) in named:
        return named[fold(text)]
    figures = _millimetres(re.split("[x×]", text.lower()))
    if figures is None or len(figures) != 2:
        suggestion = did_you_mean(text, named) or "."
        choices = f"{listed(named, 'or')}, or a size such as 102x152 (in mm) or 4x6in"
        message = f"{flag_of(option)} cannot be {quoted(text)}{suggestion} Use {choices}."
        raise BadOption(message, option)
    _require_within(option, f"each side of {flag_of(option)}", figures, least, most, text)
    return Size(*figures)


def offset_of(given: str | Iterable[float]) -> Point:
    text = joined(given)
    figures = _millimetres(text.split(","))
    if figures is None or len(figures) != 2:
        message = f"--back-offset is two lengths such as 1.5,-0.5 (in mm), not {quoted(text)}"
        raise BadOption(message, "back_offset")
    _require_within("back_offset", "each figure of --back-offset", figures, -10, 10, text)
    return figures[0], figures[1]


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
    for figure in figures:
        if not least <= figure <= most:
            message = f"{subject} must be from {least:,g} to {most:,g} mm, not {figure:g}"
            is_bare = not re.search('[a-wyz"]', typed.lower())
            if is_bare and all(0 < least <= n * INCH <= most for n in figures):
                message += f"; for inches, write {typed}in"
            raise BadOption(message, option)
