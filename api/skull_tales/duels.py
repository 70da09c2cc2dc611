"""Generates a game of Pillage and Plunder."""

import re
from collections.abc import Callable, Iterable

from ...generators.skull_tales.lots import draw_duel
from ...rules import BadOption, counted, quoted
from ...rules.skull_tales.duel import FEWEST_PLAYERS, MOST_PLAYERS, SCENARIOS
from ...schemas import Document
from ...schemas.skull_tales.duel_codec import duel_content
from ..checking import open_document
from ..generating import require_between, seed_or_fresh, with_origin
from ..inputs import PathLike
from .tables import typed_name, without_origin


def pvp(
    seed: str | None = None,
    *,
    players: int | None = None,
    scenario: int | None = None,
    party_costs: str | Iterable[int] | None = None,
    pirates: Document | PathLike | None = None,
) -> Document:
    """A `skull-tales-pvp`. The keywords are the options of `tablesetter skull-tales pvp`."""
    return duel_maker(players, scenario, party_costs, pirates)(seed_or_fresh(seed))


def duel_maker(
    players: int | None,
    scenario: int | None,
    party_costs: str | Iterable[int] | None,
    pirates: Document | PathLike | None,
) -> Callable[[str], Document]:
    """Opens the list of pirates once, for any number of seeds."""
    costs = () if party_costs is None else _costs(party_costs)
    if players is None and not costs:
        raise BadOption("say how many play, with --players 2, 3 or 4")
    seats = len(costs) if players is None else players
    require_between("--players", seats, FEWEST_PLAYERS, MOST_PLAYERS)
    require_between("--scenario", scenario, 1, len(SCENARIOS))
    if costs and len(costs) != seats:
        raise BadOption(f"--party-costs has {counted(len(costs), 'cost')} for {seats} players")
    deck = None if pirates is None else open_document(pirates, "skull-tales-pirates").model
    options = {
        "players": seats,
        "scenario": scenario,
        "party_costs": ",".join(map(str, costs)) or None,
        "pirates": None if pirates is None else typed_name(pirates),
    }

    def made(seed: str) -> Document:
        content = duel_content(draw_duel(seed, seats, scenario, costs, deck))
        document = with_origin("skull-tales-pvp", seed, "skull-tales pvp", options, content)
        return document if deck is None or options["pirates"] else without_origin(document)

    return made


def _costs(given: str | Iterable[int]) -> tuple[int, ...]:
    text = given if isinstance(given, str) else ",".join(map(str, given))
    words = re.findall(r"[^\s,;]+", text)
    are_costs = all(re.fullmatch("[0-9]{1,3}", word) for word in words)
    if not are_costs or not FEWEST_PLAYERS <= len(words) <= MOST_PLAYERS:
        raise BadOption(
            f"--party-costs is a whole number for each of 2 to 4 players, such as 84,90,77; "
            f"not {quoted(text)}"
        )
    return tuple(map(int, words))
