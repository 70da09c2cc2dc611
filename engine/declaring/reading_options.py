"""The options of whatever reads a user's documents."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Annotated, Any

from ...rules import BadOption, phrase, quoted
from ..run import Run
from .options import Option, Parameter, Values, checked_values, parameters_of, refuse_unknown

KIND_OPTION = Option(
    "Read it as",
    "The kind of the files that do not name theirs.",
    "KIND",
    unset="Whatever it seems to be",
)


Encoding = Annotated[
    str | None,
    Option(
        "Encoding",
        "The encoding of text files that are not UTF-8, such as cp1250.",
        "NAME",
        rare=True,
        unset="A guess",
    ),
]


def reading_options(
    *,
    kind: Annotated[str | None, KIND_OPTION] = None,
    strict: Annotated[bool, Option("Warnings count as errors", "Fail on warnings too.")] = False,
    encoding: Encoding = None,
) -> tuple[str | None, bool]:
    """The encoding goes to the run, by way of `reading_run`."""
    return kind, strict


def reading_run(
    run: Run, given: Values, others: Sequence[Parameter] = (), draws: bool = False
) -> Run:
    """Checks every value, and hands the kinds' own to the run. `others` are the caller's."""
    known = [*parameters_of(reading_options), *others]
    use_encoding(run, checked_values(known, given).get("encoding"))
    names = {one.name for one in known}
    # Finding the kinds' own options loads every game, so it is done only when one is used.
    if own := {name: v for name, v in given.items() if name not in names and v is not None}:
        declared = run.kinds.options(draws)
        refuse_unknown(own, [*known, *declared])
        values = checked_values(declared, own)
        run.options = {
            p.name: p.option.read(run, values[p.name]) if p.option.read else values[p.name]
            for p in declared
            if values[p.name] != p.default
        }
    return run


def use_encoding(run: Run, encoding: str | None) -> None:
    if encoding is not None:
        run.encoding = _known_encoding(encoding)


def _known_encoding(name: str) -> str:
    spelt = re.sub(r"^(?:windows|win|cp)[-_ ]?(?=\d)", "cp", name.strip().lower())
    # Python also counts ciphers and escapes as encodings.
    with suppress(LookupError, ValueError):
        if not re.search("escape|idna|punycode", spelt) and "a".encode(spelt):
            return spelt
    message = phrase(
        "unknown encoding {name}; the usual ones are cp1250 to cp1258, mac-roman, shift-jis, "
        "gbk or big5",
        name=quoted(name),
    )
    raise BadOption(message, "encoding")


def checked_sources(sources: Iterable[object], name: str) -> list[Any]:
    parameter = Parameter(name, "file", None, True, (), Option("", "", argument=True))
    return [parameter.checked(source) for source in sources]
