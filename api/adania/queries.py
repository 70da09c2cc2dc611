"""The command that weighs sets against each other."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from ...engine.declaring.commands import Answer
from ...engine.declaring.options import Option, Source
from ...engine.run import Run
from ...rules import BadOption, fold, phrase
from ...rules.adania.cards import CardSet
from ..declaring import reports
from .kinds import SET

if TYPE_CHECKING:
    from ...render import Piece
    from ...rules.adania.balance import Roster
    from ...templates import Job

_MOST_SETS = 12


@reports(
    title="Weigh a set",
    stage="design",
    examples=[
        "examples/adania/thornwood.yaml",
        "examples/adania/thornwood.yaml examples/adania/goblins.csv --report balance.pdf",
        "examples/adania/dwarves.xlsx -f json",
    ],
)
def balance(
    run: Run,
    sets: Annotated[
        Iterable[Source],
        Option("Sets", "One set, or several.", "FILE...", argument=True, kinds=(SET.name,)),
    ],
) -> Answer:
    """Weigh the units of fan sets by their figures. Card text is not counted."""
    from ...rules.adania.balance import rosters_of
    from ...schemas.adania.answers import balance_data
    from ...templates.adania.answers import balance_answer

    found: list[tuple[CardSet, list[str]]] = []
    for source in sets:
        file = "" if isinstance(source, dict) else Path(os.fspath(source)).name
        for _, document, model, _ in run.open_all(source, SET):
            found.append((model, [document.get("name") or model.faction.name, file]))
    if not 0 < len(found) <= _MOST_SETS:
        raise BadOption(
            phrase(
                "name from 1 to {most_sets} sets to weigh, not {count}",
                most_sets=_MOST_SETS,
                count=len(found),
            ),
            "sets",
        )
    names = _told_apart([titles for _, titles in found])
    rosters = rosters_of({name: one.cards for name, (one, _) in zip(names, found, strict=True)})
    return Answer(balance_data(rosters), balance_answer(rosters), pages=partial(_pages, rosters))


def _told_apart(titles: Sequence[Sequence[str]]) -> list[str]:
    """Two drafts of one set go by their files, or failing that by their places in the list."""
    for names in zip(*titles, strict=True):
        if all(names) and max(Counter(map(fold, names)).values()) == 1:
            return [" ".join(name.split()) for name in names]
    return [f"{' '.join(name.split())} ({place})" for place, (name, _) in enumerate(titles, 1)]


def _pages(rosters: "Sequence[Roster]", job: "Job") -> "list[Piece]":
    from ...templates.adania.balance_report import balance_pieces

    return balance_pieces(rosters, job)
