"""Who sits down to play: from --names, --ships and --decks."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...engine.declaring.options import PathLike, Source, Words
from ...engine.reading.documents import InvalidContent, Loader
from ...engine.reading.inputs import file_name
from ...engine.run import Run
from ...rules import (
    BadOption,
    Refusal,
    in_a_row,
    in_terminal,
    name_key,
    option_name,
    phrase,
    phrase_n,
    quoted,
    repeats,
)
from ...rules.armadas.grid import FEWEST_PLAYERS, MOST_PLAYERS
from ...rules.armadas.sea import WARSHIPS, Warship
from ...rules.option_checks import one_of, words_of
from ..players import named_players
from .kinds import DECK


class Entrant(NamedTuple):
    name: str = ""
    ship: Warship | None = None
    warship: str = ""
    captains: tuple[str, ...] = ()


def entrants_of(
    run: Run,
    players: int | None,
    ships: Words | None,
    names: Words | None,
    decks: Sequence[Source],
    card_list: PathLike | None,
) -> list[Entrant]:
    """A name or a ship that is given outright takes the place of a deck's."""
    if card_list is not None and not decks:
        raise BadOption(
            phrase(
                "{card_list} is for checking decks, so it needs {decks}",
                card_list=option_name("card_list"),
                decks=option_name("decks"),
            ),
            "card_list",
        )
    fleet = [WARSHIPS[one_of("ships", word, WARSHIPS)] for word in words_of(ships or "")]
    called = named_players(run, names) if names else []
    if decks:
        players = _one_each(
            "decks", phrase_n("{n} deck", "{n} decks", len(decks)), len(decks), players
        )
    if names is not None:
        players = _one_each(
            "names", phrase_n("{n} player", "{n} players", len(called)), len(called), players
        )
    if ships is not None:
        players = _one_each(
            "ships", phrase_n("{n} warship", "{n} warships", len(fleet)), len(fleet), players
        )
    entrants = _from_decks(run, decks, card_list) or [Entrant()] * (players or MOST_PLAYERS)
    if not called:
        _tell_of_namesakes(run, [entrant.name for entrant in entrants if entrant.name])
    for index, name in enumerate(called):
        entrants[index] = entrants[index]._replace(name=name)
    for index, ship in enumerate(fleet):
        own = entrants[index].ship
        if own not in (None, ship):
            message = phrase(
                "{ships} contradicts {decks}: the warship of deck {number} "
                "is a {own}, not a {given}",
                ships=option_name("ships"),
                decks=option_name("decks"),
                number=index + 1,
                own=own.type,
                given=ship.type,
            )
            raise BadOption(message, "ships")
        entrants[index] = entrants[index]._replace(ship=ship)
    return entrants


def _tell_of_namesakes(run: Run, names: list[str]) -> None:
    """Two players may bring the same deck, and each must find their own seat."""
    for index in repeats(map(name_key, names)):
        remark = phrase(
            "Two seats are called {name}; tell them apart with {names}.",
            name=quoted(names[index]),
            names=option_name("names"),
        )
        run.tell_once(remark)


def _one_each(option: str, given: str, count: int, players: int | None) -> int:
    if count in ([players] if players else range(FEWEST_PLAYERS, MOST_PLAYERS + 1)):
        return count
    message = phrase(
        "{option} names {given}, but needs one for each of the {players} players",
        option=option_name(option),
        given=given,
        players=players or phrase("2 to 4"),
    )
    examples = {
        "ships": phrase(", such as {example}", example="runner,carrier"),
        "names": in_terminal(', such as "Ines,Tom Ash"'),
        "decks": in_terminal("; put a space between the files"),
    }
    if count > MOST_PLAYERS:
        raise BadOption(
            phrase("{fault}; for more, make a grid for each table", fault=message), option
        )
    raise BadOption(in_a_row([message, examples[option]], ""), option)


def _from_decks(run: Run, decks: Sequence[Source], card_list: PathLike | None) -> list[Entrant]:
    """Every deck is checked before any is refused, so that all can be mended at once."""
    loader = run.for_workers()
    loader.options = {"card_list": card_list}
    entrants: list[Entrant] = []
    illegal: list[InvalidContent] = []
    for place, source in enumerate(decks, 1):
        try:
            entrants.append(_entrant(run, loader, source, place))
        except InvalidContent as fault:
            illegal.append(fault)
    if len(illegal) > 1:
        heading = phrase("{count} decks cannot be played:", count=len(illegal))
        faults = in_a_row([heading, *(fault.first_error for fault in illegal)], "\n  ")
        advice = in_terminal("`tablesetter validate` on each shows all of its faults.")
        raise Refusal(in_a_row([faults, advice], "\n"), "decks")
    if illegal:
        raise illegal[0]
    return entrants


def _entrant(run: Run, loader: Loader, source: Source, place: int) -> Entrant:
    (_, document, deck, _), report = loader.open_with_report(source, DECK)
    path = file_name(source if isinstance(source, dict) else os.fspath(source))
    called = path or phrase("Deck {number}", number=place)
    run.opened(report._replace(path=called))
    if deck.warship_type is None:
        remark = phrase(
            "{deck}: it does not give its warship's type; add it, or use {ships}.",
            deck=called,
            ships=option_name("ships"),
        )
        run.tell_once(remark)
    name = document.get("author") or document.get("name") or Path(path or "").stem
    captains = tuple(captain.name for captain in deck.captains)
    return Entrant(name, WARSHIPS.get(deck.warship_type or ""), deck.warship, captains)
