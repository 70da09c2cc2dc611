"""Works out what each of the files that came together is for: a deck, its card list, its art."""

import os
from collections.abc import Generator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, cast

from ...engine.declaring.options import Parameter, Values
from ...engine.faults import BadOption
from ...engine.laying_out.screens import listed, phrase
from ...engine.reading.documents import InvalidContent, Loader
from ...engine.reading.viewing import ENDINGS
from ...engine.run import Run

PICTURES = (".png", ".jpg", ".jpeg", ".webp")
_MOST_SORTED = 100


def is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURES)


def is_used(run: Run, name: str) -> bool:
    """Whether the run has read this upload, or a document has named it."""
    real = os.path.realpath(run.inputs.locate(name))
    return real in run.inputs.opened or real in map(str, run.inputs.named.values())


def _kinds_of(run: Run, names: Sequence[str]) -> dict[str, str | None]:
    loader = Loader(run.kinds, run.inputs.afresh())
    ours = [name for name in names if name.lower().endswith(ENDINGS)][:_MOST_SORTED]
    return {name: loader.check(name).report.kind for name in ours}


def _companions(
    kinds: Mapping[str, str | None], parameters: Sequence[Parameter], given: Values
) -> dict[str, str]:
    """Each option that is not given, and that just one of these files suits."""
    found: dict[str, str] = {}
    for one in parameters:
        suiting = [name for name, kind in kinds.items() if kind in one.option.kinds]
        if one.form == "file" and one.name not in given and len(suiting) == 1:
            found[one.name] = suiting[0]
    return found


def companions_among(run: Run, names: Sequence[str], given: Values) -> dict[str, str]:
    """For Check: the reading options that the other files supply, such as a card list."""
    if sum(not is_picture(name) for name in names) < 2 or "kind" in given:
        return {}
    kinds = _kinds_of(run, names)
    present = map(run.kinds.named, sorted({kind for kind in kinds.values() if kind}))
    return _companions(kinds, [one for kind in present for one in kind.reading_options], given)


def sorted_out(run: Run, parameters: Sequence[Parameter], given: Values) -> dict[str, Any]:
    """For a command, whose file fields each hold a list: the files that each option means."""
    values = dict(given)
    for one in (one for one in parameters if one.form in ("file", "files") and one.name in given):
        names: list[str] = given[one.name]
        meant = [name for name in names if not is_picture(name)] or names
        if len(meant) > 1 and one.option.kinds:
            kinds = _kinds_of(run, meant)
            others = {name: k for name, k in kinds.items() if k not in one.option.kinds}
            values |= (moved := _companions(others, parameters, values))
            # A folder may hold anything. A file that was chosen by itself must be answered for.
            strays = [n for n in meant if "/" not in n and not kinds.get(n)]
            suiting = [n for n in meant if kinds.get(n) in one.option.kinds]
            rest = [name for name in meant if name not in moved.values()]
            meant = [*suiting, *strays] if suiting else rest or meant
        values[one.name] = meant if one.form == "files" else only_file(one, meant)
    return values


def only_file(parameter: Parameter, names: Sequence[str]) -> str:
    if len(names) > 1:
        message = phrase(
            "{option} takes one file, not {count}: {names}. Remove the others.",
            option=parameter.label,
            count=len(names),
            names=listed(names, most=5),
        )
        raise BadOption(message, parameter.name)
    return names[0]


def unused_remarks(run: Run, names: Sequence[str]) -> list[str]:
    """A folder may hold anything, so only what was chosen by itself is spoken of."""
    unused = [name for name in names if "/" not in name and not is_used(run, name)]
    remarks: list[str] = [
        phrase("{file} was not used here.", file=n) for n in unused if not is_picture(n)
    ]
    if pictures := [*filter(is_picture, unused)]:
        remark = phrase(
            "No file uses {pictures}. A picture can be a card’s art, but nothing is read from it. "
            "If the art belongs in a folder, add the folder that holds both it and the file.",
            pictures=listed(pictures, "or", most=5),
        )
        remarks.append(remark)
    return remarks


@contextmanager
def blaming_fields(values: Values) -> Generator[None]:
    """A file with errors is refused at the field that holds it."""
    try:
        yield
    except InvalidContent as fault:
        path = fault.report.path
        holders = (name for name, held in values.items() if path in as_list(held))
        fault.option = next(holders, None)
        raise


def as_list(value: Any) -> list[Any]:
    return cast("list[Any]", value) if isinstance(value, list) else [value]
