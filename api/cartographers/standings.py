"""The standings of a club night or a league: the kind that holds results, and the command."""

from collections import Counter
from collections.abc import Iterable
from pathlib import PurePath
from typing import TYPE_CHECKING, Annotated, cast

from ...engine.declaring.commands import Answer
from ...engine.declaring.kinds import Kind
from ...engine.declaring.options import Option, Source
from ...engine.reading.inputs import file_name
from ...engine.run import Run
from ...rules import BadOption, option_name, phrase
from ...rules.cartographers.club.results import Night
from ...schemas.cartographers.club.results_codec import CODEC
from ..declaring import reports
from .night_order import in_order

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job

_MOST_NIGHTS = 60


def _draw_night(night: Night, job: "Job") -> "list[Piece]":
    from ...rules.cartographers.club.standings import standings_of
    from ...templates.cartographers.club.standings_page import standings_pieces

    return standings_pieces(standings_of([night]), night.name, job)


RESULTS = Kind(
    "cartographers-results",
    "A club night's scores, round by round.",
    CODEC,
    _draw_night,
    title="A club night’s scores",
)


@reports(
    title="Standings and leagues",
    stage="look up",
    examples=[
        "examples/cartographers/league/january.csv --report standings.pdf",
        "examples/cartographers/league/january.csv examples/cartographers/league/february.csv "
        'examples/cartographers/league/march.csv --best 2 --title "Winter League"',
    ],
)
def standings(
    run: Run,
    files: Annotated[
        Source | Iterable[Source],
        Option(
            "Results",
            "A spreadsheet with the columns Name, Round 1, Round 2 and so on. "
            "Several nights make a league.",
            "FILE...",
            argument=True,
            kinds=(RESULTS.name,),
        ),
    ],
    *,
    best: Annotated[
        int | None,
        Option(
            "Best nights",
            "In a league, count only this many of each player’s nights.",
            between=(1, _MOST_NIGHTS),
            unset="All",
        ),
    ] = None,
    title: Annotated[str | None, Option("Title", "The name on the page.", "TEXT")] = None,
) -> Answer:
    """Rank the players of a club night, or of a league of several.

    Each file, or each sheet of a workbook, is one night. An empty cell is a round not played.
    """
    from ...rules.cartographers.club.standings import doubts, standings_of
    from ...schemas.cartographers.club.answers import standings_data
    from ...templates.cartographers.club.answers import standings_answer

    table = standings_of(in_order(_nights(run, cast("Iterable[Source]", files))), best)
    remarks = list(doubts(table))
    if best and not table.is_league:
        remarks.append(
            phrase("{best} chooses among nights, and this is one night.", best=option_name("best"))
        )
    name = title or ("" if table.is_league else table.nights[0].name)

    def pages(job: "Job") -> "list[Piece]":
        from ...templates.cartographers.club.standings_page import standings_pieces

        return standings_pieces(table, name, job)

    data = standings_data(table) | {"remarks": [str(one) for one in remarks]}
    return Answer(data, list(standings_answer(table)), remarks, pages=pages)


def _nights(run: Run, files: Iterable[Source]) -> list[Night]:
    """Nights that share a title go by their files' names."""
    found = [
        (loaded.model, PurePath(file_name(file) or "").stem)
        for file in files
        for loaded in run.open_all(file, RESULTS)
    ]
    if not 1 <= len(found) <= _MOST_NIGHTS:
        raise BadOption(
            phrase("give the results of 1 to {most} nights", most=_MOST_NIGHTS), "files"
        )
    titles = Counter(night.name for night, _ in found)
    return [
        night
        if night.name and titles[night.name] == 1
        else night._replace(name=stem or str(number))
        for number, (night, stem) in enumerate(found, 1)
    ]
