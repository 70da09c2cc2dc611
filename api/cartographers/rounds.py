"""Each round of a club night is the sheet of the night's seed with that round's number."""

from typing import TYPE_CHECKING, Any

from ...engine.declaring.options import Values, checked_values, parameters_of
from ...rules import Refusal
from ...rules.cartographers.event import Event
from ...schemas.cartographers.map_codec import map_content
from ...schemas.origin import regenerating_command, with_origin
from .dealing import sheet_model
from .options import TABLE_SCREEN

if TYPE_CHECKING:
    from ...templates import Job

_OF_THE_SEATING = ("seed", "names", "rounds", "title", "table_size")


def round_jobs(event: Event, job: "Job") -> "list[Job]":
    """For each round, a job whose footer and code lead to that round, or else to nothing."""
    from ...engine.laying_out.footer_link import names_files

    seed = event.recipe.get("seed", "")
    shared = {name: one for name, one in event.recipe.items() if name not in _OF_THE_SEATING}
    jobs: list[Job] = []
    for number in range(1, len(event.rounds) + 1):
        options, own = {"round": number, **shared}, job._replace(seed="", command="", link="")
        if job.seed or (seed and _is_as_dealt(event, number, options)):
            sheet = with_origin("", 1, seed, "cartographers sheet", options, {})
            own = own._replace(
                seed=job.style.tr("{seed} · round {number}", seed=seed, number=number),
                command=regenerating_command(sheet),
            )
            if not any(map(names_files, options.values())):
                own = own.leading_to(TABLE_SCREEN, {"seed": seed, **options})
        jobs.append(own)
    return jobs


def _is_as_dealt(event: Event, number: int, options: Values) -> bool:
    """New seats leave a round's game as it was, but other edits may not."""
    try:
        known: dict[str, Any] = checked_values(parameters_of(sheet_model), options)
        dealt = sheet_model(event.recipe["seed"], **known)[0]
        return map_content(dealt) == map_content(event.rounds[number - 1].world)
    except Refusal:
        return False
