"""Excel's number formats, as far as they decide how a number reads on a card."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from ..cells import date_cell, number_cell, plain_number

BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%"},
    **{12: "# ?/?", 13: "# ??/??"},
    **dict.fromkeys((*range(14, 23), *range(27, 37), 45, 46, 47, *range(50, 59)), "yyyy-mm-dd"),
}
"""Those that a workbook names by number alone."""
_TOKEN = re.compile(
    r'"(?P<text>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[(?![hms]+\])[^\]]*\]'
    r"|[_*].|(?P<digits>general|@|(?:[#0]+ +)?[#?0]+/[?#\d]+|\.?[#0?][#0?,.]*(?:e[-+]0+)?)"
    r"|(?P<sign>.)",
    re.I,
)
_LONGEST_FORMAT = 255


def formatted_cell(value: float, format: str, from_1904: bool = False) -> str:
    if format.lower() in ("", "general") or not abs(value) < 1e15:
        return plain_number(value)
    sections: list[list[re.Match[str]]] = [[]]
    for token in _TOKEN.finditer(format[:_LONGEST_FORMAT]):
        if token["sign"] == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if any((token["sign"] or " ").lower() in "dmyhs" for token in sections[0]):
        return _date(value, from_1904)
    wanted = 1 if value < 0 else 2 if value == 0 else 0
    tokens = sections[wanted if wanted < len(sections) else 0]
    size = Decimal(plain_number(abs(value))) * (100 if any(t["sign"] == "%" for t in tokens) else 1)
    if sum(bool(token["digits"]) for token in tokens) > 1:
        return plain_number(value)
    shown = "".join(
        _digits(size, token["digits"]) if token["digits"] else token[token.lastgroup or 1] or ""
        for token in tokens
    )
    return number_cell(value, f"-{shown}" if value < 0 and len(sections) == 1 else shown)


def _digits(size: Decimal, pattern: str) -> str:
    if "/" in pattern:
        below = pattern.partition("/")[2]
        most = int(below) if below.isdigit() and int(below) else 10 ** len(below) - 1
        fraction = Fraction(size).limit_denominator(most)
        whole, rest = divmod(fraction, 1)
        return f"{whole} {rest}" if " " in pattern and whole and rest else str(fraction)
    if re.search("[e@]", pattern, re.I):
        return plain_number(float(size))
    before, _, after = pattern.partition(".")
    rounded = size.quantize(Decimal(10) ** -min(len(after.strip(",")), 9), ROUND_HALF_UP)
    whole, _, decimals = f"{rounded:{',' if ',' in before else ''}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + (f".{decimals}" if decimals else "")


def _date(days: float, from_1904: bool) -> str:
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    try:
        moment = start + timedelta(seconds=round(days * 86_400))
    except OverflowError:
        return plain_number(days)
    return date_cell(moment.time().isoformat() if 0 <= days < 1 else moment.isoformat())
