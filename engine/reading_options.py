"""The options of whatever reads a user's documents."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from .options import Option, Parameter, Values, checked_values, parameters_of, refuse_unknown
from .run import Run


def reading_options(
    *,
    kind: Annotated[
        str | None, Option("The kind of the files that do not name theirs.", "KIND")
    ] = None,
    strict: Annotated[bool, Option("Fail on warnings too.")] = False,
) -> tuple[str | None, bool]:
    return kind, strict


def reading_run(
    run: Run, given: Values, others: Sequence[Parameter] = (), draws: bool = False
) -> Run:
    """Checks every value, and hands the kinds' own to the run. `others` are the caller's."""
    known = [*parameters_of(reading_options), *others]
    checked_values(known, given)
    names = {one.name for one in known}
    # Finding the kinds' own options loads every game, so it is done only when one is used.
    if own := {name: v for name, v in given.items() if name not in names and v is not None}:
        declared = run.kinds.options(draws)
        refuse_unknown(own, [*known, *declared])
        run.options = checked_values(declared, own)
    return run


def checked_sources(sources: Iterable[object], name: str) -> list[Any]:
    parameter = Parameter(name, "file", None, True, (), Option("", argument=True))
    return [parameter.checked(source) for source in sources]
