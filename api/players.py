"""Players' names from `--names`: typed with commas, or in a file."""

import os
from functools import partial

from ..engine.declaring.options import Option, Words
from ..engine.run import Run
from ..formats.limits import Unreadable
from ..rules import BadOption, Refusal, fold, listed, option_name, phrase, quoted, repeats
from ..rules.option_checks import joined

NAMES = Option(
    "Names",
    "The players, with commas or one on each line, or a file of them.",
    "FILE|A,B,C",
    or_file=True,
)


def named_players(run: Run, names: Words) -> list[str]:
    from ..schemas.name_lists import typed_names

    given = joined(names)
    players = typed_names([given])
    # One name makes no game, so a lone word with an ending can only be a file.
    has_ending = len(players) == 1 and os.path.splitext(given)[1][1:].isalnum()
    if has_ending or run.inputs.exists(given, os.path.isfile):
        players = _names_in(run, given)
    if twice := [quoted(players[index]) for index in sorted(repeats(map(fold, players)))]:
        message = phrase(
            "{option} has {names} twice. Add an initial to tell them apart.",
            option=option_name("names"),
            names=listed(twice),
        )
        raise BadOption(message, "names")
    return players


def _names_in(run: Run, path: str) -> list[str]:
    from ..schemas.name_lists import listed_names

    def read() -> list[str]:
        ending = os.path.splitext(path)[1].lower()
        return listed_names(run.inputs.read(path), ending, partial(run.text_of, path))

    try:
        names = run.inputs.cached(("names", path), read)
    except (OSError, ValueError):
        message = phrase(
            "{option}: {file} cannot be opened. Name a file of players, or list two or more "
            "with commas.",
            option=option_name("names"),
            file=quoted(path),
        )
        raise BadOption(message, "names") from None
    except Unreadable as fault:
        raise Refusal(f"{path}: {fault.finding.message}", "names") from None
    if not names:
        advice = 'Write one on each line, or head their column "Name".'
        raise Refusal(f"no names were found in {path}. {advice}", "names")
    return names
