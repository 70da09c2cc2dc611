"""The order of a league's nights, when a folder or a `*` has given them alphabetically."""

import re
from collections.abc import Sequence

from ...engine.laying_out.languages import shipped_codes
from ...rules.cartographers.club.results import Night

_YEAR = 12


def in_order(nights: Sequence[Night]) -> list[Night]:
    """February comes after January, and night 10 after night 2. Any other order was meant."""
    names = [night.name.casefold() for night in nights]
    is_alphabetical = len(names) > 1 and names == sorted(names)
    times = is_alphabetical and (_numbers(names) or _months(names))
    if not times:
        return list(nights)
    return [night for _, night in sorted(zip(times, nights, strict=True), key=lambda one: one[0])]


def _numbers(names: Sequence[str]) -> list[int] | None:
    """Of names that differ in their only number."""
    found = [one for name in names if (one := re.fullmatch(r"(\D*)(\d{1,4})(\D*)", name))]
    if len(found) < len(names) or len({one.group(1, 3) for one in found}) > 1:
        return None
    return [int(one[2]) for one in found]


def _months(names: Sequence[str]) -> list[int] | None:
    """Counted from the end of the longest break, since a season may run over the new year."""
    from babel import Locale

    for language in shipped_codes():
        known = {
            name.casefold(): int(number)
            for number, name in Locale(language).months["format"]["wide"].items()
        }
        if all(name in known for name in names):
            months = [known[name] for name in names]
            first = min(sorted(months), key=lambda at: max((m - at) % _YEAR for m in months))
            return [(month - first) % _YEAR for month in months]
    return None
