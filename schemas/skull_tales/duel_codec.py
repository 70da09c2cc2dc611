"""The kinds `skull-tales-pvp` and `skull-tales-pirates`."""

from ...formats.readings import Document
from ...rules import counted, listed
from ...rules.skull_tales.duel import Duel, Pirate, check_duel, check_pirates
from ..card_table import CardTable
from ..codec import Codec
from .typed_pirates import TYPED_PIRATES

_TABLE = CardTable(
    "pirates",
    {"name": ("pirate", "card"), "cost": ("points", "value"), "initiative": ("init",)},
    signature=("name", "cost", "initiative"),
)


def _pirate(entry: Document) -> Pirate:
    return Pirate(entry["name"], entry.get("cost"), entry.get("initiative"))


def _entry(pirate: Pirate) -> Document:
    return {key: value for key, value in pirate._asdict().items() if value is not None}


def duel_content(duel: Duel) -> Document:
    optional = {
        "party_costs": list(duel.costs),
        "tie_break": list(duel.tie_break),
        "hands": [[_entry(pirate) for pirate in hand] for hand in duel.hands],
    }
    given = {key: value for key, value in optional.items() if value}
    return {"scenario": duel.number, "players": duel.players, **given}


def _duel(document: Document) -> Duel:
    return Duel(
        document["scenario"],
        document["players"],
        tuple(document.get("party_costs", ())),
        tuple(document.get("tie_break", ())),
        tuple(tuple(map(_pirate, hand)) for hand in document.get("hands", ())),
    )


def _describe_duel(duel: Duel) -> str:
    scenario = duel.scenario
    lines = [
        f"Scenario {duel.number}, {scenario.name}: {scenario.rounds} rounds",
        f"Tiles: {listed(scenario.tiles)}",
        f"Deployment areas: {listed(range(1, duel.players + 1))}",
        f"Extra enemies: {duel.extra_enemies or 'none'}",
    ]
    lines += ["Enemies use their values for 4-5 characters"] if duel.stronger_enemies else []
    for place, player in enumerate(duel.order(), 1):
        destiny = counted(duel.destiny()[player - 1], "Destiny Point")
        first = ", deploys first" if place == 1 else ""
        lines.append(f"{place}. Player {player}: cost {duel.costs[player - 1]}, {destiny}{first}")
    if duel.hands:
        lines.append(f"Draft: {counted(len(duel.hands), 'hand')} of {len(duel.hands[0])} pirates")
    return "\n".join(lines)


def _pirates(document: Document) -> tuple[Pirate, ...]:
    return tuple(map(_pirate, document["pirates"]))


def _names(pirates: tuple[Pirate, ...]) -> str:
    return "\n".join(pirate.name for pirate in pirates)


DUEL_CODEC = Codec(_duel, check_duel, _describe_duel)
PIRATES_CODEC = Codec(_pirates, check_pirates, _names, table=_TABLE.form(), text=TYPED_PIRATES)
