"""Looks a deck's cards up in the files of their sets."""

from collections.abc import Iterator
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from ...rules import Finding, Refusal, did_you_mean, error, fold, listed, note, quoted
from ...rules.adania.cards import DECK_SIZE, GameCard, card_key
from ...schemas import Document
from ...schemas.adania.card_codecs import card_entry
from ..checking import InvalidContent, Surroundings
from .folders import Unusable, file_within
from .set_files import open_sets

_IS_LOOKING_UP = ContextVar("is_looking_up", default=False)
"""A deck that is named as a set by mistake must not go on to name others, or itself."""


class _Set(NamedTuple):
    titles: tuple[str, ...]
    """What a deck may call it, the most telling first: its name, its file and its faction."""
    cards: dict[str, GameCard]


def complete_deck(document: Document, around: Surroundings) -> Iterator[Finding]:
    if not document.get("set_files") or around.folder is None or _IS_LOOKING_UP.get():
        hint = 'For fan sets, name their files under "set_files" in the deck\'s file.'
        yield note("cards-not-checked", "the cards were not looked up in their sets", (), hint)
        return
    sets: list[_Set] = []
    all_read = True
    for index, name in enumerate(document["set_files"]):
        try:
            sets += _sets_in(around.folder, name)
        except Unusable as fault:
            all_read = False
            yield fault.finding._replace(at=("set_files", index))
    by_title: dict[str, list[_Set]] = {}
    for one in sets:
        for title in dict.fromkeys(map(fold, one.titles)):
            by_title.setdefault(title, []).append(one)
    unknown: dict[str, None] = {}
    called: dict[tuple[str, ...], str] = {}
    for index, entry in enumerate(document["cards"]):
        meant = by_title.get(fold(entry["set"]), [])
        home = next((one for one in meant if card_key(entry["name"]) in one.cards), None)
        if home:
            # The rules tell sets apart by name, so each gets just one, which no other has.
            title = called.setdefault(home.titles, home.titles[0] if meant[1:] else entry["set"])
            # The set is the authority, so that a deck follows a change to one of its cards.
            document["cards"][index] = card_entry(
                home.cards[card_key(entry["name"])]._replace(set=title)
            )
        elif meant:
            yield _unknown_card(entry, meant, index)
        else:
            unknown[entry["set"]] = None
    if unknown and all_read:
        message = f"the cards of {listed(map(quoted, unknown))} were not looked up"
        hint = f"The files hold {listed(map(quoted, by_title))}."
        yield note("cards-not-checked", message, ("set_files",), hint)


def _unknown_card(entry: Document, sets: list[_Set], index: int) -> Finding:
    message = f"the set {quoted(entry['set'])} has no card {quoted(entry['name'])}"
    names = [card.name for one in sets for card in one.cards.values()]
    message += did_you_mean(entry["name"], names) if index < DECK_SIZE * 2 else ""
    return error("unknown-card", message, ("cards", index, "name"), f"It has {listed(names)}.")


def _sets_in(folder: Path, name: str) -> Iterator[_Set]:
    path = file_within(folder, name)
    token = _IS_LOOKING_UP.set(True)
    try:
        sets = open_sets(path)
    except InvalidContent as fault:
        first = next(found for found in fault.diagnostics if found["severity"] == "error")
        raise _unusable(name, first["message"]) from None
    except Refusal:
        raise _unusable(name, "it is not a set") from None
    finally:
        _IS_LOOKING_UP.reset(token)
    for one in sets:
        titles = (one.document.get("name"), path.stem * (len(sets) == 1), one.document["faction"])
        yield _Set(tuple(filter(None, titles)), {card_key(c.name): c for c in one.model.cards})


def _unusable(name: str, why: str) -> Unusable:
    hint = "It must be a valid adania-set. `tablesetter validate` on it shows all of its faults."
    return Unusable(error("set-unusable", f"{quoted(name)} cannot be used: {why}", hint=hint))
