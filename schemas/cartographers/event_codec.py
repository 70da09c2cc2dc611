"""The kind `cartographers-event`."""

from collections.abc import Iterator

from ...formats.readings import Document, Rows
from ...rules import Finding, in_a_row, phrase, phrase_n
from ...rules.cartographers.event import Event, Reseating, Round, check_event
from ..codec import Codec, entries
from .club.results_tables import blank_results
from .grids import tidy_grid
from .map_codec import card_order_text, map_content, map_model
from .map_layout import TERRAIN
from .packs.carried import tidy_carried


def _model(document: Document) -> Event:
    players = tuple(document["players"])

    def round_of(entry: Document) -> Round:
        tables = tuple(tuple(table["players"]) for table in entry.get("tables", ()))
        return Round(map_model(entry), tables or (players,))

    options = document.get("origin", {}).get("options", {})
    return Event(
        players,
        tuple(map(round_of, document["rounds"])),
        absent={one["name"]: tuple(one["rounds"]) for one in document.get("absent", ())},
        reseating=_reseating(document["reseated"]) if "reseated" in document else None,
        recipe=options | {"seed": document["seed"]} if options and "seed" in document else {},
    )


def _reseating(entry: Document) -> Reseating:
    return Reseating(
        entry["from_round"],
        added=tuple(entry.get("added", ())),
        dropped=tuple(entry.get("dropped", ())),
        new_sheets={one["round"]: tuple(one["players"]) for one in entry.get("new_sheets", ())},
    )


def reseated_document(document: Document, event: Event) -> Document:
    """The document with the event's new seats, and all else as it was."""
    assert event.reseating is not None
    start, added, dropped, new_sheets = event.reseating
    rounds = [
        entry | {"tables": [{"players": list(table)} for table in one.tables]}
        # A round that lists no tables seats everyone, which would now mean other people.
        if number >= start or not entry.get("tables")
        else entry
        for number, (entry, one) in enumerate(zip(document["rounds"], event.rounds, strict=True), 1)
    ]
    return document | {
        "players": list(event.players),
        "rounds": rounds,
        "absent": [{"name": name, "rounds": list(own)} for name, own in event.absent.items()],
        "reseated": {
            "from_round": start,
            "added": list(added),
            "dropped": list(dropped),
            "new_sheets": [{"round": n, "players": list(own)} for n, own in new_sheets.items()],
        },
    }


def event_content(event: Event) -> Document:
    rounds = [
        map_content(world) | {"tables": [{"players": list(table)} for table in tables]}
        for world, tables in event.rounds
    ]
    return {"players": list(event.players), "rounds": rounds}


def _tidy(document: Document) -> Iterator[Finding]:
    for index, entry in entries(document, "rounds"):
        yield from tidy_grid(entry, ("rounds", index, "grid"), TERRAIN)
        yield from tidy_carried(entry, ("rounds", index))


def _describe(event: Event) -> str:
    lines: list[str] = []
    for number, (world, tables) in enumerate(event.rounds, 1):
        edicts = ", ".join(world.edicts) or phrase("edicts from the box")
        lines.append(phrase("Round {number}: {edicts}", number=number, edicts=edicts))
        lines += [
            in_a_row(["  ", phrase("Table {n}: {names}", n=n, names=", ".join(table))], "")
            for n, table in enumerate(tables, 1)
        ]
    if len(event.rounds) > 1 and len(event.rounds[0].tables) > 1:
        again = event.repeated_meetings()
        times = phrase_n(
            "{n:,} time, two players share a table again.",
            "{n:,} times, two players share a table again.",
            again,
        )
        lines.append(times if again else phrase("No two players share a table again."))
    return in_a_row(lines, "\n")


def card_orders_text(event: Event) -> str:
    rounds = enumerate(event.rounds, 1)
    parts = (
        (phrase("Round {number}", number=number), card_order_text(one.world))
        for number, one in rounds
    )
    return in_a_row((part for pair in parts for part in pair), "\n")


def _results(document: Document) -> Rows:
    return blank_results(document["players"], len(document["rounds"]))


CODEC = Codec(_model, check_event, _describe, _tidy, symbol=r"[^\s,|“”]", to_fill_in=_results)
