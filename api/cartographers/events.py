"""The command that prints a club night."""

import os
from typing import Annotated

from ...engine.commands import Made
from ...engine.options import FRESH, Option, Seed, Words
from ...engine.run import Run
from ...generators.seeds import numbered_seeds
from ...rules import BadOption, Refusal, counted, fold, listed, quoted, repeats
from ...rules.cartographers.event import Event, Round
from ...rules.option_checks import joined
from ...schemas.cartographers.event_codec import event_content
from ...schemas.limits import Unreadable
from ..declaring import generates
from .kinds import EVENT
from .options import Ambushes, Balanced, Side, Wasteland, sheet_model

_MOST_PLAYERS = 200


@generates(
    EVENT,
    examples=['--names Ada,Ben,Cleo,Dev,Eva,Finn --title "Winter Cup" --per-page 2'],
    formats=("pdf", "json"),
)
def event(
    run: Run,
    seed: Seed = FRESH,
    *,
    names: Annotated[Words, Option("The players, or a file with one on each line.", "FILE|A,B,C")],
    rounds: Annotated[int, Option("Play this many games.", between=(1, 12))] = 4,
    title: Annotated[str | None, Option("The evening's name, for every page.", "TEXT")] = None,
    table_size: Annotated[
        int, Option("Seat at most this many together.", between=(2, 100), rare=True)
    ] = 4,
    map: Side = None,
    wasteland: Wasteland = False,
    balanced: Balanced = False,
    ambush: Ambushes = None,
) -> Made:
    """Print a club night: named sheets, mixed tables, callers' pages and standings."""
    from ...generators.cartographers.events import edicts_by_round, mixed_tables

    players = _players(run, names)
    worlds = (
        sheet_model(
            own, map=map, wasteland=wasteland, balanced=balanced, ambush=ambush, card_order=True
        )[0]._replace(edicts=edicts)
        for own, edicts in zip(numbered_seeds(seed, rounds), edicts_by_round(seed), strict=False)
    )
    seating = mixed_tables(seed, players, rounds, table_size)
    played = tuple(Round(*one) for one in zip(worlds, seating, strict=True))
    named = {"name": title.strip()} if title and title.strip() else {}
    return Made(named | event_content(Event(players, played)))


def _players(run: Run, names: Words) -> tuple[str, ...]:
    from ...schemas.cartographers.name_lists import typed_names

    typed = typed_names([joined(names)])
    # One name is no event, so a lone word can only be a file.
    is_file = len(typed) == 1 or run.inputs.exists(joined(names), os.path.isfile)
    players = _names_in(run, joined(names)) if is_file else typed
    if not 2 <= len(players) <= _MOST_PLAYERS:
        message = f"--names gives {counted(len(players), 'player')}"
        raise BadOption(f"{message}, but an event has 2 to {_MOST_PLAYERS}", "names")
    if twice := [quoted(players[index]) for index in sorted(repeats(map(fold, players)))]:
        message = f"--names has {listed(twice)} twice. Add an initial to tell them apart."
        raise BadOption(message, "names")
    return tuple(players)


def _names_in(run: Run, path: str) -> list[str]:
    from ...schemas.cartographers.name_lists import listed_names

    def read() -> list[str]:
        return listed_names(run.inputs.read(path), os.path.splitext(path)[1].lower())

    try:
        names = run.inputs.cached(("names", path), read)
    except (OSError, ValueError):
        advice = "Name a file of players, or list two or more with commas."
        raise BadOption(f"--names: {quoted(path)} cannot be opened. {advice}", "names") from None
    except Unreadable as fault:
        raise Refusal(f"{path}: {fault.finding.message}", "names") from None
    if not names:
        advice = 'Write one on each line, or head their column "Name".'
        raise Refusal(f"no names were found in {path}. {advice}", "names")
    return names
