"""Every kind, with every one of its free texts made long at once."""

import warnings

import pytest
from layout import EXAMPLES, layout_faults, pages_of, texts_of
from samples import starter

from tablesetter import api

NAME = "Great-Aunt Wilhelmina’s Wanderer"
LABEL = "Cape Wilhelmina"
SENTENCE = "Whenever an enemy warship moves into a neighbouring space, withdraw two markers. "
LONGEST = {
    "author": "The Wednesday Evening Games Club of Lower Wolverhampton",
    **dict.fromkeys(("name", "title", "players", "edicts", "ambushes"), NAME),
    **dict.fromkeys(("flavor", "land_bonus", "remark", "characters"), SENTENCE),
    **dict.fromkeys(("text", "objective", "voyage"), SENTENCE * 3),
    **dict.fromkeys(("story", "premise"), SENTENCE * 9),
}
SETS = ["thornwood.yaml", "dwarves.xlsx", "goblins.csv", "tidefolk.yaml"]
FULLER = {
    "cartographers-map": lambda: api.cartographers.sheet("x", edicts=True, ambush="mixed"),
    "adamastor-setup": lambda: api.adamastor.setup("x", players=2, less_luck=True),
    "adania-setup": lambda: api.adania.setup("x", sets=[EXAMPLES / "adania" / s for s in SETS]),
    "adania-mat": lambda: {"kind": "adania-mat", "players": ["near", "far"]},
    "skull-tales-adventure": lambda: api.load(EXAMPLES / "skull-tales" / "the-salt-bell.yaml"),
    "skull-tales-pvp": lambda: api.skull_tales.pvp(
        "x", players=4, pirates=EXAMPLES / "skull-tales" / "pirates.csv"
    ),
}
"""Documents that use more of their kind's texts than its starter does."""


def lengthened(kind, repeats=1):
    """Texts that differed still differ, since most kinds allow no name twice."""
    numbers = {}

    def longer(value, key="", within=""):
        if key in ("origin", "piles"):
            return value
        if isinstance(value, dict):
            return {inner: longer(entry, inner, key) for inner, entry in value.items()}
        if isinstance(value, list):
            return [longer(entry, key, within) for entry in value]
        if key not in LONGEST or not isinstance(value, str):
            return value
        if within in ("moments", "board", "rules") and key == "text":
            return f"{value} {LONGEST[key] * repeats}"  # The linter follows codes in these.
        text = LABEL if within == "labels" else LONGEST[key]
        return f"{numbers.setdefault(value, len(numbers))} {text * repeats}"

    document = FULLER[kind]() if kind in FULLER else starter(kind)
    return longer(document | {"name": "name", "author": "author"})


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("theme", ["ink", "color"])
@pytest.mark.parametrize("kind", api.kinds())
def test_nothing_overlaps_is_cut_or_is_in_the_margin(kind, paper, theme):
    pages = pages_of(lengthened(kind), paper=paper, theme=theme, spoilers=True)
    assert layout_faults(pages) == []
    assert "Wilhelmina’s" in " ".join(texts_of(*pages))


@pytest.mark.parametrize("kind", api.kinds())
def test_text_that_cannot_fit_is_reported_and_stays_in_its_place(kind):
    document = lengthened(kind, repeats=20)
    assert [fault for fault in layout_faults(pages_of(document)) if " is cut" not in fault] == []
    with warnings.catch_warnings(record=True, action="always") as caught:
        api.draw(document)
    assert any("does not fit" in str(warning.message) for warning in caught)
