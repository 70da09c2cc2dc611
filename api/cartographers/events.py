"""The command that prints a club night."""

from typing import Annotated

from ...engine.declaring.commands import Made
from ...engine.declaring.options import FRESH, Option, Seed, Words
from ...engine.declaring.reading_options import Encoding, use_encoding
from ...engine.run import Run
from ...rules import BadOption, in_a_row, option_name, phrase, phrase_n
from ...rules.cartographers.event import Event, Round
from ...schemas.cartographers.event_codec import event_content
from ..declaring import generates
from ..players import NAMES, named_players, settled_names
from .dealing import sheet_model, side_of
from .kinds import EVENT
from .options import MOST_ROUNDS, Ambushes, Balanced, SheetOptions, Side, Wasteland
from .packs import PackFile, PackOnly

MOST_PLAYERS = 200
USUAL_TABLE = 4


@generates(
    EVENT,
    title="Club night",
    stage="prepare",
    examples=['--names Ada,Ben,Cleo,Dev,Eva,Finn --title "Winter Cup" --per-page 2'],
    formats=("pdf", "json"),
)
def event(
    run: Run,
    seed: Seed = FRESH,
    *,
    names: Annotated[Words, NAMES],
    rounds: Annotated[int, Option("Rounds", "Play this many games.", between=(1, MOST_ROUNDS))] = 4,
    title: Annotated[
        str | None, Option("Title", "The evening's name, for every page.", "TEXT")
    ] = None,
    table_size: Annotated[
        int,
        Option("Seats at a table", "Seat at most this many together.", between=(2, 100), rare=True),
    ] = USUAL_TABLE,
    map: Side = None,
    wasteland: Wasteland = False,
    balanced: Balanced = False,
    ambush: Ambushes = None,
    pack: PackFile = None,
    pack_only: PackOnly = False,
    encoding: Encoding = None,
) -> Made:
    """Print a club night: named sheets, mixed tables, callers' pages and standings."""
    from ...generators.cartographers.events import mixed_tables

    use_encoding(run, encoding)
    players = _players(run, names)
    options = SheetOptions(
        map=map,
        wasteland=wasteland,
        balanced=balanced,
        ambush=ambush,
        pack=pack,
        pack_only=pack_only,
    )
    worlds = (sheet_model(seed, run, **options | {"round": n})[0] for n in range(1, rounds + 1))
    seating = mixed_tables(seed, players, rounds, table_size)
    played = tuple(Round(*one) for one in zip(worlds, seating, strict=True))
    named = {"name": title.strip()} if title and title.strip() else {}
    return Made(
        named | event_content(Event(players, played)),
        {"map": side_of(map) or map} | settled_names(names, players),
    )


def _players(run: Run, names: Words) -> tuple[str, ...]:
    players = named_players(run, names)
    if not 2 <= len(players) <= MOST_PLAYERS:
        message = phrase_n(
            "{names} gives {n} player, but an event has 2 to {most}.",
            "{names} gives {n} players, but an event has 2 to {most}.",
            len(players),
            names=option_name("names"),
            most=MOST_PLAYERS,
        )
        advice = phrase("List them with commas, or name a file of them.")
        raise BadOption(in_a_row([message, advice]), "names")
    return tuple(players)


def require_round(night: Event, number: int, option: str) -> None:
    if number > len(night.rounds):
        message = phrase_n(
            "this club night has only {n} round",
            "this club night has only {n} rounds",
            len(night.rounds),
        )
        raise BadOption(message, option)
