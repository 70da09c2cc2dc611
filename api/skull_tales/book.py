"""The book's 26 adventures."""

import re
from collections.abc import Iterable
from typing import Any

from ...generators.skull_tales.lots import draw_annex
from ...rules import BadOption, did_you_mean, fold, quoted
from ...rules.skull_tales.book import ADVENTURE_IDS, ANNEXES, NUMERALS, open_annexes, owned_annexes
from ...schemas import Document
from ...schemas.catalog import shipped_path
from ..generating import seed_or_fresh

_NUMBERS = {numeral.lower(): number for number, numeral in enumerate(NUMERALS, 1)}
SEE_LIST = "`tablesetter skull-tales list` shows the ids."


def adventure_ids() -> tuple[str, ...]:
    return ADVENTURE_IDS


def known_id(text: str) -> str | None:
    """Also from "Vane's Curse IV"."""
    campaign, _, chapter = re.sub("['’]|^the-", "", fold(text)).rpartition("-")
    spelled = f"{campaign}-{_NUMBERS.get(chapter, chapter)}"
    return spelled if spelled in ADVENTURE_IDS else None


def require_id(text: str) -> str:
    known = known_id(text)
    if known is None:
        suggestion = did_you_mean(text, ADVENTURE_IDS) or "."
        raise BadOption(f"the book has no adventure {quoted(text)}{suggestion} {SEE_LIST}")
    return known


def export(id: str) -> Document:
    """One of the book's adventures, as a `skull-tales-adventure` to start from."""
    from ..checking import open_shipped

    return open_shipped("skull-tales", f"book/{require_id(id)}.yaml").document


def _summary(id: str) -> dict[str, Any]:
    # The shipped files are clean, and a listing need not wait for 26 of them to be checked.
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    data = yaml.load(shipped_path("skull-tales", f"book/{id}.yaml").read_bytes(), loader)
    return {"id": id, **data["book"], **{key: data[key] for key in ("name", "terrain", "flag")}}


def adventures() -> list[dict[str, Any]]:
    """What `skull-tales list` shows: each one's id, campaign, chapter, name, terrain and flag."""
    return [_summary(id) for id in ADVENTURE_IDS]


def annex(
    seed: str | None = None, *, played: str | Iterable[int | str] = (), crossover: bool = False
) -> dict[str, Any]:
    """Picks an annex that has not been played, or any once all have been."""
    seed = seed_or_fresh(seed)
    done = _annex_numbers(played)
    choices = open_annexes(done, crossover)
    number = draw_annex(seed, choices)
    return {
        "seed": seed,
        "annex": number,
        "id": f"annex-{number}",
        "name": _summary(f"annex-{number}")["name"],
        "repeat": number in done,
        "unplayed": [other for other in owned_annexes(crossover) if other not in done],
    }


def _annex_numbers(played: str | Iterable[int | str]) -> set[int]:
    text = played if isinstance(played, str) else ",".join(map(str, played))
    spellings = {str(n): n for n in ANNEXES} | {w: n for w, n in _NUMBERS.items() if n in ANNEXES}
    numbers: set[int] = set()
    for word in re.findall(r"[^\s,;]+", re.sub(r"annex[-_ ]?", " ", text.lower())):
        ends = [spellings.get(end, 0) for end in re.split("[-–]", word, maxsplit=1)]
        if not all(ends):
            raise BadOption(f"--played takes annexes 1 to 6, such as 1,4; not {quoted(word)}")
        numbers.update(range(min(ends), max(ends) + 1))
    return numbers
