"""The kinds `skull-tales-pvp` and `skull-tales-pirates`."""

from ...formats.readings import Document
from ...rules import in_a_row, listed, phrase, phrase_n, term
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
        phrase(
            "Scenario {number}, {name}: {rounds} rounds",
            number=duel.number,
            name=term(scenario.name),
            rounds=scenario.rounds,
        ),
        phrase("Tiles: {names}", names=listed(scenario.tiles)),
        phrase("Deployment areas: {names}", names=listed(range(1, duel.players + 1))),
        phrase("Extra enemies: {enemies}", enemies=term(duel.extra_enemies) or phrase("none")),
    ]
    lines += (
        [phrase("Enemies use their values for 4-5 characters")] if duel.stronger_enemies else []
    )
    for place, player in enumerate(duel.order(), 1):
        destiny = phrase_n(
            "{n:,} Destiny Point", "{n:,} Destiny Points", duel.destiny()[player - 1]
        )
        line = phrase(
            "{place}. Player {player}: cost {cost}, {destiny}",
            place=place,
            player=player,
            cost=duel.costs[player - 1],
            destiny=destiny,
        )
        lines.append(phrase("{line}, deploys first", line=line) if place == 1 else line)
    if duel.hands:
        lines.append(
            phrase_n(
                "Draft: {n:,} hand of {count} pirates",
                "Draft: {n:,} hands of {count} pirates",
                len(duel.hands),
                count=len(duel.hands[0]),
            )
        )
    return in_a_row(lines, "\n")


def _pirates(document: Document) -> tuple[Pirate, ...]:
    return tuple(map(_pirate, document["pirates"]))


def _names(pirates: tuple[Pirate, ...]) -> str:
    return in_a_row((pirate.name for pirate in pirates), "\n")


DUEL_CODEC = Codec(_duel, check_duel, _describe_duel)
PIRATES_CODEC = Codec(_pirates, check_pirates, _names, table=_TABLE.form(), text=TYPED_PIRATES)
