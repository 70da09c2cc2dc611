"""The book's 26 adventures, by the names that people type."""

import re
from functools import cache
from typing import Any

from ...rules import (
    BadOption,
    did_you_mean,
    fold,
    in_a_row,
    in_terminal,
    option_name,
    phrase,
    quoted,
)
from ...rules.option_checks import words_of
from ...rules.skull_tales.book import ADVENTURE_IDS, ANNEXES, NUMERALS
from ..catalog import shipped_path

_NUMBERS = {numeral.lower(): number for number, numeral in enumerate(NUMERALS, 1)}
SEE_LIST = in_terminal(" `tablesetter skull-tales list` shows the ids.")


def known_id(text: str) -> str | None:
    """Also from "Vane's Curse IV"."""
    campaign, _, chapter = re.sub("['’]|^the-", "", fold(text)).rpartition("-")
    spelled = f"{campaign}-{_NUMBERS.get(chapter, chapter)}"
    return spelled if spelled in ADVENTURE_IDS else None


def require_id(text: str) -> str:
    known = known_id(text)
    if known is None:
        suggestion = did_you_mean(text, ADVENTURE_IDS) or "."
        message = phrase("the book has no adventure {name}", name=quoted(text))
        raise BadOption(in_a_row([message, suggestion, SEE_LIST], ""), "id")
    return known


def shipped_tree(name: str) -> dict[str, Any]:
    # The shipped files are clean, and a listing need not wait for 26 of them to be checked.
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(shipped_path("skull-tales", name).read_bytes(), loader)


def summary_of(id: str) -> dict[str, Any]:
    data = shipped_tree(f"book/{id}.yaml")
    return {"id": id, **data["book"], **{key: data[key] for key in ("name", "terrain", "flag")}}


@cache
def adventure_titles() -> dict[str, str]:
    return {id: "{campaign} {chapter}: {name}".format_map(summary_of(id)) for id in ADVENTURE_IDS}


def annex_numbers(text: str) -> set[int]:
    spellings = {str(n): n for n in ANNEXES} | {w: n for w, n in _NUMBERS.items() if n in ANNEXES}
    numbers: set[int] = set()
    for word in words_of(re.sub(r"annex[-_ ]?", " ", text.lower())):
        ends = [spellings.get(end, 0) for end in re.split("[-–]", word, maxsplit=1)]
        if not all(ends):
            raise BadOption(
                phrase(
                    "{option} takes annexes 1 to 6, such as 1,4; not {value}",
                    option=option_name("played"),
                    value=quoted(word),
                ),
                "played",
            )
        numbers.update(range(min(ends), max(ends) + 1))
    return numbers
