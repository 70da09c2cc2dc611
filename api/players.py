"""Players' names from `--names`: typed with commas, or in a file."""

import os
import re
from collections.abc import Sequence
from functools import cache, partial
from typing import TYPE_CHECKING

from ..engine.declaring.options import Option, Words
from ..engine.reading.documents import InvalidContent
from ..engine.run import Run
from ..rules import (
    BadOption,
    Refusal,
    fold,
    in_a_row,
    listed,
    option_name,
    phrase,
    phrase_n,
    quoted,
    repeats,
)
from ..rules.option_checks import joined
from ..schemas.codec import PlainTable
from ..schemas.diagnostics import Diagnostic, Report

if TYPE_CHECKING:
    from ..formats.names.lists import Commas

_MOST_SHOWN = 500
NAMES = Option(
    "Names",
    "The players, with commas or one on each line, or a file of them.",
    "FILE|A,B,C",
    or_file=True,
)


def named_players(run: Run, names: Words) -> list[str]:
    """A list that came from a file, or that had to be tidied, is told as it was read."""
    from ..formats.names.lists import last_apart, tidy_names

    given = joined(names)
    typed = [" ".join(text.split()) for text in re.split(r"[,;\r\n]", given) if text.strip()]
    # One name makes no game, so a lone word with an ending can only be a file.
    has_ending = len(typed) == 1 and os.path.splitext(given)[1][1:].isalnum() and "@" not in given
    if has_ending or run.inputs.exists(given, os.path.isfile):
        players = _names_in(run, given)
    elif "\n" in given.strip():
        players = _names_in(run, phrase("The list"), given.encode(errors="replace"))
    else:
        players, findings = tidy_names(last_apart(typed))
        run.opened(Report(phrase("The list"), None, list(map(Diagnostic, findings))))
    if players and players != typed:
        remark = phrase_n(
            "{n} name was read: {names}.",
            "{n} names were read: {names}.",
            len(players),
            names=in_a_row(players[:_MOST_SHOWN], "; " if "," in "".join(players) else ", "),
        )
        run.tell_once(remark)
    if twice := [quoted(players[index]) for index in sorted(repeats(map(fold, players)))]:
        message = phrase(
            "{option} has {names} twice. Add an initial to tell them apart.",
            option=option_name("names"),
            names=listed(twice),
        )
        raise BadOption(message, "names")
    return players


def settled_names(names: Words, players: Sequence[str]) -> dict[str, str]:
    """For `Made`. A document records its options and prints them, but never a contact."""
    from ..formats.names.lists import has_contact

    return {"names": ",".join(players)} if has_contact(joined(names)) else {}


@cache
def _name_table(commas: "Commas") -> PlainTable:
    from ..formats.names.lists import has_name_header, names_in_tree, read_names

    return PlainTable(has_name_header, partial(read_names, commas=commas), names_in_tree)


def _names_in(run: Run, path: str, pasted: bytes | None = None) -> list[str]:
    is_table = path.lower().endswith((".csv", ".tsv", ".xlsx", ".ods", ".xls"))
    commas = "between names" if pasted else "columns" if is_table else "in a name"
    if not (pasted or run.inputs.exists(path, os.path.isfile)):
        message = phrase(
            "{option}: {file} cannot be opened. Name a file of players, or list two or more "
            "with commas.",
            option=option_name("names"),
            file=quoted(path),
        )
        raise BadOption(message, "names")
    try:
        names = run.open_table(path, _name_table(commas), pasted)["names"]
    except InvalidContent as fault:
        raise Refusal(fault.first_error, "names") from None
    if not names:
        message = phrase(
            'no names were found in {file}. Write one on each line, or head their column "Name".',
            file=path,
        )
        raise Refusal(message, "names")
    return names
