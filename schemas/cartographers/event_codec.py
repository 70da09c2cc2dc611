"""The kind `cartographers-event`."""

from collections.abc import Iterator

from ...formats.readings import Document
from ...rules import Finding, counted
from ...rules.cartographers.event import Event, Round, check_event
from ..codec import Codec, entries
from .grids import tidy_grid
from .map_codec import card_order_text, map_content, map_model
from .map_layout import TERRAIN


def _model(document: Document) -> Event:
    players = tuple(document["players"])

    def round_of(entry: Document) -> Round:
        tables = tuple(tuple(table["players"]) for table in entry.get("tables", ()))
        return Round(map_model(entry), tables or (players,))

    return Event(players, tuple(map(round_of, document["rounds"])))


def event_content(event: Event) -> Document:
    rounds = [
        map_content(world) | {"tables": [{"players": list(table)} for table in tables]}
        for world, tables in event.rounds
    ]
    return {"players": list(event.players), "rounds": rounds}


def _tidy(document: Document) -> Iterator[Finding]:
    for index, entry in entries(document, "rounds"):
        yield from tidy_grid(entry, ("rounds", index, "grid"), TERRAIN)


def _describe(event: Event) -> str:
    lines: list[str] = []
    for number, (world, tables) in enumerate(event.rounds, 1):
        lines.append(f"Round {number}: {', '.join(world.edicts) or 'edicts from the box'}")
        lines += [f"  Table {n}: {', '.join(table)}" for n, table in enumerate(tables, 1)]
    if len(event.rounds) > 1 and len(event.rounds[0].tables) > 1:
        again = event.repeated_meetings()
        times = f"{counted(again, 'time')}, two players" if again else "No two players"
        lines.append(f"{times} share a table again.")
    return "\n".join(lines)


def card_orders_text(event: Event) -> str:
    rounds = enumerate(event.rounds, 1)
    return "\n".join(f"Round {number}\n{card_order_text(one.world)}" for number, one in rounds)


CODEC = Codec(_model, check_event, _describe, _tidy, symbol=r"[^\s,|“”]")
